/** A game's board without a table, for the coach and the lessons. It shows the frames it is given, with arrows. */

/** @import { BoardModule, Frame, GameEntry, Seat, TableStatus } from "../types.js" */
/** @import { TableSocket } from "../table/socket.js" */
import { useStyles } from "../pictures.js";
import { currentPlayer } from "../players/store.js";
import { recall } from "../preferences.js";
import { NO_LIMITS } from "../setup/manners-choice.js";
import { TableClient } from "../table/client.js";
import { browserOutput } from "../table/output.js";
import { html, nothing } from "../vendor/lit-html.js";
import "./arrows.js";

useStyles(new URL("../styles/coach.css", import.meta.url));

/**
 * A board without its sounds, for a page that has no room for the mute.
 * @param {BoardModule} module
 */
export function silent(module) {
  return { ...module, sounds: {} };
}

/**
 * Whoever is playing, in one seat, and a bot's character in the others.
 * @param {string} level
 * @param {{seat: number, options: Record<string, any>}} start
 * @returns {Seat[]}
 */
export function seatsAgainst(level, { seat, options }) {
  const own = { name: recall("name", ""), face: currentPlayer()?.face ?? null, level: null };
  return Array.from({ length: options.players }, (_, number) => {
    const mine = number === seat;
    return { ...(mine ? own : { name: "", face: null, level }), open: false, mine, connected: mine };
  });
}

export class StandaloneBoard {
  #turns = 0;

  /**
   * @param {GameEntry} game
   * @param {BoardModule} module
   * @param {{options: Record<string, any>, seats: Seat[], reference: any, frame: Frame, aids?: {}}} start
   * @param {Pick<TableSocket, "play" | "post">} [moving] Takes the place of a table's socket. Without it, nothing can be moved.
   * @param {() => void} [onIdle] Called once all that was handed over is on show.
   */
  constructor(game, module, { options, seats, reference, frame, aids = {} }, moving, onIdle = () => {}) {
    /** @type {TableStatus} */
    const table = {
      ...{ options, seats, host: false, watchers: 0, open_hands: true, aids, hints: 0 },
      ...{ takeback: null, can_take_back: [], ending: null, tally: null, rematch: null },
      ...{ can_claim: [], can_return: [], seen: [], shared: false, manners: NO_LIMITS },
    };
    const socket = /** @type {TableSocket} */ (
      /** @type {Partial<TableSocket>} */ ({ id: "", online: true, report() {}, ...moving })
    );
    const known = { revision: 0, table, id: "", game: game.id, own_components: false, reference, frame };
    const snapshot = { type: /** @type {const} */ ("snapshot"), ...known, log: [], notices: [] };
    this.client = new TableClient(socket, game, module, snapshot, browserOutput, onIdle);
    this.client.replaying = !moving;
    this.playback = this.client.playback;
  }

  /** What the last move did, in a sentence. */
  get news() {
    return this.playback.log.at(-1)?.line ?? null;
  }

  /** @param {Frame} frame */
  show(frame) {
    this.playback.jump(this.#next(frame), [frame]);
  }

  /**
   * Animates the moves that lead to these frames from the one that is shown.
   * @param {...Frame} frames
   */
  animate(...frames) {
    return this.playback.animate(frames.map((frame) => this.#next(frame)));
  }

  /**
   * @param {{move: string, kind: "played" | "better"}[]} marks
   * @param {unknown} [overlay] More to lay over the board.
   */
  render(marks, overlay = nothing) {
    const { board, animating } = this.playback;
    const arrows = animating ? [] : marks.map(({ move, kind }) => ({ ends: board.ends?.(move) ?? [], kind }));
    return html`<div class="felt" data-region tabindex="-1">
      <div id="board">${board.render()}</div>
      <board-arrows .arrows=${arrows}></board-arrows>
      ${overlay}
    </div>`;
  }

  /**
   * Each frame opens a new turn, as a seat's counter does at a table.
   * @param {Frame} frame
   */
  #next(frame) {
    const counter = ++this.#turns;
    const views = Object.fromEntries(Object.entries(frame.views).map(([seat, view]) => [seat, { ...view, counter }]));
    this.playback.message = null;
    this.client.latest = { ...frame, views };
    return this.client.latest;
  }
}
