/** The deck and the encounter table before play. Tapping a card chooses its picture. */

/** @import { PreviewContext } from "../../../shell/types.js" */
/** @import { Card, Deck } from "./card.js" */
import { html, icon, nothing, t, useStyles } from "../../../shell/kit.js";
import { encounterTable } from "./book.js";
import { cardFace, cardLabel } from "./card.js";

useStyles(new URL("preview.css", import.meta.url));

/** @typedef {{id?: string, picture?: string}} Row */

/** @param {Row[]} rows */
export function withoutPictures(rows) {
  return rows.map(({ picture: _, ...row }) => row);
}

/**
 * @param {Row[]} rows
 * @param {Row[]} earlier
 */
export function withPicturesOf(rows, earlier) {
  const pictures = new Map(earlier.map(({ id, picture }) => [id, picture]));
  return rows.map((row) => ({ ...row, picture: row.picture ?? pictures.get(row.id) }));
}

/** @param {PreviewContext} context */
export function preview(context) {
  /** @type {Deck} */
  const deck = context.preview;
  return html`${context.printButtons}
    <ul class="deck-preview" data-region tabindex="-1">${deck.cards.map((card) => entry(card, context))}</ul>
    ${encounterTable(deck)}`;
}

/**
 * @param {Card} card
 * @param {PreviewContext} context
 */
function entry(card, { contents, change, addPicture }) {
  /** @type {Row[]} */
  const rows = contents.deck;
  const own = rows[card.index].picture;
  const chosen = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (target.files?.length) addPicture?.("deck", target.files[0], `${card.id}.png`);
    target.value = "";
  };
  const bare = (/** @type {Row} */ row) => (row.id === card.id ? { ...row, picture: undefined } : row);
  const remove = () => change("deck", (/** @type {Row[]} */ latest) => latest.map(bare));
  const face = cardFace({ ...card, picture: own ?? card.picture }, { silent: Boolean(addPicture) });
  if (!addPicture) return html`<li>${face}</li>`;
  return html`<li>
    <label class="upload">
      ${face}
      <input type="file" class="unseen" name="picture-${card.id}" accept="image/*" @change=${chosen}
        aria-label=${t("animals.component.choose_picture", { card: cardLabel(card) })}>
    </label>
    ${
      own
        ? html`<button class="round" data-do="remove-picture" @click=${remove}
            aria-label=${t("animals.component.remove_picture", { card: card.phrase })}>${icon("close")}</button>`
        : nothing
    }
  </li>`;
}
