/** The grid of cards, drawn as the Ark's deck, and the marks between neighbours. */

import { html, picture, useStyles } from "/shell/kit.js";

useStyles(new URL("board.css", import.meta.url));

/**
 * @typedef {object} Link What the server says of two neighbours. Places count row by row from 0.
 * @property {"wins" | "battle" | "truce" | "calmed" | "meal"} kind
 * @property {number} first The one that wins, if one does.
 * @property {number} second
 * @property {import("/shell/kit.js").Text | null} [note]
 */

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
 * The style that puts a mark half way between its two cards, pointing from the first to the second.
 * @param {Link} link
 * @param {number} columns
 */
export function between({ kind, first, second }, columns) {
  const [x, otherX] = [first, second].map((place) => place % columns);
  const [y, otherY] = [first, second].map((place) => Math.floor(place / columns));
  const turn = kind === "wins" ? Math.atan2(otherY - y, otherX - x) : 0;
  return `--x: ${(x + otherX) / 2}; --y: ${(y + otherY) / 2}; --turn: ${turn}rad`;
}

/** @param {Link} link */
export function mark(link) {
  return picture(LINK_PICTURES[link.kind]);
}

/**
 * @param {number} columns
 * @param {unknown} cells An element of class `cells`, with a child for each card.
 * @param {unknown} marks An element of class `marks`, with a child of class `mark` for each link.
 */
export function grid(columns, cells, marks) {
  return html`<div class="hull" .style=${`--columns: ${columns}`}><div class="hold">${cells}${marks}</div></div>`;
}
