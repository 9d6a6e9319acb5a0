/** The grid of cards, drawn as the Ark's deck, and the marks between neighbours. */

import { html, picture, useStyles } from "../../../shell/kit.js";

useStyles(new URL("board.css", import.meta.url));

/**
 * @typedef {object} Link What the server says of two neighbours. Places count row by row from 0.
 * @property {"wins" | "battle" | "truce" | "calmed" | "meal"} kind
 * @property {number} first The one that wins, if one does.
 * @property {number} second
 * @property {import("../../../shell/kit.js").Text | null} [note]
 */

/** The first row of the half that stands on the right when the Ark is folded. */
const FOLD = 5;

export const LINK_PICTURES = {
  wins: "ark/beats",
  battle: "ark/clash",
  truce: "ark/truce",
  calmed: "animals/sign-peace",
  meal: "ark/meal",
};

/** @param {Link} link */
export function isConflict({ kind }) {
  return kind === "wins" || kind === "battle";
}

/**
 * The style that puts something at a column and a row, which board.css moves when the Ark is turned or folded.
 * @param {number} x
 * @param {number} y
 */
function at(x, y) {
  return `--x: ${x}; --y: ${y}; --half: ${Number(y >= FOLD)}`;
}

/**
 * @param {number} place
 * @param {number} columns
 */
export function placed(place, columns) {
  return at(place % columns, Math.floor(place / columns));
}

/**
 * The style that puts a mark half way between its two cards, pointing from the first to the second.
 * @param {Link} link
 * @param {number} columns
 */
export function between({ first, second }, columns) {
  const [x, otherX] = [first, second].map((place) => place % columns);
  const [y, otherY] = [first, second].map((place) => Math.floor(place / columns));
  return `${at((x + otherX) / 2, (y + otherY) / 2)}; --turn: ${Math.atan2(otherY - y, otherX - x)}rad`;
}

/** @param {Link} link */
export function mark(link) {
  return picture(LINK_PICTURES[link.kind]);
}

/**
 * The planks that join the neighbours that count.
 * @param {string} mode
 * @param {number} columns
 * @param {number} rows
 */
export function gangways(mode, columns, rows) {
  const across = Array.from({ length: rows }, (_, y) => `${at(0, y)}; --to-x: ${columns - 1}; --to-y: 0`);
  const along = Array.from({ length: columns }, (_, x) => `${at(x, 0)}; --to-x: 0; --to-y: ${rows - 1}`);
  const styles = [...(mode === "columns" ? [] : across), ...(mode === "rows" ? [] : along)];
  return styles.map((style) => html`<span class="gangway" .style=${style}></span>`);
}

/**
 * @param {number} columns
 * @param {number} rows
 * @param {...unknown} contents Gangways, then what has the class `cell`, then what has the class `mark`.
 */
export function grid(columns, rows, ...contents) {
  return html`<div class="hull" .style=${`--columns: ${columns}; --rows: ${rows}`}><div class="hold">${contents}</div></div>`;
}

/**
 * Whether the Ark lies on its side, with its columns running from left to right.
 * @param {Element | null} hull
 */
export function isTurned(hull) {
  return hull !== null && getComputedStyle(hull).getPropertyValue("--turned").trim() === "1";
}
