/** A game's board away from any table: it shows the frames that it is handed, with arrows. */

/** @import { BoardModule, Frame, GameEntry, Seat, Standing } from "../types.js" */
/** @import { Line } from "../table/line.js" */
import { useStyles } from "../pictures.js";
import { Sitting } from "../table/sitting.js";
import { html, nothing } from "../vendor/lit-html.js";
import "./arrows.js";

useStyles(new URL("../styles/coach.css", import.meta.url));

export class Desk {
  #turns = 0;

  /**
   * @param {GameEntry} game
   * @param {BoardModule} module
   * @param {{options: Record<string, any>, seats: Seat[], reference: any, frame: Frame, aids?: {}}} start
   * @param {Pick<Line, "play" | "post">} [moving] Takes the place of a table's line. Without it, nothing can be moved.
   * @param {() => void} [onIdle] Called once all that was handed over is on show.
   */
  constructor(game, module, { options, seats, reference, frame, aids = {} }, moving, onIdle = () => {}) {
    /** @type {Standing} */
    const table = {
      ...{ options, seats, host: false, watchers: 0, open_hands: false, aids, hints: 0 },
      ...{ takeback: null, can_take_back: [], ending: null, rematch: null },
    };
    const line = /** @type {Line} */ (/** @type {Partial<Line>} */ ({ id: "", online: true, report() {}, ...moving }));
    const snapshot = { revision: 0, table, id: "", game: game.id, reference, frame, log: [] };
    this.sitting = new Sitting(line, game, module, { type: "snapshot", ...snapshot }, onIdle);
    this.sitting.reviewing = !moving;
    this.stage = this.sitting.stage;
  }

  /** What the last move did, in a sentence. */
  get news() {
    return this.stage.log.at(-1)?.line ?? null;
  }

  /** @param {Frame} frame */
  show(frame) {
    this.stage.jump(this.#next(frame), [frame]);
  }

  /**
   * Acts out the moves that lead to these frames from the one that is shown.
   * @param {...Frame} frames
   */
  act(...frames) {
    return this.stage.act(frames.map((frame) => this.#next(frame)));
  }

  /**
   * @param {{move: string, kind: "played" | "better"}[]} marks
   * @param {unknown} [overlay] More to lay over the board.
   */
  render(marks, overlay = nothing) {
    const { board, acting } = this.stage;
    const arrows = acting ? [] : marks.map(({ move, kind }) => ({ ends: board.ends?.(move) ?? [], kind }));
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
    this.stage.message = null;
    this.sitting.latest = { ...frame, views };
    return this.sitting.latest;
  }
}
