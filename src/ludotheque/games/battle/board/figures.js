/** The pictures of the rules page. Examples are looked up in the deck, so that they are true of an owner's too. */

/** @import { Card, Deck } from "../../animals/board/card.js" */
import { html, nothing, picture } from "../../../shell/kit.js";
import { cardBack, cardFace, meetingOf, sign } from "../../animals/board/card.js";

/**
 * Two cards that meet in this way: the favourites if they do, or else the first such pair.
 * @param {Deck} deck @param {string} meeting @param {string[]} favourites
 */
function example(deck, meeting, favourites) {
  const rank = (/** @type {Card} */ card) => Number(favourites.includes(card.id));
  const cards = deck.cards.toSorted((a, b) => rank(b) - rank(a));
  for (const card of cards) {
    for (const other of cards) {
      const met = card !== other && meetingOf(deck, card, other);
      if (met && met.meeting === meeting) {
        const lit = met.territories;
        return html`${cardFace(card, { lit })}${sign(meeting)}${cardFace(other, { lit })}`;
      }
    }
  }
  return nothing;
}

/** @param {unknown} contents @param {string} [kind] */
const figure = (contents, kind = "") => html`<div class="battle-figure ${kind}">${contents}</div>`;

/** @type {Record<string, (reference: {deck: Deck}) => unknown>} */
export const figures = {
  goal: ({ deck }) =>
    figure(html`${cardBack()}${picture("shell/arrow")}${cardFace(deck.cards[deck.cards.length - 1])}`),
  apart: ({ deck }) => figure(example(deck, "apart", ["fennec", "parrot"])),
  peace: ({ deck }) => figure(example(deck, "peace", ["zebra", "giraffe"])),
  take: ({ deck }) => figure(example(deck, "wins", ["lion", "zebra"])),
  battle: ({ deck }) => figure(example(deck, "battle", ["lion", "elephant"])),
  two: ({ deck }) =>
    figure(
      html`${example(deck, "battle", ["lion", "cheetah"])}${example(deck, "battle", ["jackal", "caracal"])}`,
      "double",
    ),
  short: () => figure(html`${picture("battle/empty")}${sign("battle")}${cardBack()}`),
};
