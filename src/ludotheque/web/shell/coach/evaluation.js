/** The evaluation of a finished game, fetched in batches: each ply's winning chance, then the turning points. */

/** @import { Text } from "../types.js" */
/** @import { GameRecord, MoveReview } from "./requests.js" */
import { reasonOf } from "../api.js";
import { redraw } from "../render.js";
import { askCoach } from "./requests.js";

const BATCH_PLIES = 8;
/** How many turning points are kept, and the least fall in the mover's chance for which a move is looked into. */
const OWN = { most: 4, drop: 0.05 };
const OTHERS = { most: 2, drop: 0.2 };
/** The part of the progress bar that the graph takes. */
const GRAPH_SHARE = 0.7;

export class GameEvaluation {
  /**
   * The first seat's chance at each ply so far.
   * @type {number[]}
   */
  chances = [];
  /**
   * The plies from which a turning point was played, in order.
   * @type {number[]}
   */
  turningPoints = [];
  /** @type {Map<number, MoveReview>} */
  moveReviews = new Map();
  progress = 0;
  done = false;
  stopped = false;
  /** @type {Text | null} */
  failure = null;
  /**
   * Set if a simpler search than the engine gave any of the answers.
   * @type {Text | undefined}
   */
  botStatus;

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
  async moveReview(ply) {
    /** @type {MoveReview} */
    const moveReview =
      this.moveReviews.get(ply) ?? (await askCoach(this.game, "lesson", { ...this.study(ply), move: this.moves[ply] }));
    this.moveReviews.set(ply, moveReview);
    this.botStatus = moveReview.bot_status ?? this.botStatus;
    return moveReview;
  }

  /** After a failure, it goes on from where it was. */
  async run() {
    this.failure = null;
    try {
      await this.#drawGraph();
      await this.#findTurningPoints();
      this.done = !this.stopped;
    } catch (error) {
      this.failure = reasonOf(error);
    }
    redraw();
  }

  async #drawGraph() {
    while (this.chances.length <= this.moves.length && !this.stopped) {
      const ply = this.chances.length;
      const batch = { ...this.study(ply), following: this.moves.slice(ply, ply + BATCH_PLIES - 1) };
      const { chances, bot_status } = await askCoach(this.game, "chances", batch);
      this.chances.push(...chances);
      this.botStatus = bot_status ?? this.botStatus;
      this.progress = (GRAPH_SHARE * this.chances.length) / (this.moves.length + 1);
      redraw();
    }
  }

  /** The graph comes from glances, so each of its falls is looked into before it is called a mistake. */
  async #findTurningPoints() {
    this.turningPoints = [];
    for (const [own, { most, drop }] of /** @type {const} */ ([
      [true, OWN],
      [false, OTHERS],
    ])) {
      const candidates = this.record.moves
        .map(([seat], ply) => ({ ply, seat, drop: this.#drop(ply, seat) }))
        .filter((move) => move.drop >= drop && (!this.mine.length || this.mine.includes(move.seat)) === own)
        .sort((a, b) => b.drop - a.drop || b.ply - a.ply)
        .slice(0, 2 * most);
      const enough = this.turningPoints.length + most;
      for (const { ply } of candidates) {
        if (this.stopped || this.turningPoints.length === enough) break;
        if ((await this.moveReview(ply)).better)
          this.turningPoints = [...this.turningPoints, ply].sort((a, b) => a - b);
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
  #drop(ply, seat) {
    const [before, after] = this.chances.slice(ply, ply + 2).map((chance) => (seat ? 1 - chance : chance));
    return before - after + (after === 0 && before > 0.01 ? OWN.drop : 0);
  }
}
