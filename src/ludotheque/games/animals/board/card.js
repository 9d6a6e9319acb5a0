/** The animal card, its back and its symbols. The width is the CSS variable `--card-width`. */

import { html, language, nothing, pictureUrl, t, useStyles } from "../../../shell/kit.js";

useStyles(new URL("colours.css", import.meta.url));
useStyles(new URL("card.css", import.meta.url));

/**
 * @typedef {{en: string, fr: string}} Bilingual
 * @typedef {object} Card
 * @property {string} id
 * @property {number} index Its place in the deck.
 * @property {Bilingual} name As printed: "Lion".
 * @property {Bilingual} phrase As a sentence's value: "the lion".
 * @property {string} picture
 * @property {number} power From 0 to 6.
 * @property {string[]} territories
 * @property {string[]} diets
 * @property {string} group
 * @property {number} weight_kg
 * @property {string} role
 * @typedef {"apart" | "peace" | "battle" | "wins" | "loses"} Meeting
 * @typedef {{cards: Card[], meetings: string[], encounters: Meeting[][]}} Deck What `deck_reference` sends.
 */

export const POWERS = [0, 1, 2, 3, 4, 5, 6];
export const TERRITORIES = ["desert", "savanna", "woodland", "forest"];
export const DIETS = ["meat", "insects", "plants"];
export const GROUPS = ["mammal", "bird", "reptile", "amphibian", "invertebrate"];
export const ROLES = ["scorpion", "scorpion-eater", "crocodile"];

/** @type {Record<string, Meeting>} */
const MEETINGS = { a: "apart", p: "peace", b: "battle", w: "wins", l: "loses" };

/** @param {Deck} deck @param {string} id */
export function cardById(deck, id) {
  return /** @type {Card} */ (deck.cards.find((card) => card.id === id));
}

/** @param {Card} card */
export function cardName(card) {
  return language() === "fr" ? card.name.fr : card.name.en;
}

/** @param {number} kilograms */
export function weightText(kilograms) {
  return kilograms < 1
    ? t("animals.weight.grams", { amount: Number((kilograms * 1000).toPrecision(6)) })
    : t("animals.weight.kilograms", { amount: kilograms });
}

/** Territories as a sentence's value: "in the desert and in the savanna". @param {string[]} territories */
export function places(territories) {
  return territories.map((territory) => t(`animals.in.${territory}`));
}

/** All that is printed on a card, for a screen reader. @param {Card} card */
export function cardLabel(card) {
  const label = t("animals.card.label", {
    name: cardName(card),
    power: t(`animals.power.${card.power}`),
    places: places(card.territories),
    diets: card.diets.map((diet) => t(`animals.diet.${diet}`)),
    group: t(`animals.group.${card.group}`),
    weight: weightText(card.weight_kg),
  });
  return card.role ? t("animals.card.role", { label, role: t(`animals.role.${card.role}`) }) : label;
}

/**
 * What the server says happens when two cards meet, where, and why. A winner is named first in `what` and `why`.
 * @param {Deck} deck @param {Card} card @param {Card} other
 */
export function meetingOf(deck, card, other) {
  const letter = deck.meetings[card.index][other.index];
  const meeting = MEETINGS[letter.toLowerCase()];
  const [first, second, kind] = meeting === "loses" ? [other, card, "wins"] : [card, other, meeting];
  const territories = card.territories.filter((territory) => other.territories.includes(territory));
  const byRole = !(letter in MEETINGS);
  return {
    meeting,
    territories,
    byRole,
    what: t(`animals.meeting.${kind}`, { card: first.phrase, other: second.phrase }),
    why: t(`animals.why.${byRole ? "scorpion" : kind}`, {
      places: places(territories),
      power: t(`animals.power.${first.power}`),
      other_power: t(`animals.power.${second.power}`),
    }),
  };
}

/**
 * The symbol of a territory, diet, group, role or meeting; or `weight`, `back`, `pile`, `power-0`…
 * It is `--sign-size` wide, and silent to a screen reader unless it has a label.
 * @param {string} word @param {string} [label]
 */
