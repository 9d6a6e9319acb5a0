/** Going through a finished game, a piece at a time: first who was ahead, then the moves on which it turned. */

/** @import { Text } from "../types.js" */
/** @import { GameRecord, Lesson } from "./asking.js" */
import { reasonOf } from "../api.js";
import { redraw } from "../screen.js";
import { ask } from "./asking.js";

const PIECE = 8;
/** How many turning points are kept, and the least fall in the mover's chance for which a move is looked into. */
const OWN = { most: 4, fall: 0.05 };
const OTHERS = { most: 2, fall: 0.2 };
/** The part of the progress bar that the graph takes. */
const GRAPH_SHARE = 0.7;

export class Appraisal {
  /**
   * The first seat's chance at each ply so far.
   * @type {number[]}
   */
  chances = [];
  /**
   * The plies from which a turning point was played, in order.
   * @type {number[]}
   */
  moments = [];
  /** @type {Map<number, Lesson>} */
  lessons = new Map();
  progress = 0;
  done = false;
  stopped = false;
  /** @type {Text | null} */
  failure = null;

  /**
   * @param {string} game
   * @param {GameRecord} record
   * @param {number[]} mine The seats whose moves matter most.
   */
  constructor(game, record, mine) {
    this.game = game;
    this.record = record;
    this.mine = mine;
    this.moves = record.moves.map(([, move]) => move);
  }

  /** @param {number} plies */
  study(plies) {
    return { options: this.record.options, position: this.record.position, moves: this.moves.slice(0, plies) };
  }

  /**
   * The coach's opinion of the move that was played from a ply.
   * @param {number} ply
   */
  async lesson(ply) {
    /** @type {Lesson} */
    const lesson =
      this.lessons.get(ply) ?? (await ask(this.game, "lesson", { ...this.study(ply), move: this.moves[ply] }));
    this.lessons.set(ply, lesson);
    return lesson;
  }

  /** After a failure, it goes on from where it was. */
  async run() {
    this.failure = null;
    try {
      await this.#drawGraph();
      await this.#findMoments();
      this.done = !this.stopped;
    } catch (error) {
      this.failure = reasonOf(error);
    }
    redraw();
  }

  async #drawGraph() {
    while (this.chances.length <= this.moves.length && !this.stopped) {
      const ply = this.chances.length;
      const piece = { ...this.study(ply), following: this.moves.slice(ply, ply + PIECE - 1) };
      this.chances.push(...(await ask(this.game, "chances", piece)).chances);
      this.progress = (GRAPH_SHARE * this.chances.length) / (this.moves.length + 1);
      redraw();
    }
  }

  /** The graph comes from glances, so each of its falls is looked into before it is called a mistake. */
  async #findMoments() {
    this.moments = [];
    for (const [own, { most, fall }] of /** @type {const} */ ([
      [true, OWN],
      [false, OTHERS],
    ])) {
      const suspects = this.record.moves
        .map(([seat], ply) => ({ ply, seat, fall: this.#fall(ply, seat) }))
        .filter((move) => move.fall >= fall && (!this.mine.length || this.mine.includes(move.seat)) === own)
        .sort((a, b) => b.fall - a.fall || b.ply - a.ply)
        .slice(0, 2 * most);
      const enough = this.moments.length + most;
      for (const { ply } of suspects) {
        if (this.stopped || this.moments.length === enough) break;
        if ((await this.lesson(ply)).better) this.moments = [...this.moments, ply].sort((a, b) => a - b);
        this.progress += (1 - this.progress) / most;
        redraw();
      }
    }
  }

  /**
   * What a move cost its player. Giving up the last hope counts for more than its few points.
   * @param {number} ply
   * @param {number} seat
   */
  #fall(ply, seat) {
    const [before, after] = this.chances.slice(ply, ply + 2).map((chance) => (seat ? 1 - chance : chance));
    return before - after + (after === 0 && before > 0.01 ? OWN.fall : 0);
  }
}
