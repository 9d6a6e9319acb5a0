/** The covers from which a room's host picks a game, for the evening or for a tournament. */

/** @import { Setup } from "../pages/setup.js" */
/** @import { BoardModule, GameEntry } from "../types.js" */
import { oneAtATime } from "../double-tap.js";
import { loadBoard } from "../games.js";
import { playerRange } from "../pages/setup.js";
import { icon, picture } from "../pictures.js";
import { openDialog } from "../render.js";
import { t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @param {string} title Its sentence's key.
 * @param {GameEntry[]} games
 * @param {(game: GameEntry, board: BoardModule) => Setup} newSetup What a tap opens.
 * @param {(game: GameEntry) => unknown} [mark] Shown over a cover.
 */
export function openGamePicker(title, games, newSetup, mark = () => nothing) {
  /** @param {GameEntry} game */
  const pick = async (game) => {
    const setup = newSetup(game, await loadBoard(game.id));
    await setup.load();
    openDialog({ title: () => t(`${game.id}.title`), kind: "setup", body: () => setup.render() });
  };
  /** @param {GameEntry} game */
  const cover = (game) => html`<li>
    <button class="box" data-game=${game.id} @click=${oneAtATime(() => pick(game))}>
      ${picture(`${game.id}/cover`)}<b>${t(`${game.id}.title`)}</b>
      <span class="facts">
        <span>${icon("people")}${playerRange(game)}</span>
        <span>${icon("clock")}${t("web.shelf.minutes", { minutes: game.minutes })}</span>
      </span>
      ${mark(game)}
    </button>
  </li>`;
  openDialog({
    title: () => t(title),
    kind: "wide room-games",
    body: () => html`<div class="dialog-body"><ul class="game-list">${games.map(cover)}</ul></div>`,
  });
}
