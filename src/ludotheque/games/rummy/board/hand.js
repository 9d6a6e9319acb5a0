/** The player's own hand: its cards are picked by tapping, and moved or played by dragging. */

/** @import { Table } from "../../../shell/kit.js" */
/** @import { CardSelection } from "./selection.js" */
/** @import { Scene } from "./pieces.js" */
/** @import { Sorting } from "./sorting.js" */
import { classMap, drag, html, redraw, repeat, t } from "../../../shell/kit.js";
import { face, labelOf } from "./pieces.js";
import { cardsOf } from "./selection.js";

const ONE_ROW = 7;
/** @type {Record<string, number>} */
const SHIFTS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * @param {Table} table
 * @param {CardSelection} selection
 * @param {Sorting} sorting
 * @param {() => Scene} shown
 * @returns {() => unknown} Draws the hand.
 */
export function handOf(table, selection, sorting, shown) {
  /**
   * Dragging a card rearranges the hand, or puts it, with the other picked cards, somewhere on the table.
   * @param {PointerEvent} press
   * @param {string} id
   */
  function lift(press, id) {
    const before = selection.cards;
    drag(press, {
      start() {
        if (!before.includes(id)) selection.cards = [id];
        redraw();
      },
      drop(place) {
        if (place?.startsWith("hand ")) sorting.move(shown(), id, Number(place.split(" ")[1]));
        if (!place || place === "hand" || place.startsWith("hand ")) selection.cards = before;
        else {
          if (place === "table") selection.cards = [...new Set([...before, id])];
          if (place === "discards") selection.cards = [id];
          selection.put(place.startsWith("meld") && selection.cards.length > 1 ? "table" : place);
        }
        redraw();
      },
    });
  }

  /**
   * @param {KeyboardEvent} key
   * @param {string} id
   * @param {number} place
   */
  function shift(key, id, place) {
    if (!key.shiftKey || !(key.key in SHIFTS)) return;
    key.preventDefault();
    sorting.move(shown(), id, place + SHIFTS[key.key]);
    redraw();
    table.find(`[data-pick="${id}"]`)?.focus();
  }

  return () => {
    const cards = sorting.cards(shown());
    const partners = new Set(table.aids.partners ? selection.begun.flatMap((way) => way.cards) : []);
    const gained = table.events.findLast((event) => event.data.seat === table.seat && event.kind !== "meld");
    const newest = gained?.data.joker ?? gained?.secret.card ?? gained?.data.card;

    /**
     * @param {string} id
     * @param {number} place
     */
    function cardButton(id, place) {
      const picked = selection.cards.includes(id);
      const marks = {
        bare: true,
        fresh: id === newest,
        playable: !picked && (partners.has(id) || (!selection.cards.length && selection.fitsAMeld(id))),
        hinted: cardsOf(table.hint ?? []).includes(id),
      };
      const label = [
        labelOf(table.reference, id),
        marks.fresh && t("rummy.board.fresh"),
        marks.playable && t("rummy.board.playable"),
        marks.hinted && t("web.board.hinted"),
      ];
      return html`<button class=${classMap(marks)} data-pick=${id} data-drop="hand ${place}" aria-pressed=${picked}
        aria-label=${label.filter(Boolean).join(" ")} @click=${() => selection.toggle(id)}
        @pointerdown=${(/** @type {PointerEvent} */ press) => lift(press, id)}
        @keydown=${(/** @type {KeyboardEvent} */ key) => shift(key, id, place)}>${face(table.reference, id)}</button>`;
    }

    // Room is kept for the card to be drawn, so that drawing and discarding move nothing else.
    const room = cards.length + Number(!(shown().drawn && table.toMove.some((seat) => seat === table.seat)));
    return html`<div class=${classMap({ hand: true, many: room > ONE_ROW })} role="group" aria-label=${t("rummy.board.hand")} data-arrows
      data-hand=${table.seat} data-drop="hand" .style=${`--cards: ${Math.max(room, 1)}`}>
      ${repeat(cards, String, cardButton)}
    </div>`;
  };
}