export function sign(word, label = "") {
  return html`<img class="animal-sign" src=${pictureUrl(`animals/sign-${word}`)} alt=${label} draggable="false">`;
}

/** A power as a row of stars or crowns. @param {number} power */
export function powerSign(power) {
  const [word, count] = power < 3 ? ["star", power + 1] : power < 6 ? ["red-crown", power - 2] : ["green-crown", 3];
  return html`<span class="animal-power" role="img" aria-label=${t(`animals.power.${power}`)}
    >${Array.from({ length: count }, () => sign(word))}</span>`;
}

/** @param {string} territory */
export const territorySign = (territory) => sign(territory, t(`animals.territory.${territory}`));

/** @param {string} diet */
export const dietSign = (diet) => sign(diet, t(`animals.eater.${diet}`));

/** @param {string} group */
export const groupSign = (group) => sign(group, t(`animals.group.${group}`));

/** @param {string} role */
export const roleSign = (role) => sign(role, t(`animals.role.${role}`));

/** @param {number} kilograms */
export function weightSign(kilograms) {
  return html`<span class="animal-weight">${sign("weight")}${weightText(kilograms)}</span>`;
}

/** The animal alone, as wide as its parent. Its name stands for a picture that it lacks. @param {Card} card */
export function cardPicture(card) {
  if (card.picture.startsWith("animals/sign-"))
    return html`<span class="animal-picture lettered" aria-hidden="true">
      <img src=${pictureUrl(card.picture)} alt="" draggable="false"><b>${cardName(card)}</b></span>`;
  const own = card.picture.startsWith("animals/") ? "" : "own";
  return html`<img class="animal-picture ${own}" src=${pictureUrl(card.picture)} alt="" draggable="false">`;
}

/**
 * Each word has its own place on every card, so that the place tells as much as the colour.
 * @param {string} kind @param {string[]} all @param {string[]} printed @param {string[]} lit
 */
function slots(kind, all, printed, lit) {
  return html`<span class="animal-slots animal-${kind}">${all.map((word) =>
    printed.includes(word)
      ? html`<span class="animal-slot ${lit.includes(word) ? "lit" : ""}">${sign(word)}</span>`
      : html`<span class="animal-slot empty"></span>`,
  )}</span>`;
}

/**
 * A card, face up. The wider it is, the more it shows. A `tile` is square: picture, power, territories and role.
 * `lit` names what to ring: territories, diets, "power", "group", "weight" or "role".
 * @param {Card} card @param {{tile?: boolean, lit?: string[], silent?: boolean}} [options]
 */
export function cardFace(card, { tile = false, lit = [], silent = false } = {}) {
  const ring = (/** @type {string} */ part) => (lit.includes(part) ? "lit" : "");
  const name = cardName(card);
  return html`<span class="animal-card ${tile ? "tile" : "tall"}" data-card=${card.id} data-power=${card.power}
    role=${silent ? nothing : "img"} aria-label=${silent ? nothing : cardLabel(card)}>
    <span class="animal-face" aria-hidden="true">
      <span class="animal-scene" data-ground=${card.territories[0]}>${cardPicture(card)}</span>
      <span class="animal-rank ${ring("power")}">${powerSign(card.power)}</span>
      ${card.role ? html`<span class="animal-role ${ring("role")}">${sign(card.role)}</span>` : nothing}
      ${slots("territories", TERRITORIES, card.territories, lit)}
      ${
        tile
          ? nothing
          : html`<span class="animal-name ${name.length > 14 ? "long" : ""}">${name}</span>
            ${slots("diets", DIETS, card.diets, lit)}
            <span class="animal-group ${ring("group")}">${sign(card.group)}</span>
            <span class="animal-mass ${ring("weight")}">${weightSign(card.weight_kg)}</span>`
      }
    </span>
  </span>`;
}

/** A card, face down. @param {{tile?: boolean, silent?: boolean}} [options] */
export function cardBack({ tile = false, silent = false } = {}) {
  return html`<span class="animal-card ${tile ? "tile" : "tall"}"
    role=${silent ? nothing : "img"} aria-label=${silent ? nothing : t("animals.card.back")}>
    <span class="animal-back">${sign("emblem")}</span>
  </span>`;
}
