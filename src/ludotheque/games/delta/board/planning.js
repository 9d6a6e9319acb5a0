/** Arranging five cards. They stay in this browser, where the server checks each change, until they are sent as one. */

/** @import { Table } from "../../../shell/kit.js" */
/** @import { Slots } from "./drafts.js" */
import { classMap, drag, html, icon, nothing, recall, redraw, remember, t } from "../../../shell/kit.js";
import { Drafts } from "./drafts.js";
import { cardFace, cardName } from "./pieces.js";

export class Planner {
  #drafts;
  /** Changes wait for each other, so that quick taps keep their order. */
  #changes = Promise.resolve();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.#drafts = new Drafts(table, { recall, remember });
  }

  reset() {
    this.#drafts.reset();
  }

  settled() {
    this.#drafts.dropSent();
  }

  /** @returns {string[]} Cards that are already final, in a game that was loaded halfway through a programme. */
  get laid() {
    return this.table.scene.programmes[this.table.seat ?? 0];
  }

  get slots() {
    const { slots } = this.#drafts.current;
    return Array.from({ length: this.table.reference.slots - this.laid.length }, (_, at) => slots[at] ?? null);
  }

  get missing() {
    return this.slots.filter((card) => !card).length;
  }

  /** @param {(slots: Slots) => Slots | void} change */
  #arrange(change) {
    const { table } = this;
    if (!table.moves.length) return table.notNow();
    const seat = table.seat;
    this.#changes = this.#changes.then(async () => {
      const slots = seat === table.seat && table.moves.length > 0 && change(this.slots);
      if (!slots) return;
      const moves = slots.flatMap((card) => (card ? [`card ${card}`] : []));
      const trial = moves.length ? await table.attempt(...moves) : { moves: null };
      if (!trial) return;
      this.#drafts.keep({ slots, next: trial.moves });
      redraw();
    });
  }

  /** @param {string} card */
  toggle(card) {
    this.#arrange((slots) => {
      if (slots.includes(card)) return slots.with(slots.indexOf(card), null);
      if (slots.includes(null)) return slots.with(slots.indexOf(null), card);
      this.table.tell({ key: "delta.board.full", pictures: ["delta/cards", "shell/no"] }, true);
    });
  }

  /**
   * Dropped on a slot, a card changes places with what is there. Dropped elsewhere, it goes back to the hand.
   * @param {PointerEvent} press
   * @param {string} card
   */
  lift(press, card) {
    const drop = (/** @type {string | null} */ place) =>
      this.#arrange((slots) => {
        const [from, to] = [slots.indexOf(card), place?.startsWith("slot ") ? Number(place.slice(5)) : -1];
        return slots.map((held, at) => (at === to ? card : at === from ? (slots[to] ?? null) : held));
      });
    drag(press, { piece: /** @type {Element} */ (press.currentTarget).querySelector(".delta-card"), drop });
  }

  confirm() {
    this.#arrange((slots) => {
      const text = { key: "delta.board.choose", values: { count: this.missing }, pictures: ["delta/cards"] };
      if (this.missing) this.table.tell(text, true);
      else this.table.play(...slots.map((card) => `card ${card}`));
    });
  }

  prompt() {
    return this.missing ? t("delta.board.choose", { count: this.missing }) : t("delta.board.check");
  }

  render() {
    const { laid, slots, missing } = this;
    return html`<div class="planner">
      <div class="programme" role="group" aria-label=${t("delta.board.programme")} data-arrows>
        ${laid.map((card) => html`<span class="slot" role="img" aria-label=${cardName(card)}>${cardFace(card)}</span>`)}
        ${slots.map((card, at) => this.#slot(card, at))}
      </div>
      <div class="hand" role="group" aria-label=${t("delta.board.hand")} data-arrows>
        ${this.table.reference.hands[this.table.seat ?? 0].map((/** @type {string} */ card) => this.#inHand(card))}
      </div>
      <button class="primary" data-do="confirm" aria-disabled=${missing > 0} @click=${() => this.confirm()}>
        ${icon("check")}<span>${t("delta.board.confirm")}</span>
      </button>
    </div>`;
  }

  /**
   * @param {string | null} card
   * @param {number} at
   */
  #slot(card, at) {
    const slot = this.laid.length + at + 1;
    const label = card ? t("delta.board.slot", { slot, card: cardName(card) }) : t("delta.board.empty_slot", { slot });
    return html`<button class="bare slot" data-slot=${slot} data-drop="slot ${at}" aria-label=${label}
      @click=${() => card && this.toggle(card)}
      @pointerdown=${(/** @type {PointerEvent} */ press) => card && this.lift(press, card)}>
      ${card ? cardFace(card) : nothing}<b>${slot}</b>
    </button>`;
  }

  /** @param {string} card */
  #inHand(card) {
    const { table, laid, slots } = this;
    const used = slots.includes(card) || laid.includes(card);
    const open = this.missing > 0 && (this.#drafts.current.next ?? table.moves).includes(`card ${card}`);
    const hint = table.hint?.indexOf(`card ${card}`) ?? -1;
    const slot = laid.length + hint + 1;
    const label = [cardName(card), hint >= 0 && t("delta.board.hinted_slot", { slot })].filter(Boolean).join(", ");
    return html`<button class=${classMap({ bare: true, used, barred: !open && !used, hinted: hint >= 0 })}
      data-card=${card} aria-label=${label} aria-pressed=${used} @click=${() => this.toggle(card)}
      @pointerdown=${(/** @type {PointerEvent} */ press) => !used && this.lift(press, card)}>
      ${cardFace(card)}${hint >= 0 ? html`<b>${slot}</b>` : nothing}
    </button>`;
  }
}
