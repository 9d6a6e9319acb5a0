/** Sorting the hand on the screen. The order is stored in this browser only. */

/** @import { Table } from "../../../shell/kit.js" */
/** @import { Card } from "../../animals/board/card.js" */
/** @import { Reference, Scene } from "./pieces.js" */
import { recall, remember } from "../../../shell/kit.js";
import { cardById, DIETS, TERRITORIES } from "../../animals/board/card.js";

/**
 * @param {string[]} all
 * @param {string[]} printed
 */
const spelled = (all, printed) => printed.map((word) => all.indexOf(word)).join("");

/** @type {Record<string, {symbol: string, key: (card: Card) => string}>} */
export const SORTS = {
  power: { symbol: "star", key: (card) => `${card.power}` },
  diet: { symbol: "meat", key: (card) => `${card.diets.length}${spelled(DIETS, card.diets)} ${card.power}` },
  territory: { symbol: "savanna", key: (card) => `${spelled(TERRITORIES, card.territories)} ${card.power}` },
};

/**
 * @param {Reference} reference
 * @param {string[]} cards
 * @param {string} sort
 */
export function sorted(reference, cards, sort) {
  const key = (/** @type {string} */ id) =>
    reference.jokers.includes(id) ? "joker" : SORTS[sort].key(cardById(reference.deck, id));
  return cards.toSorted((a, b) => Number(key(a) > key(b)) - Number(key(a) < key(b)));
}

export class Sorting {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  get sort() {
    const sort = recall("rummy.sort", "power");
    return sort in SORTS ? sort : "power";
  }

  /**
   * The hand as it was arranged in this deal, with new cards at its end, or else sorted.
   * @param {Scene} scene
   */
  cards(scene) {
    const cards = sorted(this.table.reference, scene.hand, this.sort);
    const arranged = this.#arranged(scene)[String(this.table.seat)] ?? [];
    return [...arranged.filter((id) => cards.includes(id)), ...cards.filter((id) => !arranged.includes(id))];
  }

  /**
   * The sort that the button offers: the present one if cards were moved since, and otherwise the next.
   * @param {Scene} scene
   */
  offered(scene) {
    const sorts = Object.keys(SORTS);
    if (this.#arranged(scene)[String(this.table.seat)]?.length) return this.sort;
    return sorts[(sorts.indexOf(this.sort) + 1) % sorts.length];
  }

  /** @param {Scene} scene */
  sortAgain(scene) {
    remember("rummy.sort", this.offered(scene));
    this.#keep(scene, []);
  }

  /**
   * @param {Scene} scene
   * @param {string} id
   * @param {number} place
   */
  move(scene, id, place) {
    const others = this.cards(scene).filter((other) => other !== id);
    this.#keep(scene, others.toSpliced(Math.max(place, 0), 0, id));
  }

  /**
   * @param {Scene} scene
   * @returns {Record<string, string[]>} By seat.
   */
  #arranged(scene) {
    const kept = recall("rummy.arranged", { deal: "", hands: {} });
    return kept.deal === `${this.table.id}/${scene.deal}` ? kept.hands : {};
  }

  /**
   * @param {Scene} scene
   * @param {string[]} cards
   */
  #keep(scene, cards) {
    const hands = { ...this.#arranged(scene), [String(this.table.seat)]: cards };
    remember("rummy.arranged", { deal: `${this.table.id}/${scene.deal}`, hands });
  }
}
