/** The components before play: the road's points, each people's heroes, and every card. */

/** @import { PreviewContext } from "../../../shell/types.js" */
/** @import { Reference, Face } from "./pieces.js" */
import { capitalised, html, useStyles } from "../../../shell/kit.js";
import { CLASSES, cardFace, cardName, peopleName, say, sign } from "./pieces.js";

useStyles(new URL("preview.css", import.meta.url));

/** @param {PreviewContext} context */
export function preview({ preview: shown }) {
  /** @type {{points: number[], peoples: [string, number[]][], cards: (Face & {copies: number})[]}} */
  const { points, peoples, cards } = shown;
  const reference = /** @type {Reference} */ ({ peoples: peoples.map(([name]) => name) });
  const heroes = (/** @type {number} */ number, /** @type {number} */ index) =>
    html`<span role="img" aria-label=${say("component.heroes", { klass: say(`class.${CLASSES[index]}`), number })}
      >${sign(CLASSES[index])}${number}</span>`;
  return html`<div class="dk-preview">
    <h4>${say("component.spaces")}</h4>
    <ol class="points">${points.map((worth) => html`<li>${worth}</li>`)}</ol>
    <h4>${say("component.peoples")}</h4>
    <ul class="peoples">
      ${peoples.map(([, troop], seat) => html`<li><b>${capitalised(peopleName(reference, seat))}</b>${troop.map(heroes)}</li>`)}
    </ul>
    <h4>${say("component.cards")}</h4>
    <ul class="faces">
      ${cards.map(
        (card) => html`<li>
          <span role="img" aria-label=${cardName(card)}>${cardFace(card)}</span>
          ${say("component.copies", { count: card.copies })}
        </li>`,
      )}
    </ul>
  </div>`;
}
