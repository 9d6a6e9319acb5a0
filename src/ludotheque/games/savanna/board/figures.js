/** The pictures of the rules page. An owner's deck may lack any given animal, so they take cards by their place. */

/** @import { Reference } from "./board.js" */
import { html, picture } from "../../../shell/kit.js";
import { cardBack, cardFace } from "../../animals/board/card.js";
import { answerList, mark } from "./questions.js";

/** @param {Reference} reference @param {number} place From 0, the weakest card, to 1. */
function cardAt({ deck }, place) {
  return deck.cards[Math.floor(place * (deck.cards.length - 1))];
}

/** @param {Reference} reference */
const secret = (reference) => cardAt(reference, 0.89);

/** @param {...unknown} parts */
const figure = (...parts) => html`<div class="sv-figure">${parts}</div>`;

/** @param {Reference} reference */
function answers(reference) {
  const asked = reference.questions.filter((_, index) => [1, 3, 6, 7, 23, 27].includes(index));
  return asked.map(({ id, yes }) => ({ question: id, yes: yes.includes(secret(reference).id) }));
}

/** @type {Record<string, (reference: Reference) => unknown>} */
export const figures = {
  goal: () => figure(picture("savanna/master"), cardBack(), picture("savanna/track")),
  ask: (reference) => figure(answerList(reference, answers(reference), null)),
  name: (reference) => figure(cardFace(secret(reference)), picture("savanna/question"), cardBack()),
  right: (reference) => figure(cardFace(secret(reference)), mark(true), cardFace(secret(reference))),
  wrong: (reference) => figure(cardFace(cardAt(reference, 0.87)), mark(false), cardFace(secret(reference))),
};
