/** The Safari Rummy board: the rivals' hands, the piles and melds, and one's own hand. */

/** @import { Board, Table } from "../../../shell/kit.js" */
/** @import { Meld, Reference, Scene } from "./pieces.js" */
import {
  capitalised,
  classMap,
  drag,
  html,
  icon,
  nothing,
  openDialog,
  picture,
  redraw,
  repeat,
  seatName,
  t,
  useStyles,
} from "../../../shell/kit.js";
import { book } from "../../animals/board/book.js";
import { cardBack, sign } from "../../animals/board/card.js";
import { largestUnit } from "../../animals/board/layout.js";
import { Animator } from "./animation.js";
import { handOf } from "./hand.js";
import { enlarge, face, labelOf, meldLabel, meldRow, meldWidth, phrases } from "./pieces.js";
import { lastDeal, scoreSheet } from "./score-sheet.js";
import { CardSelection, cardsOf } from "./selection.js";
import { SORTS, Sorting, sorted } from "./sorting.js";

for (const name of ["pieces", "board", "hand"]) useStyles(new URL(`${name}.css`, import.meta.url));

export * from "./effects.js";
export { figures } from "./figures.js";
export * from "./secrets.js";
export const pages = { book };

const back = () => html`<span class="rummy-card back">${cardBack({ silent: true })}</span>`;

/**
 * @param {Table} table
 * @returns {Board}
 */
