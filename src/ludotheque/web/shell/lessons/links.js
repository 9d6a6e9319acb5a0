/** Links to the lessons, and the progress that is kept for each. */

import { request } from "../api.js";
import { pageUrl } from "../navigation.js";
import { icon, picture } from "../pictures.js";
import { recall, remember } from "../preferences.js";
import { t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * The games that have a lesson.
 * @type {string[]}
 */
let gamesWithLesson = [];

export async function loadLessons() {
  gamesWithLesson = (await request("GET", "/lessons")).games;
}

/** @param {string} id */
function progressOf(id) {
  return recall(`lesson.${id}`, "");
}

/**
 * @param {string} id
 * @param {"begun" | "done"} progress
 */
export function noteProgress(id, progress) {
  if (progressOf(id) !== "done") remember(`lesson.${id}`, progress);
}

/** @param {string} id */
export function lessonLink(id) {
  if (!gamesWithLesson.includes(id)) return nothing;
  return html`<a class="button" data-do="lesson" href=${pageUrl(`/game/${id}/lesson`)}>
    ${picture("shell/point")} ${t("lessons.learn")}
  </a>`;
}

/**
 * For a game's set-up: an invitation until the game has been played or its lesson opened, and then a plain link.
 * @param {string} id
 */
export function lessonOffer(id) {
  if (!gamesWithLesson.includes(id)) return nothing;
  if (progressOf(id) || recall(`setup.${id}`, null)) return html`<p class="lesson-link">${lessonLink(id)}</p>`;
  return html`<a class="lesson-offer" data-do="lesson" href=${pageUrl(`/game/${id}/lesson`)}>
    ${picture("shell/point")}<span><b>${t("lessons.offer")}</b> ${t("lessons.offer_help")}</span>${icon("next")}
  </a>`;
}

/**
 * For a game's cover: the way into its lesson, which turns into a star once that is finished.
 * @param {string} id
 */
export function lessonBadge(id) {
  if (!gamesWithLesson.includes(id)) return nothing;
  const done = progressOf(id) === "done";
  const label = t(done ? "lessons.badge_done" : "lessons.badge", { game: t(`${id}.title`) });
  return html`<a class="button round lesson-badge ${done ? "done" : ""}" data-lesson=${id} href=${pageUrl(`/game/${id}/lesson`)}
    title=${label}>${picture(done ? "shell/star" : "shell/point", label)}</a>`;
}
