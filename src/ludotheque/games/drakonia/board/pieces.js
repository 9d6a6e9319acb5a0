/** The pieces in the box, and their names: heroes, cards and card backs. */

import {
  capitalised,
  classMap,
  hasSentence,
  html,
  nothing,
  picture,
  pictureUrl,
  t,
  useStyles,
} from "../../../shell/kit.js";

useStyles(new URL("colours.css", import.meta.url));
useStyles(new URL("pieces.css", import.meta.url));

/** @typedef {{id: string, seat: number, class: string, space: number, wounded?: boolean, mage?: string | null}} Hero */
/** @typedef {{class: string, targets: {effect: string, class: string}[]}} Face */
/** @typedef {{points: number[], peoples: string[], limit: number, rounds: number, cards: Record<string, Face>}} Reference */
/** @typedef {{heroes: Hero[], scores: number[], winners: number[] | null, verdict: string | null}} Result */
/** @typedef {{card: string, lacks: "hero" | number | null}} Held */

/**
 * What `DrakoniaPresenter.scene` gives.
 * @typedef {object} Scene
 * @property {Hero[]} heroes
 * @property {number[]} scores
 * @property {Record<string, number>[]} reserves
 * @property {Held[]} hand
 * @property {string[][]} backs
 * @property {Record<string, number>} piles
 * @property {Record<string, string[]>} discards
 * @property {number} round
 * @property {string} step
 * @property {number} owed
 * @property {{card: string, actor: string | null, chosen: string[], result: Result | null} | null} play
 * @property {string | null} obvious
 */

export const CLASSES = ["warrior", "mage", "thief", "priest"];

/**
 * Each people has a shape as well as a colour.
 * @type {Record<string, {colour: string, shape: string}>}
 */
const LOOKS = {
  blue: { colour: "var(--drakonia-blue)", shape: "M20 1a19 19 0 1 0 0 38 19 19 0 0 0 0-38z" },
  black: { colour: "var(--drakonia-black)", shape: "M2 2h36v36H2z" },
  red: { colour: "var(--drakonia-red)", shape: "M2 2h36v17c0 11-9 17-18 20.5C11 36 2 30 2 19z" },
  violet: { colour: "var(--drakonia-violet)", shape: "M10 2h20l9.5 18L30 38H10L.5 20z" },
  green: { colour: "var(--drakonia-green)", shape: "M2 38V20C2 8 8 2 20 2h18v18c0 12-6 18-18 18z" },
  yellow: { colour: "var(--drakonia-yellow)", shape: "M20 0l6 6h8v8l6 6-6 6v8h-8l-6 6-6-6H6v-8l-6-6 6-6V6h8z" },
};

/**
 * A people from a user's file borrows a look that nobody else at the table has.
 * @param {Reference} reference
 * @param {number} seat
 */
function lookOf({ peoples }, seat) {
  const known = Object.keys(LOOKS);
  const spare = known.filter((name) => !peoples.includes(name));
  const strangers = peoples.filter((name) => !known.includes(name));
  return LOOKS[known.includes(peoples[seat]) ? peoples[seat] : spare[strangers.indexOf(peoples[seat])]];
}

/**
 * @param {string} key
 * @param {Record<string, import("../../../shell/types.js").Value>} [values]
 */
export function say(key, values) {
  return t(`drakonia.${key}`, values);
}

/** @param {string} name */
export function sign(name) {
  return picture(`drakonia/${name}`);
}

/**
 * @param {Reference} reference
 * @param {number} seat
 */
export function peopleName({ peoples }, seat) {
  return hasSentence(`drakonia.people.${peoples[seat]}`) ? say(`people.${peoples[seat]}`) : peoples[seat];
}

/**
 * @param {Reference} reference
 * @param {{seat: number, class: string}} hero
 */
export function heroName(reference, hero) {
  return say("hero", { klass: say(`class.${hero.class}`), people: peopleName(reference, hero.seat) });
}

/** @param {Face["targets"][number]} target */
export function wanted(target) {
  return say(`wanted.${target.effect}`, { hero: say(`a.${target.class}`) });
}

/** @param {Face} face */
export function cardName(face) {
  return say("board.card", { klass: say(`class.${face.class}`), effects: face.targets.map(wanted) });
}

/**
 * A people's emblem, with a hero's portrait on it if a class is given.
 * @param {Reference} reference
 * @param {number} seat
 * @param {string} [klass]
 */
export function emblem(reference, seat, klass) {
  const { colour, shape } = lookOf(reference, seat);
  return html`<svg class="dk-emblem" viewBox="-1.5 -1.5 43 43" aria-hidden="true">
    <path d=${shape} fill=${colour} />
    <image href=${klass ? pictureUrl(`drakonia/${klass}`) : nothing} x="6" y="5.5" width="28" height="28" />
  </svg>`;
}

/**
 * A hero with its marks. A mage and the hero that it hides wear the same number.
 * @param {Reference} reference
 * @param {Hero} hero
 * @param {boolean} [hiding]
 */
export function token(reference, hero, hiding = false) {
  const spell = hero.mage ?? (hiding ? hero.id : "");
  return html`<span class=${classMap({ "dk-token": true, wounded: Boolean(hero.wounded), hidden: Boolean(hero.mage) })}>
    ${emblem(reference, hero.seat, hero.class)}
    ${hero.wounded ? html`<span class="dk-wound">${sign("wound")}</span>` : nothing}
    ${spell ? html`<span class="dk-spell">${sign(hero.mage ? "hide" : "spell")}<b>${spell.slice(1)}</b></span>` : nothing}
  </span>`;
}

/**
 * A card's face: who plays it, then a line for each target.
 * @param {Face} face
 * @param {{lacks?: Held["lacks"], line?: "hero" | number}} [marks] What is missing, and what is being chosen.
 */
export function cardFace(face, { lacks, line } = {}) {
  const marks = (/** @type {"hero" | number} */ part) => classMap({ lacking: part === lacks, current: part === line });
  return html`<span class="dk-card" data-class=${face.class}>
    <span class=${marks("hero")}>${sign(face.class)}<b>${capitalised(say(`class.${face.class}`))}</b></span>
    ${face.targets.map((target, n) => html`<span class=${marks(n)}>${sign(target.class)}${sign(target.effect)}</span>`)}
  </span>`;
}

/** @param {string} klass */
export function cardBack(klass) {
  return html`<span class="dk-back" data-class=${klass}>${sign(klass)}</span>`;
}
