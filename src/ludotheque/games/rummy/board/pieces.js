/** Cards and melds as Safari Rummy shows them, and the types of what the presenter sends. */

/** @import { Deck } from "../../animals/board/card.js" */
import { classMap, html, nothing, openDialog, pictureRow, t } from "../../../shell/kit.js";
import { cardById, cardFace, cardLabel, cardName, sign } from "../../animals/board/card.js";

/** @typedef {{deck: Deck, jokers: string[], deals: number}} Reference */
/** @typedef {"low" | "high"} End */

/**
 * @typedef {object} Meld
 * @property {string} kind
 * @property {number} owner
 * @property {string[]} cards
 * @property {Partial<Record<End, number>>} [ends] The power that each open end of a run waits for.
 * @property {string[]} [stands_for] Pictures of what its joker stands for.
 */
/** @typedef {{kind: string, cards: string[], moves: string[]}} Way Cards as they would lie, and the moves to that. */
/** @typedef {{points: number[], reason: string, winner: number | null, hands: string[][]}} Score */

/**
 * @typedef {object} Scene
 * @property {string[]} hand
 * @property {string[]} begun
 * @property {number[]} hand_sizes
 * @property {string[][]} known
 * @property {number} stock
 * @property {boolean} last_stock
 * @property {string[]} discards
 * @property {Meld[]} melds
 * @property {boolean} drawn
 * @property {boolean} may_meld
 * @property {boolean} needs_square
 * @property {number} deal
 * @property {Score[]} sheet The latest deals.
 * @property {number} earlier_deals
 * @property {number[]} totals
 * @property {Way[]} layable
 */

/**
 * A card, face up. A joker never counts as itself, so a band covers its symbols and says what it stands for.
 * @param {Reference} reference
 * @param {string} id
 * @param {{lit?: string[], standsFor?: string[]}} [options]
 */
export function face(reference, id, { lit = [], standsFor = [] } = {}) {
  const joker = reference.jokers.includes(id);
  const band = html`<span class="band" aria-hidden="true">
    <b>${t("rummy.board.joker")}</b>${standsFor.length ? pictureRow(standsFor) : nothing}
  </span>`;
  return html`<span class=${classMap({ "rummy-card": true, joker })} data-id=${id}>
    ${cardFace(cardById(reference.deck, id), { lit, silent: true })}${joker ? band : nothing}
  </span>`;
}

/**
 * @param {Reference} reference
 * @param {string} id
 */
export function labelOf(reference, id) {
  const card = cardById(reference.deck, id);
  return reference.jokers.includes(id) ? t("rummy.board.joker_label", { card: cardName(card) }) : cardLabel(card);
}

/**
 * Cards as a value for a sentence.
 * @param {Reference} reference
 * @param {string[]} ids
 */
export function phrases(reference, ids) {
  return ids.map((id) => cardById(reference.deck, id).phrase);
}

/**
 * Shows large some cards that the table draws small.
 * @param {Reference} reference
 * @param {string[]} ids
 * @param {() => string} title
 * @param {string[]} [standsFor]
 */
export function enlarge(reference, ids, title, standsFor) {
  const card = (/** @type {string} */ id) =>
    html`<span role="img" aria-label=${labelOf(reference, id)}>${face(reference, id, { standsFor })}</span>`;
  openDialog({
    title,
    kind: "wide",
    body: () =>
      html`<div class="dialog-body" tabindex="0"><div class="rummy-row rummy-shown">${ids.map(card)}</div></div>`,
  });
}

/**
 * A meld's cards between the empty places of its open ends. Each of those, and its joker, can be dropped on.
 * @param {Reference} reference
 * @param {Meld} meld
 * @param {number} number
 * @param {string[]} inviting The parts that accept the picked card: "low", "high" or "joker".
 */
export function meldRow(reference, meld, number, inviting) {
  /** @param {End} end */
  function place(end) {
    const power = meld.ends?.[end];
    if (power === undefined) return nothing;
    return html`<span class=${classMap({ place: true, inviting: inviting.includes(end) })}
      data-drop="meld ${number} ${end}">${sign(`power-${power}`)}</span>`;
  }
  const cards = meld.cards.map((id) =>
    reference.jokers.includes(id)
      ? html`<span class=${classMap({ wild: true, inviting: inviting.includes("joker") })}
          data-drop="meld ${number} joker">${face(reference, id, { standsFor: meld.stands_for })}</span>`
      : face(reference, id),
  );
  return html`<span class="rummy-row">${place("low")}${cards}${place("high")}</span>`;
}

/**
 * The room that a meld takes on the table, in hundredths of a card's width.
 * @param {Meld} meld
 */
export function meldWidth({ cards, ends = {} }) {
  return 36 + 104 * cards.length + 64 * Object.values(ends).filter((power) => power !== undefined).length;
}

/**
 * @param {Reference} reference
 * @param {Meld} meld
 */
export function meldLabel(reference, { kind, owner, cards, ends = {} }) {
  const values = { kind: t(`rummy.kind.${kind}.name`), player: { seat: owner }, cards: phrases(reference, cards) };
  const powers = Object.values(ends).flatMap((power) => (power === undefined ? [] : [t(`animals.power.${power}`)]));
  return [t("rummy.board.meld", values), ...(powers.length ? [t("rummy.board.waits", { powers })] : [])].join(" ");
}
