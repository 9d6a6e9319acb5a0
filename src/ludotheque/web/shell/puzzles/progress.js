/** A player's stars and level in one game's puzzles, and which puzzle comes next. They are kept as preferences. */

/** @import { PuzzleEntry } from "../protocol.js" */
import { recall, remember } from "../preferences.js";

export const STARS = 3;
/** A level is so many steps. A new puzzle solved unaided is one step up. */
const LEVEL_STEPS = 3;
const STEPS_LOST = 2;

export class PuzzleProgress {
  #read;

  /**
   * @param {string} game
   * @param {PuzzleEntry[]} puzzles From the easiest.
   * @param {(name: string) => unknown} [read] For the settings of another player than the one who is playing.
   */
  constructor(game, puzzles, read = (name) => recall(name, null)) {
    this.game = game;
    this.puzzles = puzzles;
    this.lastLevel = puzzles[puzzles.length - 1].level;
    this.#read = read;
  }

  /**
   * A stored count. Settings may come from a file, so anything else is 0.
   * @param {string} name
   * @param {number} most
   */
  #count(name, most = Infinity) {
    const value = this.#read(name);
    return Number.isInteger(value) ? Math.max(0, Math.min(Number(value), most)) : 0;
  }

  get #steps() {
    return this.#count(`puzzles.${this.game}.steps`, this.lastLevel * LEVEL_STEPS - 1);
  }

  get level() {
    return 1 + Math.floor(this.#steps / LEVEL_STEPS);
  }

  /** @param {PuzzleEntry[]} among */
  solved(among = this.puzzles) {
    return among.filter(({ id }) => this.stars(id)).length;
  }

  /**
   * Each puzzle has a setting of its own, so that two devices of one player add to each other's stars.
   * @param {string} id
   */
  stars(id) {
    return this.#count(`puzzle.${this.game}.${id}`, STARS);
  }

  /**
   * The fewest moves without a hint in a puzzle with a par, or 0.
   * @param {string} id
   */
  best(id) {
    return this.#count(`puzzle.${this.game}.${id}.best`);
  }

  /**
   * A first failure. One above the player's level costs nothing.
   * @param {PuzzleEntry} puzzle
   */
  noteFailed({ id, level }) {
    if (!this.stars(id) && level <= this.level) this.#step(-STEPS_LOST);
  }

  /**
   * @param {PuzzleEntry} puzzle
   * @param {{stars: number, unaided: boolean, moves?: number}} result With `moves` if they may set a best.
   */
  noteSolved({ id, level }, { stars, unaided, moves }) {
    if (unaided && !this.stars(id) && level >= this.level) this.#step(1);
    if (stars > this.stars(id)) remember(`puzzle.${this.game}.${id}`, stars);
    if (moves && moves < (this.best(id) || Infinity)) remember(`puzzle.${this.game}.${id}.best`, moves);
  }

  /** @param {number} change */
  #step(change) {
    remember(`puzzles.${this.game}.steps`, Math.max(0, this.#steps + change));
  }

  /**
   * The next unsolved puzzle at the player's level, or else above, or else below. Then those that lack a star.
   * A theme that is new to the player comes first, so that rising quickly passes over no idea.
   * @param {string} [current] It is passed over, and its level goes on from it.
   * @returns {PuzzleEntry | undefined}
   */
  next(current) {
    const { puzzles, level: own } = this;
    const place = puzzles.findIndex(({ id }) => id === current);
    const others = [...puzzles.slice(place + 1), ...puzzles.slice(0, Math.max(place, 0))];
    const distance = (/** @type {PuzzleEntry} */ { level }) =>
      level >= own ? level - own : this.lastLevel + own - level;
    others.sort((a, b) => distance(a) - distance(b));
    const known = new Set(puzzles.filter(({ id }) => this.stars(id)).map(({ theme }) => theme));
    return (
      others.find(({ level, theme }) => level <= own && !known.has(theme)) ??
      others.find(({ id }) => !this.stars(id)) ??
      others.find(({ id }) => this.stars(id) < STARS)
    );
  }
}
