/** The player's own hand: its cards are picked by tapping, and moved or played by dragging. */

/** @import { Table } from "/shell/kit.js" */
/** @import { Picking } from "./picking.js" */
/** @import { Scene } from "./pieces.js" */
/** @import { Sorting } from "./sorting.js" */
import { classMap, drag, html, redraw, repeat, t } from "/shell/kit.js";
import { cardsOf } from "./picking.js";
import { face, labelOf } from "./pieces.js";

/** @type {Record<string, number>} */
const SHIFTS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * @param {Table} table
 * @param {Picking} picking
 * @param {Sorting} sorting
 * @param {() => Scene} shown
 * @returns {() => unknown} Draws the hand.
 */
export function handOf(table, picking, sorting, shown) {
  /**
   * Dragging a card rearranges the hand, or puts it, with the other picked cards, somewhere on the table.
   * @param {PointerEvent} press
   * @param {string} id
   */
  function lift(press, id) {
    const before = picking.cards;
    drag(press, {
      start() {
        if (!before.includes(id)) picking.cards = [id];
        redraw();
      },
      drop(place) {
        if (place?.startsWith("hand ")) sorting.move(shown(), id, Number(place.split(" ")[1]));
        if (!place || place === "hand" || place.startsWith("hand ")) picking.cards = before;
        else {
          if (place === "table") picking.cards = [...new Set([...before, id])];
          if (place === "discards") picking.cards = [id];
          picking.put(place.startsWith("meld") && picking.cards.length > 1 ? "table" : place);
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
    const partners = new Set(table.aids.partners ? picking.begun.flatMap((way) => way.cards) : []);
    const gained = table.events.findLast((event) => event.data.seat === table.seat && event.kind !== "meld");
    const newest = gained?.data.joker ?? gained?.secret.card ?? gained?.data.card;

    /**
     * @param {string} id
     * @param {number} place
     */
    function cardButton(id, place) {
      const picked = picking.cards.includes(id);
      const marks = {
        bare: true,
        fresh: id === newest,
        playable: !picked && (partners.has(id) || (!picking.cards.length && picking.fitsAMeld(id))),
        hinted: cardsOf(table.hint ?? []).includes(id),
      };
      const label = [
        labelOf(table.reference, id),
        marks.fresh && t("rummy.board.fresh"),
        marks.playable && t("rummy.board.playable"),
        marks.hinted && t("web.board.hinted"),
      ];
      return html`<button class=${classMap(marks)} data-pick=${id} data-drop="hand ${place}" aria-pressed=${picked}
        aria-label=${label.filter(Boolean).join(" ")} @click=${() => picking.toggle(id)}
        @pointerdown=${(/** @type {PointerEvent} */ press) => lift(press, id)}
        @keydown=${(/** @type {KeyboardEvent} */ key) => shift(key, id, place)}>${face(table.reference, id)}</button>`;
    }

    return html`<div class=${classMap({ hand: true, few: cards.length <= 4 })} role="group" aria-label=${t("rummy.board.hand")} data-arrows
      data-hand=${table.seat} data-drop="hand" .style=${`--cards: ${cards.length}`}>
      ${repeat(cards, String, cardButton)}
    </div>`;
  };
}
