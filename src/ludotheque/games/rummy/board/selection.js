/** The selected cards, and the moves that putting them somewhere stands for. */

/** @import { Table } from "../../../shell/kit.js" */
/** @import { Reference, Scene, Way } from "./pieces.js" */
import { capitalised, html, openDialog, redraw, t } from "../../../shell/kit.js";
import { face, phrases } from "./pieces.js";

/**
 * The cards of the hand that some moves play.
 * @param {string[]} moves
 */
export function cardsOf(moves) {
  return moves.flatMap((move) => move.match(/^(?:lay|add|swap|discard) (\S+)/)?.[1] ?? []);
}

export class CardSelection {
  /** @type {string[]} */
  cards = [];

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @returns {Scene} */
  get scene() {
    return this.table.scene;
  }

  /** The picked card, if there is just one. */
  get single() {
    return this.cards.length === 1 ? this.cards[0] : null;
  }

  /** The melds that the server lists which hold every picked card. */
  get begun() {
    const layable = this.table.moves.length ? this.scene.layable : [];
    return layable.filter((way) => this.cards.every((id) => way.cards.includes(id)));
  }

  /** Those that hold no other. */
  get whole() {
    return this.begun.filter((way) => way.cards.length === this.cards.length);
  }

  /** @param {string} id */
  fitsAMeld(id) {
    return this.table.moves.some((move) => move.startsWith(`add ${id} `) || move.startsWith(`swap ${id} `));
  }

  /** @param {string} id */
  toggle(id) {
    this.cards = this.cards.includes(id) ? this.cards.filter((other) => other !== id) : [...this.cards, id];
    redraw();
  }

  /**
   * The move that puts a card on each part of a meld, legal or not.
   * @param {string} id
   * @param {number} number
   * @returns {Record<string, string>}
   */
  movesOn(id, number) {
    const joker = this.scene.melds[number - 1]?.cards.find((card) => this.table.reference.jokers.includes(card));
    const ends = { low: `add ${id} ${number} low`, high: `add ${id} ${number} high` };
    return joker ? { ...ends, joker: `swap ${id} ${joker}` } : ends;
  }

  /**
   * The parts of a meld where the picked card is among these moves.
   * @param {number} number
   * @param {string[]} moves
   */
  partsAmong(number, moves) {
    const parts = this.single ? Object.entries(this.movesOn(this.single, number)) : [];
    return parts.filter(([, move]) => moves.includes(move)).map(([part]) => part);
  }

  /**
   * Acts on a place of the table: `stock`, `discards`, `table`, or `meld` with its number and perhaps a part.
   * @param {string} place
   */
  async put(place) {
    const [name, number, part] = place.split(" ");
    const { table, single } = this;
    if (!table.moves.length) return table.notNow();
    if (name === "stock") return table.play("draw");
    // Before the draw, the rules refuse whatever is picked, and say why.
    if (!this.scene.drawn) return table.attempt("done");
    if (name === "table") return this.#lay();
    if (!single) return table.tell({ key: "rummy.board.pick_one", pictures: ["shell/point", "shell/hand"] }, true);
    return name === "meld" ? this.#putOnMeld(single, Number(number), part) : table.play(`discard ${single}`);
  }

  /** Cards that make no listed meld are sent all at once, and the rules answer with what they lack. */
  #lay() {
    const { table, cards, whole } = this;
    if (whole.length) return this.#playOneOf(whole);
    if (cards.length > 1) return table.play(`lay ${cards.join(" ")}`);
    if (!this.scene.may_meld) return table.attempt("done");
    return table.tell({ key: "rummy.board.pick_meld", pictures: ["shell/point", "rummy/meld"] }, true);
  }

  /**
   * A card goes wherever it fits in the meld, if not just where it was put.
   * @param {string} id
   * @param {number} number
   * @param {string} [aimed]
   */
  #putOnMeld(id, number, aimed = "") {
    const { kind, cards, ends = {} } = this.scene.melds[number - 1];
    const moves = this.movesOn(id, number);
    const fitting = this.partsAmong(number, this.table.moves);
    if (fitting.length > 1 && !fitting.includes(aimed)) {
      const ways = fitting.map((end) => ({
        kind,
        cards: end === "low" ? [id, ...cards] : [...cards, id],
        moves: [moves[end]],
      }));
      return this.#playOneOf(ways);
    }
    const part = fitting.length === 1 ? fitting[0] : aimed || Object.keys(ends).at(-1) || "joker";
    return this.table.play(moves[part] ?? moves.high);
  }

  /** @param {Way[]} ways */
  async #playOneOf(ways) {
    const { table } = this;
    /** @type {Reference} */
    const reference = table.reference;
    const hinted = ways.find((way) => way.moves.join() === table.hint?.join());
    let way = ways.length === 1 ? ways[0] : hinted;
    if (!way) {
      const { answer } = openDialog({
        title: () => t("rummy.board.choose"),
        body: (close) =>
          html`<div class="dialog-body rummy-ways">${ways.map(({ kind, cards }, index) => {
            const name = capitalised(t(`rummy.kind.${kind}.name`));
            return html`<button .style=${`--cards: ${cards.length}`} data-way="${kind} ${cards.join(" ")}" @click=${() => close(String(index + 1))}
            aria-label=${t("rummy.board.way", { kind: name, cards: phrases(reference, cards) })}>
            <b>${name}</b><span class="rummy-row">${cards.map((id) => face(reference, id))}</span>
          </button>`;
          })}</div>`,
      });
      way = ways[Number(await answer) - 1];
    }
    return way && table.play(...way.moves);
  }
}
