/** A player's progress in each game, in pictures: their wins, and their place on the ladder of opponents. */

/** @import { GameEntry } from "../types.js" */
import { request } from "../api.js";
import { opponentName, opponentPicture } from "../opponents.js";
import { picture } from "../pictures.js";
import { t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @typedef {import("../protocol.js").GameProgress} GameProgress */
/** @typedef {Record<string, GameProgress>} Progress By game. */

/**
 * @param {string} id
 * @returns {Promise<Progress>}
 */
export async function loadProgress(id) {
  return (await request("GET", `/players/${id}/progress`)).games;
}

/** @param {GameEntry} game */
export function hasOpponents(game) {
  return game.players.some((count) => count > 1);
}

/**
 * For a game's cover: the next opponent, a step of the ladder for each rung, and the wins.
 * @param {GameEntry} game
 * @param {GameProgress} progress
 */
export function progressBadges(game, { won, beaten, next }) {
  const step = (/** @type {string} */ level) => (beaten.includes(level) ? "beaten" : level === next ? "next" : "");
  return html`<span class="progress">
    ${
      next && hasOpponents(game)
        ? html`<span class="next-opponent" data-next=${next} role="img"
            aria-label=${t("web.progress.next_named", { opponent: opponentName(next) })}>
            ${opponentPicture(next)}
            <span class="rungs">${game.ladder.map((level) => html`<i class=${step(level)}></i>`)}</span>
          </span>`
        : nothing
    }
    ${
      won
        ? html`<span class="wins" role="img" aria-label=${t("web.progress.wins", { count: won })}>
            ${picture("shell/trophy")}${won}
          </span>`
        : nothing
    }
  </span>`;
}