export function createBoard(table) {
  /** @type {Reference} */
  const reference = table.reference;
  const [selection, sorting, animator] = [new CardSelection(table), new Sorting(table), new Animator(table)];
  /** @returns {Scene} */
  const shown = () => animator.scene ?? table.scene;
  /** @param {string} move */
  const hinted = (move) => Boolean(table.hint?.includes(move));
  const meldPicture = () => (shown().needs_square ? "rummy/square" : "rummy/meld");
  const hand = handOf(table, selection, sorting, shown);

  /**
   * The classes and the label of a control, which says in words what its glow says in colour.
   * @param {string} kind
   * @param {string} label
   * @param {{target: boolean, hinted: boolean}} marks
   */
  function marked(kind, label, marks) {
    const words = [label, marks.target && t("web.board.target"), marks.hinted && t("web.board.hinted")];
    return { classes: classMap({ [kind]: true, bare: true, ...marks }), label: words.filter(Boolean).join(", ") };
  }

  /**
   * The cards of another seat that lie face up, and whether they need more room than a fan.
   * @param {number} seat
   */
  function faceUp(seat) {
    const scene = shown();
    const laid = [...scene.discards, ...scene.melds.flatMap((meld) => meld.cards)];
    /** @type {string[]} */
    const open = table.openScene(seat)?.hand.filter((/** @type {string} */ id) => !laid.includes(id)) ?? [];
    const count = scene.hand_sizes[seat];
    const seen = sorted(reference, [...new Set([...scene.known[seat], ...open])].slice(0, count), "power");
    return { seen, open: open.length > 0 || (Boolean(table.outcome) && count > 3) };
  }

  /**
   * A rival's hand. Its cards are small, so a tap shows large those that lie face up.
   * @param {number} seat
   */
  function rival(seat) {
    const { seen } = faceUp(seat);
    const count = shown().hand_sizes[seat];
    const holds = () => t("rummy.board.holds", { player: { seat }, count });
    const label = [holds(), seen.length ? t("rummy.board.seen", { cards: phrases(reference, seen) }) : ""].join(" ");
    const classes = classMap({ bare: true, rival: true, playing: table.toMove.includes(seat) });
    const spread = `--spread: ${seen.length + Math.min(count - seen.length, 2)}`;
    const contents = html`<span class="name"><span>${seatName(seat)}</span><b>${count}</b></span>
      <span class="fan" data-hand=${seat}>
        ${Array.from({ length: count - seen.length }, () => html`<span>${back()}</span>`)}
        ${seen.map((id) => html`<span class="up">${face(reference, id)}</span>`)}
      </span>`;
    return seen.length
      ? html`<button class=${classes} .style=${spread} aria-label=${label} @click=${() => enlarge(reference, seen, holds)}>${contents}</button>`
      : html`<div class=${classes} .style=${spread} role="img" aria-label=${label}>${contents}</div>`;
  }

  function piles() {
    const { stock, last_stock, discards, drawn } = shown();
    const top = discards.at(-1);
    const onTop = drawn ? `discard ${selection.single}` : "take";
    const marks = (/** @type {string} */ move) => ({ target: table.moves.includes(move), hinted: hinted(move) });
    const draw = marked("stock", t("rummy.board.stock_of", { count: stock }), marks("draw"));
    const name = top ? t("rummy.board.top", { card: labelOf(reference, top) }) : t("rummy.board.discards");
    const take = marked("discards", name, marks(onTop));
    const tapTop = () => (table.moves.includes("take") ? table.play("take") : selection.put("discards"));
    /** @param {string} move */
    const pull = (move) => (/** @type {PointerEvent} */ press) => {
      const piece = /** @type {Element} */ (press.currentTarget).querySelector(".pile > :last-child");
      if (table.moves.includes(move))
        drag(press, { piece, drop: (place) => place?.startsWith("hand") && table.play(move) });
    };
    return html`<div class="piles">
      <button class=${draw.classes} aria-label=${draw.label} @click=${() => selection.put("stock")} @pointerdown=${pull("draw")}>
        <span class="pile">${Array.from({ length: Math.min(stock, 3) }, back)}</span>
        <b class="left">${last_stock ? picture("shell/flag") : nothing}${stock}</b>
        <span class="caption">${t(last_stock ? "rummy.board.last_stock" : "rummy.board.stock")}</span>
      </button>
      <button class=${take.classes} aria-label=${take.label} data-drop="discards" @click=${tapTop} @pointerdown=${pull("take")}>
        <span class="pile">${repeat(discards.slice(-3), String, (id) => face(reference, id))}</span>
        <span class="caption">${t("rummy.board.discards")}</span>
      </button>
    </div>`;
  }

  function openScoreSheet() {
    openDialog({
      title: () => t("rummy.board.sheet"),
      body: () =>
        html`<div class="dialog-body" tabindex="0">${scoreSheet(reference, shown())}${lastDeal(reference, shown())}</div>`,
    });
  }

  /**
   * @param {Meld} meld
   * @param {number} index
   */
  function meldButton(meld, index) {
    const number = index + 1;
    const suggested = selection.partsAmong(number, table.hint ?? []);
    const parts = suggested.length ? suggested : selection.partsAmong(number, table.moves);
    const marks = { target: parts.length > 0, hinted: suggested.length > 0 };
    const { classes, label } = marked("meld", meldLabel(reference, meld), marks);
    /** @param {MouseEvent} click */
    function tap(click) {
      click.stopPropagation();
      const place = /** @type {Element} */ (click.target).closest("[data-drop]")?.getAttribute("data-drop");
      if (selection.cards.length) selection.put(String(place));
      else enlarge(reference, meld.cards, () => capitalised(t(`rummy.kind.${meld.kind}.name`)), meld.stands_for);
    }
    return html`<button class=${classes} aria-label=${label} data-drop="meld ${number}" @click=${tap}>
      ${meldRow(reference, meld, number, parts)}
      <span class="caption">${t(`rummy.kind.${meld.kind}.name`)}</span>
    </button>`;
  }

  function melds() {
    const { melds, needs_square } = shown();
    const invitation = t(needs_square ? "rummy.board.square_first" : "rummy.board.empty");
    const empty = html`<span class="empty">${picture(meldPicture())}${table.seat === null || table.outcome ? "" : invitation}</span>`;
    const size = `--card-width: min(88px, 100 * ${largestUnit(melds.map(meldWidth), 156, "var(--caption)")})`;
    return html`<div class=${classMap({ melds: true, target: selection.whole.length > 0 })}
      data-drop="table" @click=${() => selection.cards.length > 1 && selection.put("table")}>
      <div class=${classMap({ few: melds.length <= 4 })} .style=${size}>${melds.length ? melds.map(meldButton) : empty}</div>
    </div>`;
  }

  function tools() {
    const scene = shown();
    const sort = sorting.offered(scene);
    const discard = `discard ${selection.single}`;
    const sortAgain = () => {
      sorting.sortAgain(scene);
      redraw();
    };
    /**
     * @param {string} name
     * @param {string} place
     * @param {{primary: boolean, hinted: boolean}} marks
     */
    const button = (name, place, marks) => html`<button class=${classMap(marks)} data-do=${name}
      @click=${() => selection.put(place)}>
      ${picture(name === "lay" ? meldPicture() : "rummy/discard")}${t(`rummy.board.${name}`)}
      ${marks.hinted ? html`<span class="unseen">${t("web.board.hinted")}</span>` : nothing}
    </button>`;
    const pad = html`<button class="bare pad" data-do="sheet" @click=${openScoreSheet}>
      ${icon("list")}<span class="unseen">${t("rummy.board.sheet")}</span>
      <span class="word">${t("rummy.board.deal", { deal: scene.deal, deals: reference.deals })}</span>
      <span class="brief">${scene.deal}/${reference.deals}</span>
    </button>`;
    if (table.seat === null || table.outcome) return html`<div class="tools">${pad}</div>`;
    return html`<div class="tools">
      ${pad}
      <button data-do="sort" aria-label=${t(`rummy.board.sort_by.${sort}`)} title=${t(`rummy.board.sort_by.${sort}`)}
        @click=${sortAgain}>${icon("sort")}<span class="word">${t("rummy.board.sort")}</span>${sign(SORTS[sort].symbol)}</button>
      ${button("lay", "table", { primary: selection.whole.length > 0, hinted: /^(meld|lay|done)/.test(table.hint?.[0] ?? "") })}
      ${button("discard", "discards", { primary: table.moves.includes(discard), hinted: hinted(discard) })}
    </div>`;
  }

  function count() {
    if (!animator.count) return nothing;
    const { scene, dismiss } = animator.count;
    return html`<div class="count">
      ${lastDeal(reference, scene)}
      <button class="primary" data-do="next-deal" @click=${dismiss}>${t("rummy.board.next")} ${icon("next")}</button>
    </div>`;
  }

  return {
    animate(event, after) {
      if (event.data.seat === table.seat && event.kind !== "draw") selection.cards = [];
      return animator.animate(event, after);
    },
    settled: () => animator.settle(),
    detail(seat) {
      const count = shown().totals[seat];
      return html`<span aria-hidden="true">${count}</span><span class="unseen">${t("rummy.points", { count })}</span>`;
    },
    ending: () => (reference.deals > 1 ? scoreSheet(reference, table.scene) : nothing),

    reset() {
      selection.cards = [];
    },

    ready() {
      if (selection.cards.length || !shown().begun.length) return;
      selection.cards = shown().begun;
      redraw();
    },

    hinted(moves) {
      selection.cards = [...shown().begun, ...cardsOf(moves)];
    },

    prompt() {
      const { cards, single, whole } = selection;
      const { drawn, layable, may_meld, needs_square, stock } = shown();
      if (!drawn) return t(stock ? "rummy.prompt.draw" : "rummy.refusal.no_stock");
      if (whole.length) return t("rummy.prompt.ready", { kind: t(`rummy.kind.${whole[0].kind}.a`) });
      const card = phrases(reference, cards);
      if (single && selection.fitsAMeld(single)) return t("rummy.prompt.placed", { card });
      if (single && table.moves.includes(`discard ${single}`))
        return t(may_meld ? "rummy.prompt.one" : "rummy.prompt.last", { card });
      if (cards.length && selection.begun.length) return t("rummy.prompt.more");
      if (single && !shown().begun.length) return t("rummy.prompt.taken", { card });
      if (cards.length) return t(may_meld ? "rummy.prompt.unsure" : "rummy.prompt.melded");
      if (needs_square) return t(layable.length ? "rummy.prompt.square" : "rummy.prompt.no_square");
      return t(
        layable.length || shown().hand.some((id) => selection.fitsAMeld(id))
          ? "rummy.prompt.lay"
          : "rummy.prompt.discard",
      );
    },

    render() {
      const { seat } = table;
      const seats = table.seats.map((_, step) => ((seat ?? 0) + step) % table.seats.length);
      const rivals = seats.filter((other) => other !== seat);
      return html`<div class="rummy-board"><div class="rummy" ?inert=${Boolean(animator.count)}>
        <div class=${classMap({ rivals: true, open: rivals.some((other) => faceUp(other).open) })}>${rivals.map(rival)}</div>
        <div class="middle" role="group" aria-label=${t("rummy.board.table")} data-arrows>${piles()}${melds()}</div>
        ${seat === null ? nothing : hand()} ${tools()}
      </div>${count()}</div>`;
    },
  };
}
