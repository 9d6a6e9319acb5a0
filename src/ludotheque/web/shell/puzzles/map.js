/** The map of a game's puzzles: its levels, with the stars earned in each. */

/** @import { GameEntry, Page } from "../types.js" */
/** @import { PuzzleEntry, PuzzleOutline } from "../protocol.js" */
import { request } from "../api.js";
import { oneAtATime } from "../double-tap.js";
import { navigate, pageUrl } from "../navigation.js";
import { NAME, topBar } from "../pages/top-bar.js";
import { icon, picture, pictureRow, stylesLoaded, useStyles } from "../pictures.js";
import { currentPlayer, facePicture } from "../players/store.js";
import { redraw } from "../render.js";
import { t, words } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";
import { mistakesIn } from "./mistakes.js";
import { PuzzleProgress, STARS } from "./progress.js";
import { starRow, starsName } from "./stars.js";

useStyles(new URL("puzzles.css", import.meta.url));

/**
 * @param {GameEntry} game
 * @returns {Promise<Page>}
 */
export async function mapPage(game) {
  const [outline] = await Promise.all([request("GET", `/puzzles/${game.id}`), stylesLoaded()]);
  return new MapPage(game, outline);
}

class MapPage {
  /**
   * @param {GameEntry} game
   * @param {PuzzleOutline} outline
   */
  constructor(game, { themes, puzzles }) {
    this.game = game;
    this.themes = themes;
    this.progress = new PuzzleProgress(game.id, puzzles);
    /** The level whose puzzles are shown, or 0. */
    this.open = this.progress.next()?.level ?? 0;
  }

  title() {
    return `${t("puzzles.title")} · ${t(`${this.game.id}.title`)} · ${NAME}`;
  }

  /** @param {string} query */
  #opener(query) {
    return oneAtATime(() => navigate(`/game/${this.game.id}/puzzle${query}`));
  }

  render() {
    const { game, progress } = this;
    const counts = { solved: progress.solved(), total: progress.puzzles.length };
    return html`${topBar(t(`${game.id}.title`))}
      <main class="puzzle-map" data-game=${game.id}>
        <header>
          ${picture(`${game.id}/cover`)}
          <div><h2>${t("puzzles.title")}</h2><p>${t("puzzles.solved_of", counts)}</p></div>
          ${
            progress.next()
              ? html`<a class="button primary large" data-do="play" href=${pageUrl(`/game/${game.id}/puzzle`)}>${icon("play")} ${t("puzzles.play")}</a>`
              : picture("shell/trophy")
          }
        </header>
        ${this.#mistakes()}
        <ol>${Array.from({ length: progress.lastLevel }, (_, index) => this.#level(index + 1))}</ol>
      </main>`;
  }

  #mistakes() {
    const waiting = mistakesIn(this.game.id);
    if (!waiting.length) return nothing;
    const tile = (/** @type {unknown} */ _, /** @type {number} */ index) => html`<li>
      <button class="bare" @click=${this.#opener(`?mistake=${index + 1}`)} aria-label=${t("puzzles.mistake.number", { number: index + 1 })}>
        ${picture("shell/eyes")}<b>${index + 1}</b>
      </button>
    </li>`;
    return html`<section class="puzzle-mistakes">
      <h3>${picture("shell/hard")}${t("puzzles.mistake.title")}</h3>
      <ol class="puzzle-tiles" data-arrows>${waiting.map(tile)}</ol>
    </section>`;
  }

  /** @param {number} level */
  #level(level) {
    const { progress } = this;
    const puzzles = progress.puzzles.filter((puzzle) => puzzle.level === level);
    const themes = [...new Set(puzzles.map(({ theme }) => theme))].map((theme) => this.themes[theme]);
    const stars = puzzles.reduce((sum, { id }) => sum + progress.stars(id), 0);
    const [open, own, player] = [level === this.open, level === progress.level, currentPlayer()];
    const toggle = () => {
      this.open = open ? 0 : level;
      redraw();
    };
    const marker = html`<span class="puzzle-marker" role="img" aria-label=${t("puzzles.your_level")}>
      ${player ? facePicture(player.face) : picture("shell/flag")}
    </span>`;
    return html`<li class=${own ? "own" : ""} data-level=${level}>
      <button class="bare puzzle-level" aria-expanded=${open} @click=${toggle}>
        <span class="puzzle-disc"><span aria-hidden="true">${level}</span>${own ? marker : nothing}</span>
        <span class="puzzle-themes">
          <span class="unseen">${t("puzzles.level", { level })}</span>
          ${pictureRow([...new Set(themes.map(({ pictures }) => pictures[0]))].slice(0, 5))}
          <span>${themes.map(words).join(" · ")}</span>
        </span>
        <span class="puzzle-count" role="img" aria-label=${t("puzzles.stars", { count: stars })}>
          ${picture("shell/star")}<span><b>${stars}</b>/${STARS * puzzles.length}</span>
        </span>
      </button>
      ${open ? html`<ol class="puzzle-tiles" data-arrows>${puzzles.map((it, index) => this.#tile(it, index + 1))}</ol>` : nothing}
    </li>`;
  }

  /**
   * @param {PuzzleEntry} puzzle
   * @param {number} number
   */
  #tile({ id, theme }, number) {
    const [stars, title] = [this.progress.stars(id), this.themes[theme]];
    const label = `${t("puzzles.number", { number, theme: title })}, ${starsName(stars)}`;
    return html`<li><button class="bare ${stars ? "solved" : ""}" data-puzzle=${id} @click=${this.#opener(`?id=${id}`)}
      aria-label=${label} title=${label}>${picture(title.pictures[0])}<b>${number}</b>${starRow(stars)}</button></li>`;
  }
}
