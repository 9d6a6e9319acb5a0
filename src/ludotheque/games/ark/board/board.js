/** The Ark's board: pick an animal, then the one that it swaps with. */

/** @import { Board, SeenEvent, Table } from "../../../shell/kit.js" */
/** @import { Card, Deck } from "../../animals/board/card.js" */
/** @import { Link } from "./grid.js" */
import { animate, classMap, drag, html, nothing, picture, redraw, repeat, t, travel } from "../../../shell/kit.js";
import { book } from "../../animals/board/book.js";
import { cardBack, cardById, cardFace, cardLabel, meetingOf, places } from "../../animals/board/card.js";
import { explain, sentencesOf } from "./explanation.js";
import { between, gangways, grid, isConflict, isTurned, LINK_PICTURES, mark, placed } from "./grid.js";
import { comparison, daily, PersonalBests } from "./personal-bests.js";

export * from "./effects.js";
export { figures } from "./figures.js";
export const pages = { daily, book };

const WHOLE_ARK = 60;
const SWAP_MS = 480;

/**
 * @param {Table} table
 * @returns {Board}
 */
export function createBoard(table) {
  /** @type {{deck: Deck, places: string[], columns: number, doubtful: boolean}} */
  const { deck, places: names, columns, doubtful } = table.reference;
  const rows = names.length / columns;
  /** @type {number | null} */
  let picked = null;
  /**
   * The place that the pointer or the focus was last on.
   * @type {number | null}
   */
  let watched = null;
  /** @type {PersonalBests | null} */
  let bests = null;

  /** @param {number} place */
  const cardAt = (place) => cardById(deck, table.scene.grid[place]);
  /** @param {Link} link */
  const cardsOf = (link) => [cardAt(link.first), cardAt(link.second)];
  /** @returns {Link[]} */
  const links = () => table.scene.links;

  /** @param {number} place */
  function tap(place) {
    if (!table.moves.length) return table.notNow();
    if (picked === place) picked = null;
    else if (picked !== null) swap(picked, place);
    else pick(place);
    redraw();
  }

  /** @param {number} place */
  function pick(place) {
    picked = place;
    const card = cardAt(place);
    const values = { card: card.phrase, power: t(`animals.power.${card.power}`), places: places(card.territories) };
    table.tell({ key: "ark.board.picked", values, pictures: [card.picture, `animals/sign-power-${card.power}`] });
  }

  /** @param {...number} pair */
  async function swap(...pair) {
    await table.play(pair.map((place) => names[place]).join("-"));
    picked = null;
    redraw();
  }

  /**
   * @param {PointerEvent} press
   * @param {number} place
   */
  function lift(press, place) {
    if (!table.moves.length) return;
    const inHand = picked;
    drag(press, {
      start() {
        picked = place;
        redraw();
      },
      drop(target) {
        // A drag that ends nowhere changes nothing, so the card in hand stays there.
        picked = target ? null : inHand;
        if (target) swap(place, names.indexOf(target));
        redraw();
      },
    });
  }

  /** @param {number} place */
  function watch(place) {
    watched = place;
    // A focus event can come in the middle of a redraw.
    if (table.find(".margin")?.offsetParent) queueMicrotask(redraw);
  }

  /** @param {Card} card */
  function isFoe(card) {
    if (picked === null || !table.aids.foes || card === cardAt(picked)) return false;
    return !["apart", "peace"].includes(meetingOf(deck, cardAt(picked), card).meeting);
  }

  /**
   * @param {string} name
   * @param {number} place
   */
  function cell(name, place) {
    const card = cardAt(place);
    const rivals = links()
      .filter((link) => isConflict(link) && (link.first === place || link.second === place))
      .map((link) => cardAt(link.first + link.second - place).phrase);
    const hinted = Boolean(table.hint?.[0].split("-").includes(name));
    const foe = isFoe(card);
    const moved = Boolean(table.events[0]?.data.places.includes(name));
    const label = [
      `${name}.`,
      cardLabel(card),
      rivals.length && t("ark.board.rivals", { rivals }),
      foe && t("ark.board.foe"),
      hinted && t("web.board.hinted"),
    ];
    return html`<button class=${classMap({ bare: true, cell: true, hinted, foe, moved })} data-place=${name}
      data-drop=${name} aria-pressed=${place === picked} aria-label=${label.filter(Boolean).join(" ")}
      .style=${placed(place, columns)}
      @click=${() => tap(place)} @pointerdown=${(/** @type {PointerEvent} */ press) => lift(press, place)}
      @mouseenter=${() => watch(place)} @focus=${() => watch(place)}
      >${cardFace(card, { tile: true, silent: true })}${hinted ? picture("shell/hint") : nothing}</button>`;
  }

  /** When columns run from left to right, the Crocodile's prey goes on its right, as in rows. @param {Link} link */
  function asDrawn(link) {
    const sideways = link.note?.key === "ark.excuse.wrong_side.columns" && isTurned(table.find(".hull"));
    return sideways ? { ...link, note: { key: "ark.excuse.wrong_side.rows" } } : link;
  }

  /** @param {Link} link */
  function markButton(link) {
    const label = t("ark.board.mark", {
      places: [names[link.first], names[link.second]],
      what: sentencesOf(deck, link, cardsOf(link))[0],
    });
    return html`<button class="bare mark" data-link=${link.kind} data-between="${names[link.first]} ${names[link.second]}"
      .style=${between(link, columns)} aria-label=${label} aria-haspopup="dialog"
      @click=${() => explain(deck, asDrawn(link), cardsOf(link))}>${mark(link)}</button>`;
  }

  /** Where there is room: the card in hand or under the pointer, large, and what the marks mean. */
  function margin() {
    const shown = picked ?? watched;
    return html`<div class="margin" aria-hidden="true">
      ${shown === null ? cardBack({ silent: true }) : cardFace(cardAt(shown), { silent: true })}
      <ul>
        <li>${picture(`ark/mode-${table.options.mode}`)}${t(`ark.option.mode.${table.options.mode}`)}</li>
        ${Object.entries(LINK_PICTURES).map(([kind, name]) => html`<li>${picture(name)}${t(`ark.mark.${kind}`)}</li>`)}
      </ul>
    </div>`;
  }

  /** @param {KeyboardEvent} event */
  function putDown(event) {
    if (event.key !== "Escape") return;
    picked = null;
    redraw();
  }

  return {
    reset() {
      picked = bests = null;
    },

    ends: (move) => move.split("-").map((name) => `[data-place="${name}"]`),

    prompt() {
      if (picked === null) return t("ark.board.pick");
      return t(table.aids.foes ? "ark.board.drop_with_foes" : "ark.board.drop");
    },

    hinted() {
      picked = null;
    },

    detail() {
      const { conflicts, swaps } = table.scene;
      const { puzzle, swaps: limit } = table.options;
      const nearLimit = limit - swaps < 100;
      return html`<span class="ark-tally">
        ${puzzle ? picture("ark/calendar", t("ark.board.puzzle", { number: puzzle })) : nothing}
        <span data-tally="conflicts" role="img" aria-label=${t("ark.conflicts", { count: conflicts })}
          >${picture(conflicts ? "ark/conflict" : "animals/sign-peace")}${conflicts}</span>
        <span data-tally="swaps" role="img" aria-label=${t("ark.swaps", { count: swaps })}
          >${picture("ark/swap")}${nearLimit ? `${swaps}/${limit}` : swaps}</span>
      </span>`;
    },

    ending() {
      bests ??= new PersonalBests(table.seats[0].player ?? null);
      return comparison(table, bests);
    },

    /** @param {SeenEvent} event */
    async animate({ data }) {
      /** @type {string[]} */
      const pair = data.places;
      const cells = pair.map((name) => table.find(`[data-place="${name}"]`));
      for (const link of links()) {
        const ends = [names[link.first], names[link.second]];
        const element = table.find(`[data-between="${ends.join(" ")}"]`);
        if (ends.some((name) => pair.includes(name))) animate(element, [{ opacity: 0 }], 150);
      }
      const ways = [travel(cells[0], cells[1]), travel(cells[1], cells[0])];
      await Promise.all(
        cells.map((moved, index) =>
          animate(moved, [{ zIndex: 40 }, { scale: 1.3 }, { translate: ways[index], scale: 1, zIndex: 40 }], SWAP_MS),
        ),
      );
    },

    render() {
      const cells = html`<div class="cells" role="group" aria-label=${t("ark.board.label")} data-arrows
        @keydown=${putDown}>${names.map(cell)}</div>`;
      const marks = html`<div class="marks" role="group" aria-label=${t("ark.board.marks")} data-arrows>
        ${repeat(links(), (link) => `${link.kind} ${link.first} ${link.second}`, markButton)}
      </div>`;
      const doubted = doubtful && table.scene.conflicts > 0;
      const looks = {
        ark: true,
        whole: names.length === WHOLE_ARK,
        peace: !table.scene.conflicts,
        holding: picked !== null,
        doubted,
      };
      return html`<div class=${classMap(looks)} data-mode=${table.options.mode}>
        ${doubted ? html`<p class="doubt">${picture("shell/warning")}${t("ark.deck.doubtful")}</p>` : nothing}
        ${grid(columns, rows, gangways(table.options.mode, columns, rows), cells, marks)} ${margin()}
      </div>`;
    },
  };
}
