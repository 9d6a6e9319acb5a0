/** The animal book: browse and filter the deck, and pick two animals to see how they meet. */

/** @import { Card, Deck } from "./card.js" */
import { capitalised, html, nothing, openDialog, picture, redraw, speak, t, useStyles } from "../../../shell/kit.js";
import {
  cardById,
  cardFace,
  cardLabel,
  cardName,
  cardPicture,
  DIETS,
  GROUPS,
  meetingOf,
  POWERS,
  ROLES,
  sign,
  TERRITORIES,
} from "./card.js";

useStyles(new URL("book.css", import.meta.url));

/** @type {Record<string, {words: (string | number)[], of: (card: Card) => (string | number)[]}>} */
const FILTERS = {
  territory: { words: TERRITORIES, of: (card) => card.territories },
  diet: { words: DIETS, of: (card) => card.diets },
  power: { words: POWERS, of: (card) => [card.power] },
  group: { words: GROUPS, of: (card) => [card.group] },
  role: { words: ROLES, of: (card) => [card.role] },
};

/**
 * The extra page `book`.
 * @param {{reference: {deck: Deck}}} context
 */
export function book({ reference }) {
  return new Book(reference.deck, []);
}

/**
 * Opens the book over the table.
 * @param {{deck: Deck}} reference
 * @param {string[]} [picked] The ids of one or two cards to start with.
 */
export function openBook({ deck }, picked = []) {
  const pages = new Book(deck, picked);
  openDialog({
    title: () => t("animals.book.title"),
    kind: "wide",
    body: () => html`<div class="dialog-body" data-region tabindex="-1">${pages.render()}</div>`,
  });
}

class Book {
  /** @type {Map<string, string | number>} */
  filters = new Map();
  search = "";

  /** @param {Deck} deck @param {string[]} picked */
  constructor(deck, picked) {
    this.deck = deck;
    this.picked = picked.slice(0, 2).map((id) => cardById(deck, id));
  }

  render() {
    const cards = this.deck.cards.filter((card) => this.#matches(card));
    return html`<div class="book"><div class="book-spread">
      <div class="book-index">
        <div class="book-filters">${Object.keys(FILTERS).map((kind) => this.#filter(kind))}</div>
        ${this.#searchBar(cards.length)}
        <ul class="book-cards" data-arrows>${cards.map((card) => this.#entry(card))}</ul>
        ${encounterTable(this.deck)}
        <p class="book-note">${picture("shell/warning")}${t("animals.book.note")}</p>
      </div>
      ${this.#meeting()}
    </div></div>`;
  }

  /** @param {Card} card */
  #matches(card) {
    const named = plain(cardName(card)).includes(plain(this.search));
    return named && [...this.filters].every(([kind, word]) => FILTERS[kind].of(card).includes(word));
  }

