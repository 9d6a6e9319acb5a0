/** The puzzles in the grown-ups' corner: sheets to print, and how far a player has come. */

/** @import { GameEntry, Player } from "../types.js" */
/** @import { PuzzleEntry } from "../protocol.js" */
import { request } from "../api.js";
import { hasFeature } from "../features.js";
import { games } from "../games.js";
import { setting, tiles } from "../pages/controls.js";
import { picture, useStyles } from "../pictures.js";
import { printButtons } from "../printing/buttons.js";
import { t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";
import { PuzzleProgress } from "./progress.js";

useStyles(new URL("puzzles.css", import.meta.url));

/** @returns {Promise<Map<string, PuzzleEntry[]>>} By game. */
async function loadSets() {
  const ids = games.filter((game) => game.puzzles).map(({ id }) => id);
  const outlines = await Promise.all(ids.map((id) => request("GET", `/puzzles/${id}`)));
  return new Map(ids.map((id, index) => [id, outlines[index].puzzles]));
}

/**
 * Draws a line for a game's card on a player's page.
 * @param {Player} player
 */
export async function puzzleLines(player) {
  const sets = await loadSets();
  return (/** @type {GameEntry} */ game) => {
    const puzzles = sets.get(game.id);
    if (!puzzles) return nothing;
    const progress = new PuzzleProgress(game.id, puzzles, (name) => player.settings[name]);
    const values = { solved: progress.solved(), total: puzzles.length, level: progress.level };
    return html`<p data-puzzles>${picture("shell/puzzle")}${t("puzzles.progress", values)}</p>`;
  };
}

/** Draws the section in which a sheet is chosen. An edition that makes no PDFs has only the sheet of all levels. */
export async function puzzleSheets() {
  const sets = await loadSets();
  let [game] = sets.keys();
  const prints = game && (await request("GET", `/games/${game}/printouts`)).printouts.length;
  let level = 0;
  /** @param {string} id */
  const pickGame = (id) => {
    [game, level] = [id, 0];
  };
  /** @param {number} number */
  const pickLevel = (number) => {
    level = number;
  };
  return () => {
    if (!prints) return nothing;
    /** @type {[string, unknown][]} */
    const titles = [...sets.keys()].map((id) => [id, t(`${id}.title`)]);
    /** @type {[number, unknown][]} */
    const levels = [...new Set(sets.get(game)?.map((puzzle) => puzzle.level))].map((number) => [number, number]);
    const [gameLabel, levelLabel] = [t("puzzles.sheet.game"), t("puzzles.sheet.level")];
    const levelTiles = tiles(
      "sheet-level",
      levelLabel,
      [[0, t("puzzles.sheet.all_levels")], ...levels],
      level,
      pickLevel,
    );
    return html`<section class="puzzle-sheets">
      <h2>${t("puzzles.sheet.heading")}</h2>
      <p>${t("puzzles.sheet.help")}</p>
      ${setting(gameLabel, "", tiles("sheet-game", gameLabel, titles, game, pickGame))}
      ${hasFeature("own_pdfs") ? setting(levelLabel, "", levelTiles) : nothing}
      ${printButtons(game, {}, ["puzzles"], level)}
    </section>`;
  };
}
