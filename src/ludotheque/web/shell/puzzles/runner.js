/** Runs one puzzle: its board, the server's verdict on each move, hints, and taking a wrong move back. */

/** @import { BoardModule, Frame, GameEntry, Text } from "../types.js" */
/** @import { PuzzleSetup, PuzzleVerdict } from "../protocol.js" */
/** @import { Mistake } from "./mistakes.js" */
import { reasonOf } from "../api.js";
import { requestWithRetries } from "../coach/requests.js";
import { StandaloneBoard, seatsAgainst } from "../coach/standalone-board.js";
import { redraw } from "../render.js";

export class PuzzleRunner {
  /** @type {"turn" | "judging" | "right" | "wrong" | "failed" | "solved"} `right` and `wrong` are being animated. */
  phase = "turn";
  /**
   * The solver's turns so far, with the moves that lead to each. The last is the present one.
   * @type {{played: string[], frame: Frame}[]}
   */
  turns;
  /**
   * The last verdict, until its move is taken back.
   * @type {PuzzleVerdict | null}
   */
  verdict = null;
  /**
   * This turn's hint. At first only its start is shown.
   * @type {{move: string, whole: boolean} | null}
   */
  hint = null;
  hints = 0;
  failures = 0;
  #left = false;

  /**
   * @param {GameEntry} game
   * @param {BoardModule} module
   * @param {string | Mistake} puzzle
   * @param {PuzzleSetup} setup
   * @param {{wrong: () => void, solved: () => void, settled: () => void}} hooks The first two come with the verdict, and
   * the last once its moves have been shown.
   */
  constructor(game, module, puzzle, setup, hooks) {
    this.game = game;
    this.puzzle = puzzle;
    this.setup = setup;
    this.hooks = hooks;
    this.turns = [{ played: [], frame: setup.frame }];
    this.standalone = new StandaloneBoard(
      game,
      module,
      { ...setup, seats: seatsAgainst("hard", setup) },
      {
        play: (_seat, _counter, [move]) => this.#play(move),
        post: (_action, draft) => this.#ask("try", { moves: /** @type {{moves: string[]}} */ (draft).moves }),
      },
      () => this.#afterAnimation(),
    );
    this.standalone.show(setup.frame);
  }

  get played() {
    return this.turns[this.turns.length - 1].played;
  }

  /** Each step of a hint costs one, and so does each wrong move. With a par, a new try starts afresh. */
  get stars() {
    return Math.max(1, (this.verdict?.stars ?? 0) - this.hints - (this.setup.par ? 0 : this.failures));
  }

  leave() {
    this.#left = true;
    this.standalone.playback.stop();
  }

  /**
   * @param {"try" | "verdict" | "hint"} action
   * @param {object} [more]
   */
  #ask(action, more) {
    return requestWithRetries(`/puzzles/${this.game.id}/${action}`, {
      puzzle: this.puzzle,
      played: this.played,
      ...more,
    });
  }

  /** @param {string} move */
  async #play(move) {
    this.phase = "judging";
    /** @type {PuzzleVerdict} */
    const verdict = await this.#ask("verdict", { move }).catch((error) => {
      this.phase = "turn";
      throw error;
    });
    if (this.#left) return;
    [this.verdict, this.hint] = [verdict, null];
    if (verdict.result === "wrong") {
      this.phase = "wrong";
      this.failures++;
      this.hooks.wrong();
    } else {
      this.phase = "right";
      this.turns.push({ played: [...this.played, ...verdict.moves], frame: verdict.frames[verdict.frames.length - 1] });
      if (verdict.result === "solved") this.hooks.solved();
    }
    this.standalone.animate(...verdict.frames);
  }

  #afterAnimation() {
    if (!this.verdict || !["right", "wrong"].includes(this.phase)) return;
    this.phase = /** @type {const} */ ({ right: "turn", wrong: "failed", solved: "solved" })[this.verdict.result];
    this.standalone.client.replaying = this.phase !== "turn";
    this.hooks.settled();
  }

  /** Takes the wrong move back or, with a par, all of them. */
  retry() {
    if (this.phase === "failed") this.#goBack(this.setup.par ? 1 : this.turns.length);
  }

  get canUndo() {
    return this.phase === "turn" && this.turns.length > 1;
  }

  undo() {
    if (this.canUndo) this.#goBack(this.turns.length - 1);
  }

  /** @param {number} turns How many are kept. */
  #goBack(turns) {
    this.turns.length = turns;
    this.phase = "turn";
    this.verdict = this.hint = null;
    this.standalone.client.replaying = false;
    this.standalone.show(this.turns[turns - 1].frame);
  }

  /** Points at where a right move starts and, asked again, shows all of it. */
  async askHint() {
    const { client, playback } = this.standalone;
    const { played, hint: before } = this;
    if (this.phase !== "turn") return;
    try {
      const move = before?.move ?? (await this.#ask("hint")).move;
      if (this.#left || this.phase !== "turn" || played !== this.played) return;
      if (!before?.whole) this.hints++;
      this.hint = { move, whole: Boolean(before) || !playback.board.ends };
      playback.board.reset?.();
      if (this.hint.whole) client.hint = [move];
      playback.tell(hintText(this.hint.whole), false);
      if (this.hint.whole) playback.board.hinted?.([move]);
    } catch (error) {
      playback.tell(reasonOf(error), true);
    }
    redraw();
  }
}

/**
 * @param {boolean} whole
 * @returns {Text}
 */
function hintText(whole) {
  return whole
    ? { key: "web.table.hinted", pictures: ["shell/hint"] }
    : { key: "puzzles.news.hint", pictures: ["shell/point"] };
}