  /** @param {string} kind */
  #filter(kind) {
    const toggle = (/** @type {string | number} */ word) => {
      if (this.filters.get(kind) === word) this.filters.delete(kind);
      else this.filters.set(kind, word);
      redraw();
    };
    return html`<div role="group" aria-label=${t(`animals.${kind}.label`)}>
      <b aria-hidden="true">${t(`animals.${kind}.label`)}</b>
      ${FILTERS[kind].words.map((word) => {
        const name = capitalised(filterName(kind, word));
        return html`<button data-filter="${kind}-${word}" aria-pressed=${this.filters.get(kind) === word}
          aria-label=${name} title=${name} @click=${() => toggle(word)}
          >${sign(kind === "power" ? `power-${word}` : String(word))}</button>`;
      })}
    </div>`;
  }

  /** @param {number} count */
  #searchBar(count) {
    const search = (/** @type {string} */ text) => {
      this.search = text;
      redraw();
    };
    const showAll = () => {
      this.filters.clear();
      search("");
    };
    const names = [...this.filters].map(([kind, word]) => filterName(kind, word));
    const found = t("animals.book.found", { count });
    return html`<div class="book-search">
      <input type="search" .value=${this.search} placeholder=${t("animals.book.search")}
        aria-label=${t("animals.book.search")}
        @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => search(target.value)}>
      <p role="status">${names.length ? t("animals.book.filtered", { found, filters: names }) : found}</p>
      ${
        names.length || this.search
          ? html`<button class="small" data-do="show-all" @click=${showAll}>${t("animals.book.all")}</button>`
          : nothing
      }
    </div>`;
  }

  /** While one animal is picked, each other card says what that animal does against it. @param {Card} card */
  #entry(card) {
    const [first, second] = this.picked;
    const meeting = first && !second && first !== card ? meetingOf(this.deck, first, card) : null;
    return html`<li>
      <button class="bare" data-pick=${card.id} aria-pressed=${this.picked.includes(card)}
        aria-label=${cardLabel(card)} @click=${() => this.#pick(card)}>
        ${cardFace(card, { silent: true })}
        ${meeting ? html`<span class="book-mark" title=${meeting.what}>${cardPicture(first)}${sign(meeting.meeting)}</span>` : nothing}
      </button>
    </li>`;
  }

  /** After a whole pair, any animal starts the next one. @param {Card} card */
  #pick(card) {
    if (this.picked.length === 2) this.#show([card]);
    else if (this.picked.includes(card)) this.#putBack(card);
    else this.#show([...this.picked, card]);
  }

  /** @param {Card} card */
  #putBack(card) {
    this.#show(this.picked.filter((other) => other !== card));
  }

  /** @param {Card[]} picked */
  #show(picked) {
    this.picked = picked;
    const [first, second] = picked;
    if (first) speak(second ? meetingOf(this.deck, first, second).what : cardName(first));
    redraw();
  }

  #meeting() {
    const [first, second] = this.picked;
    const met = second && meetingOf(this.deck, first, second);
    const lit = met?.territories.length ? [...met.territories, met.byRole ? "role" : "power"] : [];
    const place = (/** @type {Card | undefined} */ card) =>
      card
        ? html`<button class="bare" aria-label=${t("animals.book.put_back", { card: card.phrase })}
            @click=${() => this.#putBack(card)}>${cardFace(card, { lit, silent: true })}</button>`
        : html`<span class="book-place" aria-hidden="true">?</span>`;
    const [what, why] = met ? [met.what, met.why] : invitation(first);
    return html`<section class="book-meeting" aria-label=${t("animals.book.meeting")} data-meeting=${met?.meeting ?? nothing}>
      <div class="book-pair">
        ${place(first)}${met ? html`<span class="book-result">${sign(met.meeting)}</span>` : nothing}${place(second)}
      </div>
      <p role="status"><b>${what}</b> <span>${why}</span></p>
    </section>`;
  }
}

/** @param {Deck} deck */
export function encounterTable(deck) {
  const heading = (/** @type {number} */ power) => sign(`power-${power}`, t(`animals.power.${power}`));
  return html`<details class="book-table">
    <summary>${t("animals.book.table")}</summary>
    <table>
      <caption>${t("animals.book.table_help")}</caption>
      <tr><td></td>${POWERS.map((power) => html`<th scope="col">${heading(power)}</th>`)}</tr>
      ${deck.encounters.map(
        (row, power) => html`<tr>
          <th scope="row">${heading(power)}</th>
          ${row.map((meeting) => html`<td>${sign(meeting, t(`animals.result.${meeting}`))}</td>`)}
        </tr>`,
      )}
    </table>
    <ul>${["wins", "loses", "battle", "peace"].map((word) => html`<li>${sign(word)} ${t(`animals.result.${word}`)}</li>`)}</ul>
  </details>`;
}

/** @param {Card | undefined} first */
function invitation(first) {
  return first
    ? [t("animals.book.pick_second", { card: first.phrase }), cardLabel(first)]
    : [t("animals.book.pick_first"), t("animals.book.pick_help")];
}

/** @param {string} kind @param {string | number} word */
function filterName(kind, word) {
  return t(`animals.${kind === "diet" ? "eater" : kind}.${word}`);
}

/** A name without case, accents or punctuation. @param {string} text */
function plain(text) {
  return text
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
}
