/** The candidates for the secret animal. They share one area, so the fewer they are, the larger each is drawn. */

/** @import { Card } from "../../animals/board/card.js" */
import {
  animate,
  boxOf,
  classMap,
  html,
  nothing,
  openDialog,
  picture,
  redraw,
  repeat,
  t,
  useStyles,
} from "../../../shell/kit.js";
import { cardFace, cardLabel, cardName, cardPicture } from "../../animals/board/card.js";
import { largestUnit } from "../../animals/board/layout.js";
import { labelled, mark } from "./questions.js";

useStyles(new URL("candidates.css", import.meta.url));

const CARD_HEIGHT = 7 / 5;
const WIDE = matchMedia("(min-width: 900px)");

/**
 * @param {Card[]} cards
 * @param {object} state
 * @param {boolean} state.choosing Whether the field is the large one, in which an animal is to be chosen.
 * @param {string[] | undefined} state.yes The animals that would answer yes to the question in hand.
 * @param {string | null} state.picked
 * @param {string[]} state.suggested
 * @param {string | undefined} state.hinted
 * @param {(card: Card, click: MouseEvent) => void} state.onPick
 */
export function candidates(cards, { choosing, yes, picked, suggested, hinted, onPick }) {
  const tile = cards.length > (choosing || WIDE.matches ? 20 : 6);
  const animal = (/** @type {Card} */ card) => {
    const idea = suggested.includes(card.id);
    const label = idea ? t("savanna.board.suggested", { label: cardLabel(card) }) : cardLabel(card);
    const classes = {
      bare: true,
      "sv-animal": true,
      faded: !!yes && !yes.includes(card.id),
      hinted: card.id === hinted,
    };
    return html`<button class=${classMap(classes)} data-animal=${card.id} title=${cardName(card)}
      aria-label=${labelled(label, card.id === hinted)}
      aria-pressed=${choosing ? card.id === picked : nothing} @click=${(/** @type {MouseEvent} */ click) => onPick(card, click)}>
      ${animalFace(card, tile)}
      ${yes?.includes(card.id) ? mark(true) : nothing}
      ${idea ? html`<span class="sv-idea">${picture("savanna/idea")}</span>` : nothing}
    </button>`;
  };
  return html`<div class="sv-field">
    ${cardGrid(cards, tile, t("savanna.board.left", { count: cards.length }), animal)}
  </div>`;
}

/**
 * Cards that have been shown, each of which opens large.
 * @param {Card[]} cards
 * @param {boolean} tile
 * @param {string} label
 */
export function shownCards(cards, tile, label) {
  const button = (/** @type {Card} */ card) =>
    html`<button class="bare sv-animal" aria-label=${cardName(card)} title=${cardName(card)} @click=${() => inspect(card)}>
      ${animalFace(card, tile)}
    </button>`;
  return cardGrid(cards, tile, label, button);
}

/** The smallest tiles show the animal alone. @param {Card} card @param {boolean} tile */
function animalFace(card, tile) {
  return html`${tile ? html`<span class="sv-alone">${cardPicture(card)}</span>` : nothing}
    ${cardFace(card, { tile, silent: true })}`;
}

/**
 * Cards that fill their parent, as large as they can be.
 * @param {Card[]} cards
 * @param {boolean} tile
 * @param {string} label
 * @param {(card: Card) => unknown} draw
 */
function cardGrid(cards, tile, label, draw) {
  const cell = largestUnit(Array(cards.length).fill(1), tile ? 1 : CARD_HEIGHT);
  return html`<div class="sv-herd" role="group" data-arrows aria-label=${label} .style=${`--cell: min(14rem, ${cell})`}>
    ${repeat(cards, (card) => card.id, draw)}
  </div>`;
}

/**
 * Drops the animals that are not `staying`, then lets the others slide to their new places.
 * @param {HTMLElement | null} field
 * @param {string[]} staying
 * @param {() => void} shrink Makes the next drawing show only those.
 */
export async function fallAway(field, staying, shrink) {
  const animals = [.../** @type {NodeListOf<HTMLElement>} */ (field?.querySelectorAll("[data-animal]") ?? [])];
  const stays = (/** @type {HTMLElement} */ animal) => staying.includes(animal.dataset.animal ?? "");
  const falls = animals.filter((animal) => !stays(animal));
  await Promise.all(
    falls.map((animal, index) => {
      const fallen = { translate: "0 90px", rotate: `${index % 2 ? 50 : -50}deg`, opacity: 0 };
      return animate(animal, [{}, fallen], 520, { delay: (420 * index) / falls.length, easing: "ease-in" });
    }),
  );
  const places = animals.filter(stays).map((animal) => ({ animal, from: boxOf(animal) }));
  shrink();
  redraw();
  await Promise.all(
    places.map(({ animal, from }) => {
      const to = boxOf(animal);
      const before = { translate: `${from.x - to.x}px ${from.y - to.y}px`, scale: from.width / to.width };
      return animate(animal, [{ ...before, transformOrigin: "0 0" }, { transformOrigin: "0 0" }], 420);
    }),
  );
}

/** A card large enough to read. @param {Card} card */
export function inspect(card) {
  openDialog({
    title: () => cardName(card),
    body: () => html`<div class="dialog-body sv-inspected" tabindex="0">
      ${cardFace(card, { silent: true })}<p>${cardLabel(card)}</p>
    </div>`,
  });
}
