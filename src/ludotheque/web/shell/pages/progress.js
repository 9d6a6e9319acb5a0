/** The page of one player's progress, in the grown-ups' corner. */

/** @import { GameProgress } from "../players/progress.js" */
/** @import { GameEntry, Page, Player } from "../types.js" */
import { Refusal } from "../api.js";
import { games } from "../games.js";
import { pageUrl } from "../navigation.js";
import { opponentName, opponentPicture } from "../opponents.js";
import { icon, picture } from "../pictures.js";
import { hasOpponents, loadProgress } from "../players/progress.js";
import { facePicture, playerName, players } from "../players/store.js";
import { puzzleLines } from "../puzzles/grown-ups.js";
import { t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";
import { tableLists } from "./table-list.js";
import { NAME, topBar } from "./top-bar.js";

/**
 * @param {string} id
 * @returns {Promise<Page>}
 */
export async function progressPage(id) {
  const player = players().find((player) => player.id === id);
  if (!player) throw new Refusal("not_found", { key: "web.no_page" });
  const [progress, lists, puzzleLine] = await Promise.all([loadProgress(id), tableLists(id), puzzleLines(player)]);
  return {
    title: () => `${playerName(player)} · ${t("web.progress.title")} · ${NAME}`,
    render: () => html`${topBar(t("web.progress.title"))}
      <main class="corner">
        <div class="player-heading">
          <a class="button round" href=${pageUrl("/grown-ups")} aria-label=${t("web.corner.title")}>${icon("previous")}</a>
          ${facePicture(player.face)}
          <h2>${playerName(player)}</h2>
        </div>
        <ul class="cards">${games.map((game) => gameCard(player, game, progress[game.id], puzzleLine(game)))}</ul>
        ${lists()}
      </main>`,
  };
}

/**
 * @param {Player} player
 * @param {GameEntry} game
 * @param {GameProgress} progress
 * @param {unknown} puzzles
 */
function gameCard(player, game, progress, puzzles) {
  const { played, beaten, next } = progress;
  const lesson = player.settings[`lesson.${game.id}`];
  const counts = /** @type {const} */ (["played", "won", "drawn", "lost"]);
  /** @param {string} level */
  const rung = (level) => {
    const won = beaten.includes(level);
    const name = won ? t("web.progress.beaten", { opponent: opponentName(level) }) : opponentName(level);
    return html`<li class="${won ? "beaten" : ""} ${level === next ? "next" : ""}" title=${name}>
      ${opponentPicture(level, name)}${won ? picture("shell/star") : nothing}
    </li>`;
  };
  return html`<li data-progress=${game.id}>
    <h3>${picture(`${game.id}/cover`)}${t(`${game.id}.title`)}</h3>
    ${
      played
        ? html`<dl>${counts.map((name) => html`<div><dt>${t(`web.progress.${name}`)}</dt><dd>${progress[name]}</dd></div>`)}</dl>`
        : html`<p>${t("web.progress.none")}</p>`
    }
    ${
      next && hasOpponents(game)
        ? html`<ol class="ladder-steps">${game.ladder.map(rung)}</ol>
            <p>${t("web.progress.next_named", { opponent: opponentName(next) })}</p>`
        : nothing
    }
    ${
      lesson === "done" || lesson === "begun"
        ? html`<p>${picture(lesson === "done" ? "shell/star" : "shell/point")}${t(`web.progress.lesson.${lesson}`)}</p>`
        : nothing
    }
    ${puzzles}
  </li>`;
}
