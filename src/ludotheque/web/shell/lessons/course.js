/** A lesson under way: its present step, the board that shows it, and what the server says of each move. */

/** @import { BoardModule, Frame, GameEntry } from "../types.js" */
import { Refusal, reasonOf, request } from "../api.js";
import { Desk } from "../coach/desk.js";
import { recall } from "../preferences.js";
import { redraw } from "../screen.js";

/**
 * @typedef {object} Step
 * @property {{en: string, fr: string}} sentence
 * @property {string[]} pictures
 * @property {string[]} points Selectors within the board.
 * @property {boolean} plays Whether it asks for a move.
 */
/** @typedef {{options: Record<string, any>, seat: number, aids: {}, reference: any, frame: Frame}} Setting */

export class Course {
  /** Whether the server is being asked for another step. */
  busy = false;
  /** Whether the step's moves have been accepted, and are being acted out. */
  acting = false;
  /** Refusals in a row. */
  #slips = 0;
  /** Rises at each jump, so that only the last one lands. */
  #jumps = 0;
  #left = false;

  /**
   * @param {GameEntry} game
   * @param {BoardModule} module
   * @param {Step[]} steps
   * @param {{number: number, setting: Setting}} first The step to show.
   * @param {(patient: boolean) => void} onStep `patient` if the step follows from a move, and not from a jump.
   */
  constructor(game, module, steps, { number, setting }, onStep) {
    this.game = game;
    this.module = module;
    this.steps = steps;
    this.onStep = onStep;
    /** The step on show, from 1. */
    this.number = number;
    this.desk = this.#newDesk(setting);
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
      const setting = await settingOf(this.game.id, number);
      if (jump !== this.#jumps) return;
      this.desk.stage.stop();
      this.desk = this.#newDesk(setting);
      this.#arrive(number, false);
    } catch (error) {
      if (jump !== this.#jumps) return;
      this.busy = false;
      this.desk.stage.tell(reasonOf(error), true);
    }
  }

  leave() {
    this.#jumps++;
    this.#left = true;
    this.desk.stage.stop();
  }

  /** @param {Setting} setting */
  #newDesk({ seat, ...start }) {
    const seats = Array.from({ length: start.options.players }, (_, number) => {
      const mine = number === seat;
      return { name: mine ? recall("name", "") : "", level: mine ? null : "easy", open: false, mine, connected: mine };
    });
    /** @type {Desk} */
    const desk = new Desk(
      this.game,
      this.module,
      { ...start, seats },
      {
        play: async (_seat, _counter, moves) => this.#act(await this.#ask(desk, "moves", moves)),
        post: (_action, draft) => this.#ask(desk, "try", /** @type {{moves: string[]}} */ (draft).moves),
      },
      () => desk === this.desk && this.#acted(),
    );
    desk.show(start.frame);
    desk.stage.log = [];
    return desk;
  }

  /**
   * @param {Desk} desk
   * @param {"moves" | "try"} action
   * @param {string[]} moves
   */
  async #ask(desk, action, moves) {
    // A board may move by itself as soon as it is ready, which is just before the step changes.
    await Promise.resolve();
    const { number } = this;
    const answer = await request("POST", `/lessons/${this.game.id}/steps/${number}/${action}`, { moves }).catch(
      (error) => {
        // A wrong pick may stand in the way of the right move, and a child may not know how to undo it.
        if (action === "moves" || ++this.#slips > 1) this.#clear(desk);
        throw error;
      },
    );
    if (this.#left || desk !== this.desk) return action === "moves" ? { frames: [] } : null;
    this.#slips = 0;
    if (!answer.rule) return answer;
    this.#clear(desk);
    this.#arrive(number + 1, true);
    throw new Refusal("illegal_move", answer.rule);
  }

  /** @param {Desk} desk */
  #clear({ sitting, stage }) {
    this.#slips = 0;
    sitting.draft = null;
    stage.board.reset?.();
  }

  /** @param {{frames: Frame[]}} answer */
  #act({ frames }) {
    if (!frames.length) return;
    this.acting = true;
    this.desk.act(...frames);
  }

  /** The board forgets that it acted, so that a step looks the same however it was reached. */
  #acted() {
    if (!this.acting) return;
    this.desk.stage.board.settled?.();
    this.#arrive(this.number + 1, true);
  }

  /**
   * @param {number} number
   * @param {boolean} patient
   */
  #arrive(number, patient) {
    this.number = number;
    this.busy = this.acting = false;
    this.#slips = 0;
    this.onStep(patient);
  }
}

/**
 * @param {string} id
 * @param {number} number
 * @returns {Promise<Setting>}
 */
export function settingOf(id, number) {
  return request("GET", `/lessons/${id}/steps/${number}`);
}
