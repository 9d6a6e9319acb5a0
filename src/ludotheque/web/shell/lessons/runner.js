/** Runs a lesson: its current step, the board that shows it, and the server's answer to each move. */

/** @import { BoardModule, Frame, GameEntry } from "../types.js" */
import { Refusal, reasonOf, request } from "../api.js";
import { StandaloneBoard, seatsAgainst } from "../coach/standalone-board.js";
import { redraw } from "../render.js";

/** @typedef {import("../protocol.js").StepOutline} Step */
/** @typedef {import("../protocol.js").StepSetup} StepSetup */

export class LessonRunner {
  /** Whether the server is being asked for another step. */
  busy = false;
  /** Whether the step's moves have been accepted, and are being animated. */
  animating = false;
  /** Refusals in a row. */
  #refusals = 0;
  /** Rises at each jump, so that only the last one lands. */
  #jumps = 0;
  #left = false;

  /**
   * @param {GameEntry} game
   * @param {BoardModule} module
   * @param {Step[]} steps
   * @param {{number: number, setup: StepSetup}} first The step to show.
   * @param {(patient: boolean) => void} onStep `patient` if the step follows from a move, and not from a jump.
   */
  constructor(game, module, steps, { number, setup }, onStep) {
    this.game = game;
    this.module = module;
    this.steps = steps;
    this.onStep = onStep;
    /** The step on show, from 1. */
    this.number = number;
    this.standalone = this.#newStandalone(setup);
  }

  get step() {
    return this.steps[this.number - 1];
  }

  /** @param {number} number */
  async goTo(number) {
    const jump = ++this.#jumps;
    this.busy = true;
    redraw();
    try {
      const setup = await loadStep(this.game.id, number);
      if (jump !== this.#jumps) return;
      this.standalone.playback.stop();
      this.standalone = this.#newStandalone(setup);
      this.#arrive(number, false);
    } catch (error) {
      if (jump !== this.#jumps) return;
      this.busy = false;
      this.standalone.playback.tell(reasonOf(error), true);
    }
  }

  leave() {
    this.#jumps++;
    this.#left = true;
    this.standalone.playback.stop();
  }

  /** @param {StepSetup} start */
  #newStandalone(start) {
    /** @type {StandaloneBoard} */
    const standalone = new StandaloneBoard(
      this.game,
      this.module,
      { ...start, seats: seatsAgainst("easy", start) },
      {
        play: async (_seat, _counter, moves) => this.#act(await this.#ask(standalone, "moves", moves)),
        post: (_action, draft) => this.#ask(standalone, "try", /** @type {{moves: string[]}} */ (draft).moves),
      },
      () => standalone === this.standalone && this.#afterAnimation(),
    );
    standalone.show(start.frame);
    standalone.playback.log = [];
    return standalone;
  }

  /**
   * @param {StandaloneBoard} standalone
   * @param {"moves" | "try"} action
   * @param {string[]} moves
   */
  async #ask(standalone, action, moves) {
    // A board may move by itself as soon as it is ready, which is just before the step changes.
    await Promise.resolve();
    const { number } = this;
    const answer = await request("POST", `/lessons/${this.game.id}/steps/${number}/${action}`, { moves }).catch(
      (error) => {
        // A wrong pick may stand in the way of the right move, and a child may not know how to undo it.
        if (action === "moves" || ++this.#refusals > 1) this.#clear(standalone);
        throw error;
      },
    );
    if (this.#left || standalone !== this.standalone) return action === "moves" ? { frames: [] } : null;
    this.#refusals = 0;
    if (!answer.rule) return answer;
    this.#clear(standalone);
    this.#arrive(number + 1, true);
    throw new Refusal("illegal_move", answer.rule);
  }

  /** @param {StandaloneBoard} standalone */
  #clear({ client, playback }) {
    this.#refusals = 0;
    client.draft = null;
    playback.board.reset?.();
  }

  /** @param {{frames: Frame[]}} answer */
  #act({ frames }) {
    if (!frames.length) return;
    this.animating = true;
    this.standalone.animate(...frames);
  }

  /** The board forgets that it animated, so that a step looks the same however it was reached. */
  #afterAnimation() {
    if (!this.animating) return;
    this.standalone.playback.board.settled?.();
    this.#arrive(this.number + 1, true);
  }

  /**
   * @param {number} number
   * @param {boolean} patient
   */
  #arrive(number, patient) {
    this.number = number;
    this.busy = this.animating = false;
    this.#refusals = 0;
    this.onStep(patient);
  }
}

/**
 * @param {string} id
 * @param {number} number
 * @returns {Promise<StepSetup>}
 */
export function loadStep(id, number) {
  return request("GET", `/lessons/${id}/steps/${number}`);
}
