/** The page of one puzzle: its goal over the game's own board, and what solving it earns. */

/** @import { BoardModule, GameEntry, Page, Text } from "../types.js" */
/** @import { PuzzleEntry, PuzzleSetup } from "../protocol.js" */
/** @import { Mistake } from "./mistakes.js" */
import { Refusal, request } from "../api.js";
import { action } from "../coach/widgets.js";
import { oneAtATime } from "../double-tap.js";
import { games, loadBoard } from "../games.js";
import { here, navigate, pageUrl, replaceAddress } from "../navigation.js";
import { NAME, topBar } from "../pages/top-bar.js";
import { icon, pictureRow, useStyles } from "../pictures.js";
import { redraw, saying } from "../render.js";
import { t, words } from "../sentences.js";
import { hush, playSound, speak } from "../sound.js";
import { drawer, drawerButton } from "../table/drawer.js";
import { muteButton } from "../table/mute.js";
import { seatsPanel } from "../table/panels.js";
import { skipOnTap } from "../table/skipping.js";
import { classMap, html, keyed, nothing } from "../vendor/lit-html.js";
import { dailyGame, dailyPuzzle, dayNumber, noteDailySolved } from "./daily.js";
import { mapPage } from "./map.js";
import { forgetMistake, keepMistake, mistakesIn } from "./mistakes.js";
import { PuzzleProgress } from "./progress.js";
import { PuzzleRunner } from "./runner.js";
import { starRow, starsName } from "./stars.js";
import "../lessons/pointer.js";

useStyles(new URL("puzzles.css", import.meta.url));

/** @typedef {{entry?: PuzzleEntry, mistake?: Mistake, day?: number}} Choice One of the set, or a player's own mistake. */

/** After so many puzzles of the set, one of the player's mistakes comes back. */
const BETWEEN_MISTAKES = 3;
const UNREADABLE = ["bad_input", "illegal_move", "malformed_move"];
let sinceMistake = 0;

/**
 * @param {GameEntry} game
 * @returns {Promise<Page>}
 */
export async function puzzlePage(game) {
  const query = here().searchParams;
  const [module, { puzzles }] = await Promise.all([loadBoard(game.id), request("GET", `/puzzles/${game.id}`)]);
  const progress = new PuzzleProgress(game.id, puzzles);
  const choice = chosen(query, game, progress);
  const puzzle = choice.mistake ?? choice.entry?.id;
  if (!puzzle) return mapPage(game);
  const setup = await request("POST", `/puzzles/${game.id}/start`, { puzzle }).catch((error) => {
    // A mistake that the rules cannot read would otherwise stay first in the queue for ever.
    if (choice.mistake && UNREADABLE.includes(error.code)) forgetMistake(game.id, choice.mistake);
    throw error;
  });
  return new PuzzlePage(game, module, progress, choice, puzzle, setup);
}

/**
 * The puzzle that an address asks for, or else the player's next.
 * @param {URLSearchParams} query
 * @param {GameEntry} game
 * @param {PuzzleProgress} progress
 * @returns {Choice}
 */
function chosen(query, game, progress) {
  const [id, day] = [query.get("id"), dayNumber()];
  const daily = dailyGame(games, day);
  if (query.has("daily")) {
    const entry = dailyPuzzle(progress.puzzles, daily.turn);
    return daily.game?.id === game.id ? { entry, day } : { entry };
  }
  const mistake = mistakesIn(game.id)[Number(query.get("mistake")) - 1];
  if (mistake) return { mistake };
  const entry = id ? progress.puzzles.find((puzzle) => puzzle.id === id) : progress.next();
  if (id && !entry)
    throw new Refusal("not_found", { key: "puzzles.refusal.unknown", values: { value: id.slice(0, 40) } });
  return { entry };
}

class PuzzlePage {
  /**
   * What solving it has brought, beside its stars.
   * @type {Text[]}
   */
  #rewards = [];
  #stopSkipping = () => {};

  /**
   * @param {GameEntry} game
   * @param {BoardModule} module
   * @param {PuzzleProgress} progress
   * @param {Choice} choice
   * @param {string | Mistake} puzzle
   * @param {PuzzleSetup} setup
   */
  constructor(game, module, progress, choice, puzzle, setup) {
    this.game = game;
    this.progress = progress;
    this.choice = choice;
    this.runner = new PuzzleRunner(game, module, puzzle, setup, {
      wrong: () => this.#noteWrong(),
      solved: () => this.#noteSolved(),
      settled: () => this.#announce(),
    });
  }

