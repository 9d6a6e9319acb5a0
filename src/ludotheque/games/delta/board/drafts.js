/** Each seat's unsent programme, kept while the device is passed round or the page is reloaded. */

/** @import { Table, recall, remember } from "../../../shell/kit.js" */

/** @typedef {(string | null)[]} Slots */
/** @typedef {{slots: Slots, next: string[] | null}} Draft The cards so far, and the moves that could follow them. */
/** @typedef {Draft & {table: string, seat: number, round: number, laid: number}} Kept */

const NAME = "delta.drafts";
const MOST_KEPT = 30;
/** @type {Draft} */
const EMPTY = { slots: [], next: null };

export class Drafts {
  /** The draft of a board without a table, such as a lesson's, which is not stored. */
  #passing = EMPTY;

  /**
   * @param {Table} table
   * @param {{recall: typeof recall, remember: typeof remember}} storage
   */
  constructor(table, storage) {
    this.table = table;
    this.storage = storage;
  }

  get #all() {
    return this.storage.recall(NAME, /** @type {Kept[]} */ ([]));
  }

  /** @param {Kept} kept */
  #isViewers(kept) {
    return kept.table === this.table.id && kept.seat === this.table.seat;
  }

  /**
   * Whether a draft of this table is for the programme that its seat is still to lay.
   * @param {Kept} kept
   */
  #isDue({ seat, round, laid }) {
    const { scene } = this.table;
    return round === scene.round && laid === scene.programmes[seat].length;
  }

  /** @returns {Draft} That of the seat whose view is drawn, and never another's. */
  get current() {
    if (!this.table.id) return this.#passing;
    return this.#all.find((kept) => this.#isViewers(kept) && this.#isDue(kept)) ?? EMPTY;
  }

  /** @param {Draft} draft */
  keep(draft) {
    const { id, seat, scene } = this.table;
    if (!id || seat === null) {
      this.#passing = draft;
      return;
    }
    const kept = { ...draft, table: id, seat, round: scene.round, laid: scene.programmes[seat].length };
    const others = this.#all.filter((other) => !this.#isViewers(other));
    this.storage.remember(NAME, [...others, kept].slice(-MOST_KEPT));
  }

  reset() {
    this.#passing = EMPTY;
  }

  /** Forgets the drafts that have become programmes. */
  dropSent() {
    const unsent = this.#all.filter((kept) => kept.table !== this.table.id || this.#isDue(kept));
    if (unsent.length < this.#all.length) this.storage.remember(NAME, unsent);
  }
}
