/** The ways into the puzzles, none of which asks the server anything. */

/** @import { GameEntry } from "../types.js" */
import { games } from "../games.js";
import { pageUrl } from "../navigation.js";
import { picture } from "../pictures.js";
import { t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";
import { dailyGame, dayNumber, isDailySolved } from "./daily.js";

/** @param {GameEntry} game */
export function puzzlesLink(game) {
  if (!game.puzzles) return nothing;
  return html`<a class="button" data-do="puzzles" href=${pageUrl(`/game/${game.id}/puzzles`)}>
    ${picture("shell/puzzle")} ${t("puzzles.title")}
  </a>`;
}

/**
 * For a game's cover.
 * @param {GameEntry} game
 */
export function puzzlesBadge(game) {
  if (!game.puzzles) return nothing;
  const label = t("puzzles.named", { game: t(`${game.id}.title`) });
  return html`<a class="button round puzzles-badge" data-puzzles=${game.id} href=${pageUrl(`/game/${game.id}/puzzles`)}
    title=${label}>${picture("shell/puzzle", label)}</a>`;
}

export function dailyLink() {
  const day = dayNumber();
  const { game } = dailyGame(games, day);
  if (!game) return nothing;
  const solved = isDailySolved(day);
  const label = t(solved ? "puzzles.daily_done" : "puzzles.daily_named", { game: t(`${game.id}.title`) });
  return html`<a class="button puzzles-daily" data-do="daily-puzzle" href=${pageUrl(`/game/${game.id}/puzzle?daily`)}
    aria-label=${label} title=${label}>
    ${picture(`${game.id}/cover`)}<span>${t("puzzles.daily")}</span>${picture(solved ? "shell/star" : "shell/puzzle")}
  </a>`;
}
