/** The row of stars that a puzzle has earned. */

import { picture } from "../pictures.js";
import { t } from "../sentences.js";
import { html } from "../vendor/lit-html.js";
import { STARS } from "./progress.js";

/** @param {number} count */
export function starsName(count) {
  return count ? t("puzzles.stars", { count }) : t("puzzles.unsolved");
}

/** @param {number} count */
export function starRow(count) {
  const star = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    html`<span class=${index < count ? "earned" : ""}>${picture("shell/star")}</span>`;
  return html`<span class="puzzle-stars" role="img" aria-label=${starsName(count)} data-stars=${count}>
    ${Array.from({ length: STARS }, star)}
  </span>`;
}
