/** The candidates for the secret animal. They share one area, so the fewer they are, the larger each is drawn. */

/** @import { Card } from "../../animals/board/card.js" */
import { animate, classMap, html, nothing, openDialog, picture, redraw, repeat, t, useStyles } from "/shell/kit.js";
import { cardFace, cardLabel, cardName, cardPicture } from "../../animals/board/card.js";
import { labelled, mark } from "./questions.js";

useStyles(new URL("candidates.css", import.meta.url));

const CARD_HEIGHT = 7 / 5;
const WIDE = matchMedia("(min-width: 900px)");

/**
 * The CSS width of the largest cells of which so many fit in their container, whatever its shape.
 * @param {number} count
 * @param {number} height Of a cell, in widths.
 */
function largestCell(count, height) {
  const widths = new Set(Array.from({ length: count }, (_, row) => Math.ceil(count / (row + 1))));
  const layouts = [...widths].map(
    (across) => `min(99.8cqw / ${across}, 100cqh / ${Math.ceil(count / across) * height})`,
  );
  return `min(10rem, max(${layouts.join(", ")}))`;
}

/**
 * @param {Card[]} cards
 * @param {object} state
 * @param {boolean} state.choosing Whether the field is the large one, in which an animal is to be chosen.
 * @param {string[] | undefined} state.yes The animals that would answer yes to the question in hand.
 * @param {string | null} state.picked
 * @param {string[]} state.suggested
 * @param {string | undefined} state.hinted
 * @param {(card: Card) => void} state.onPick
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
      aria-pressed=${choosing ? card.id === picked : nothing} @click=${() => onPick(card)}>
      ${tile ? html`<span class="sv-alone">${cardPicture(card)}</span>` : nothing}
      ${cardFace(card, { tile, silent: true })}
      ${yes?.includes(card.id) ? mark(true) : nothing}
      ${idea ? html`<span class="sv-idea">${picture("savanna/idea")}</span>` : nothing}
    </button>`;
  };
  return html`<div class=${classMap({ "sv-field": true, crowded: choosing && cards.length > 30 })}>
    <div class=${classMap({ "sv-herd": true, tile })} role="group" data-arrows
      aria-label=${t("savanna.board.left", { count: cards.length })}
      .style=${`--cell: ${largestCell(cards.length, tile ? 1 : CARD_HEIGHT)}`}>
      ${repeat(cards, (card) => card.id, animal)}
    </div>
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
  const places = animals.filter(stays).map((animal) => ({ animal, from: animal.getBoundingClientRect() }));
  shrink();
  redraw();
  await Promise.all(
    places.map(({ animal, from }) => {
      const to = animal.getBoundingClientRect();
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