  enter() {
    const { entry, day } = this.choice;
    if (entry && !day) replaceAddress(`/game/${this.game.id}/puzzle?id=${entry.id}`);
    this.#stopSkipping = skipOnTap(this.runner.standalone.client);
    /** @type {HTMLElement | null} */ (document.querySelector(".puzzle .guide"))?.focus();
    speak(words(this.runner.setup.goal));
  }

  leave() {
    this.#stopSkipping();
    this.runner.leave();
    hush();
  }

  title() {
    return `${t("puzzles.title")} · ${t(`${this.game.id}.title`)} · ${NAME}`;
  }

  #noteWrong() {
    const { entry } = this.choice;
    if (entry && this.runner.failures === 1) this.progress.noteFailed(entry);
  }

  #noteSolved() {
    const { game, progress, runner } = this;
    const { entry, mistake, day } = this.choice;
    const unaided = !runner.hints && !runner.failures;
    if (mistake) (unaided ? forgetMistake : keepMistake)(game.id, mistake);
    if (day) noteDailySolved(day);
    if (!entry) return;
    const [level, best] = [progress.level, progress.best(entry.id)];
    const moves = runner.setup.par && !runner.hints ? runner.played.length : undefined;
    progress.noteSolved(entry, { stars: runner.stars, unaided, moves });
    if (progress.level > level)
      this.#rewards.push({
        key: "puzzles.news.level_up",
        values: { level: progress.level },
        pictures: ["shell/crown"],
      });
    if (best) {
      const key = progress.best(entry.id) < best ? "puzzles.news.new_best" : "puzzles.news.best";
      this.#rewards.push({ key, values: { count: best }, pictures: ["shell/trophy"] });
    }
  }

  #announce() {
    const { phase, stars, setup } = this.runner;
    redraw();
    if (phase === "turn" && setup.par) return;
    const extras = phase === "solved" ? [starsName(stars), ...this.#rewards.map(words)] : [];
    speak([words(this.#headline()), ...extras].join(" "), { patient: true });
    if (phase === "turn") return;
    playSound(phase === "solved" ? "win" : "no");
    /** @type {HTMLElement | null} */ (document.querySelector(".puzzle .onward"))?.focus();
  }

  #next() {
    const { game, progress, runner } = this;
    const { entry, mistake } = this.choice;
    if (mistake && runner.verdict?.result !== "solved") keepMistake(game.id, mistake);
    const following = progress.next(entry?.id);
    sinceMistake = mistake ? 0 : sinceMistake + 1;
    const due = sinceMistake >= BETWEEN_MISTAKES && mistakesIn(game.id).length;
    return navigate(
      `/game/${game.id}/${due ? "puzzle?mistake=1" : following ? `puzzle?id=${following.id}` : "puzzles"}`,
    );
  }

  render() {
    const { game, runner } = this;
    const { standalone, phase, hint, setup } = runner;
    const { entry, mistake } = this.choice;
    const start = hint && !hint.whole ? standalone.playback.board.ends?.(hint.move).slice(0, 1) : null;
    /** @type {{move: string, kind: "played" | "better"}[]} */
    const marks = [];
    if (mistake && phase === "turn") marks.push({ move: mistake.move, kind: "played" });
    if (hint?.whole) marks.push({ move: hint.move, kind: "better" });
    const overlay = html`<lesson-pointer .aim=${{ points: start ?? [], tap: true, moment: `${runner.hints}` }}></lesson-pointer>
      ${phase === "failed" ? html`<div class="puzzle-refuted"></div>` : nothing}
      ${phase === "solved" ? html`<div class="puzzle-cheer" aria-hidden="true">${starRow(runner.stars)}</div>` : nothing}`;
    const retryOnBoard = (/** @type {Event} */ { target }) =>
      target instanceof Element && target.closest(".felt") && runner.retry();
    const again = entry
      ? html`<a class="round" data-do="again" href=${pageUrl(`/game/${game.id}/puzzle${here().search}`)}
          aria-label=${t("puzzles.again")} title=${t("puzzles.again")}>${icon("again")}</a>`
      : nothing;
    return html`<main class="table lesson puzzle" data-game=${game.id} data-puzzle=${entry?.id ?? ""} data-phase=${phase}
      data-ply=${standalone.playback.frame.ply} @click=${retryOnBoard}>
      ${seatsPanel(standalone.client)} ${this.#banner()} ${standalone.render(marks, overlay)}
      <div class="actions">
        ${action("map", "shell/puzzle", t("puzzles.map"), true, () => navigate(`/game/${game.id}/puzzles`))}
        ${setup.par ? action("undo", icon("undo"), t("puzzles.undo"), runner.canUndo, () => runner.undo()) : nothing}
        ${action("hint", "shell/hint", t("puzzles.hint"), phase === "turn", () => runner.askHint())}
        ${this.#onwardButton()} ${muteButton()} ${drawerButton()}
      </div>
      ${drawer(topBar(t(`${game.id}.title`), again))}
    </main>`;
  }

  /** One button to skip, retry and go on, so that it keeps the focus. */
  #onwardButton() {
    const { phase, verdict } = this.runner;
    const ending = phase === "failed" || phase === "wrong" ? "retry" : verdict?.result === "solved" ? "next" : "skip";
    const act = () => (ending === "retry" ? this.#retry() : this.#next());
    return html`<button class=${classMap({ onward: true, primary: phase === "failed" || phase === "solved" })}
      data-do=${ending} aria-disabled=${phase === "wrong"} @click=${oneAtATime(act)}>
      ${t(`puzzles.${ending}`)}${icon(ending === "retry" ? "again" : "next")}
    </button>`;
  }

  /** The focus leaves the button, or a second press would skip the puzzle. */
  #retry() {
    if (this.runner.phase !== "failed") return;
    this.runner.retry();
    /** @type {HTMLElement | null} */ (document.querySelector(".puzzle .felt"))?.focus();
    speak(words(this.runner.setup.goal));
  }

  /** @returns {Text} The goal, or what has come of the last move. */
  #headline() {
    const { phase, verdict, setup, played } = this.runner;
    if (phase === "solved")
      return setup.par
        ? { key: "puzzles.news.solved_in", values: { count: played.length } }
        : { key: "puzzles.news.solved" };
    if (verdict?.result === "wrong") {
      if (setup.par) return { key: "puzzles.news.too_many", pictures: ["shell/surprised"] };
      if (phase === "wrong") return { key: "puzzles.news.wrong", pictures: ["shell/no", "shell/eyes"] };
      return verdict.reason ?? { key: "puzzles.news.refuted", pictures: ["shell/no"] };
    }
    if (!verdict || setup.par) return setup.goal;
    if (verdict.result === "solved") return { key: "puzzles.news.found", pictures: ["shell/pleased"] };
    return { ...setup.goal, key: "puzzles.news.right", values: { goal: setup.goal } };
  }

  #banner() {
    const { phase, verdict, standalone, stars } = this.runner;
    const { message, board } = standalone.playback;
    const headline = this.#headline();
    const wrong = verdict?.result === "wrong";
    const rewards = phase === "solved" ? this.#rewards : [];
    const news = rewards.length ? rewards : [message?.text ?? (verdict ? standalone.news : null)].filter(Boolean);
    const prompt = phase === "turn" ? board.prompt?.() : "";
    return html`<fitted-text class=${classMap({ banner: true, guide: true, wrong, solved: phase === "solved" })}
      role="region" aria-label=${t("puzzles.title")} data-region tabindex="-1">
      ${this.#details()}
      <div class="saying" role="status">
        ${phase === "solved" ? starRow(stars) : pictureRow(headline.pictures)}<p class="sentence">${words(headline)}</p>
      </div>
      <div class=${classMap({ news: true, refusal: Boolean(message?.refusal) })}>
        <div role="status">${keyed(message, news.map(saying))}</div>
        ${news.length ? nothing : html`<p>${prompt}</p>`}
      </div>
    </fitted-text>`;
  }

  #details() {
    const { setup, standalone } = this.runner;
    const { entry, day } = this.choice;
    const name = day
      ? t("puzzles.daily")
      : entry
        ? t("puzzles.level", { level: entry.level })
        : t("puzzles.mistake.title");
    const [count, most] = [standalone.playback.frame.ply, setup.most_moves];
    const moves = most && html`<b role="img" aria-label=${t("puzzles.moves", { count, most })}>${count}/${most}</b>`;
    return html`<p class="puzzle-details"><span><b>${name}</b> · ${setup.details.map(words).join(" · ")}</span>${moves}</p>`;
  }
}
