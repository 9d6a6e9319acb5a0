/** The Great Battle's board: tap your pile, and watch. */

/** @import { Board, Table } from "../../../shell/kit.js" */
import { html, icon, nothing, picture, redraw, t, useStyles } from "../../../shell/kit.js";
import { book, openBook } from "../../animals/board/book.js";
import { Animator, recap, stagedScene } from "./animation.js";
import { field, pots } from "./field.js";

useStyles(new URL("board.css", import.meta.url));

export * from "./effects.js";
export { figures } from "./figures.js";
export const pages = { book };

const FLIP = "flip";
/** A limit further off than this is only a guard against endless games, and is not shown. */
const NEAR_LIMIT = 200;

/** @param {Table} table @returns {Board} */
export function createBoard(table) {
  /** @type {Animator | null} */
  let animator = null;
  let animated = false;
  /** The table's aid, and what this screen made of it since: the board's own switch changes no other screen. */
  let flipping = { aid: table.aids.automatic, here: table.aids.automatic };
  /**
   * The seats at this screen that tapped while a neighbour's card was still turning.
   * @type {Set<number>}
   */
  let tapped = new Set();

  function automatic() {
    if (flipping.aid !== table.aids.automatic) flipping = { aid: table.aids.automatic, here: table.aids.automatic };
    return flipping.here;
  }

  function staged() {
    return animator?.staged ?? (animated ? stagedScene(table.scene) : recap(table.scene, table.events));
  }

  /** @param {number} seat */
  function ready(seat) {
    return table.mine.includes(seat) && table.toMove.includes(seat) && table.moves.length > 0;
  }

  /** @param {number} seat */
  function tap(seat) {
    if (table.outcome || !table.mine.length) table.notNow();
    else if (!table.mine.includes(seat)) table.tell({ key: "battle.board.not_yours", pictures: ["shell/no"] }, true);
    else if (ready(seat)) {
      if (seat !== table.seat) table.pass(seat);
      table.play(FLIP);
    } else if (table.toMove.includes(seat)) {
      if (seat !== table.seat) tapped.add(seat);
    } else if (!animator) askWhyNot(seat);
  }

  /**
   * The refusal is the tapped seat's own, so the device passes to it, then back to one that is awaited.
   * @param {number} seat
   */
  async function askWhyNot(seat) {
    if (seat !== table.seat) table.pass(seat);
    await table.attempt(FLIP);
    const awaited = table.mine.filter((other) => table.toMove.includes(other));
    if (awaited.length && !awaited.some((other) => other === table.seat)) table.pass(awaited[0]);
  }

  /** Flips by itself, but only while someone can watch. */
  function flipAutomatically() {
    if (!automatic() || !table.moves.length || !table.find(`[data-table="${table.id}"]`)) return;
    const dialog = document.querySelector("dialog[open]");
    if (document.hidden) document.addEventListener("visibilitychange", flipAutomatically, { once: true });
    else if (dialog) dialog.addEventListener("close", flipAutomatically, { once: true });
    else table.play(FLIP);
  }

  function automaticSwitch() {
    const toggle = () => {
      const on = automatic();
      flipping.here = !on;
      redraw();
      flipAutomatically();
    };
    const label = t("battle.aid.automatic.label");
    return html`<button class="battle-tool" data-do="automatic" aria-pressed=${automatic()} aria-label=${label}
      title=${label} @click=${toggle}>${icon(automatic() ? "pause" : "play")}<small>${t("battle.board.auto")}</small></button>`;
  }

  /** @param {number} reveals */
  function progress(reveals) {
    const most = table.options.reveals;
    if (most - reveals > NEAR_LIMIT) return nothing;
    return html`<label class="battle-progress">
      ${t("battle.board.reveals", { count: Math.max(most - reveals, 0) })}
      <progress max=${most} value=${reveals}></progress>
    </label>`;
  }

  function render() {
    const shown = staged();
    const gone = t("battle.board.gone", { count: shown.gone });
    const faceUp = shown.face_up.filter((card) => card !== null);
    return html`<div class="battle" data-table=${table.id}>
      <div class="battle-toolbar">
        ${table.mine.length && !table.outcome ? automaticSwitch() : nothing}
        <button class="battle-tool" data-do="book" aria-label=${t("animals.book.title")} title=${t("animals.book.title")}
          @click=${() => openBook(table.reference, faceUp)}>${picture("shell/book")}</button>
        ${shown.battles.length ? pots(table.reference.deck, shown.battles) : progress(shown.reveals)}
        <div class="battle-gone" role="img" aria-label=${gone} title=${gone}>${picture("battle/gone")}<b>${shown.gone}</b></div>
      </div>
      ${field(table, shown, { ready, tap })}
    </div>`;
  }

  return {
    render,
    animate(event) {
      animator ??= new Animator(table);
      return animator.animate(event);
    },
    settled() {
      animated = animator !== null;
      animator = null;
    },
    ready() {
      const [next] = [...tapped].filter(ready);
      tapped = new Set([...tapped].filter((seat) => seat !== next && ready(seat)));
      if (next === undefined) flipAutomatically();
      else tap(next);
    },
    prompt: () => t(`battle.board.${automatic() ? "watch" : table.scene.battles.length ? "fight" : "turn"}`),
  };
}
