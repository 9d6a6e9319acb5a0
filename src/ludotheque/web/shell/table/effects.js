/** The sounds and the bots' reactions that go with events. Both are given only what everyone may know of an event. */

/** @import { BoardModule, GameEvent, Seat } from "../types.js" */
/** @import { Output } from "./output.js" */

/** In moves: how long a reaction stays, and how soon after it another may come. */
const [SHOWN_FOR, NEXT_AFTER] = [3, 8];

export class Effects {
  /** @type {{seat: number, mood: "pleased" | "surprised", ply: number} | null} */
  #reaction = null;
  #module;
  #output;

  /**
   * @param {BoardModule} module
   * @param {Output} output
   */
  constructor(module, output) {
    this.#module = module;
    this.#output = output;
  }

  /**
   * @param {GameEvent} event
   * @param {number} ply
   * @param {Seat[]} seats
   */
  play({ kind, data }, ply, seats) {
    const declared = this.#module.sounds?.[kind];
    const sound = typeof declared === "function" ? declared(data) : declared;
    if (sound) this.#output.playSound(sound);
    if (this.#reaction && ply < this.#reaction.ply + NEXT_AFTER) return;
    const moods = this.#module.reactions?.[kind]?.(data);
    for (const mood of /** @type {const} */ (["pleased", "surprised"])) {
      const seat = moods?.[mood];
      if (seat !== undefined && seats[seat]?.level) this.#reaction = { seat, mood, ply };
    }
  }

  /**
   * @param {number} seat
   * @param {number} ply Of the frame on show.
   */
  moodOf(seat, ply) {
    return this.#reaction?.seat === seat && ply < this.#reaction.ply + SHOWN_FOR ? this.#reaction.mood : null;
  }

  /** The table has jumped to another moment. */
  reset() {
    this.#reaction = null;
  }
}
