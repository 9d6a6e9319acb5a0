/** A table's real board, drawn small. It shows what a spectator sees, since anyone may be looking at the home page. */

/** @import { StandaloneBoard } from "../coach/standalone-board.js" */
/** @import { ListedTable, Snapshot } from "../types.js" */
import { request } from "../api.js";
import { gameEntry, loadBoard } from "../games.js";
import { picture, usePicturesOf } from "../pictures.js";
import { redraw } from "../render.js";
import { html } from "../vendor/lit-html.js";

export class BoardPreview {
  /** @type {StandaloneBoard | null} */
  #board = null;
  #stopped = false;

  /** @param {ListedTable} table */
  constructor(table) {
    this.table = table;
  }

  /** The game's cover stands in until the board has come, and if it cannot be had. */
  async load() {
    const game = gameEntry(this.table.game);
    const parts = await Promise.all([
      /** @type {Promise<Snapshot>} */ (request("GET", `/tables/${this.table.id}`)),
      loadBoard(game.id),
      import("../coach/standalone-board.js"),
    ]).catch(() => null);
    if (!parts || this.#stopped) return;
    const [{ table, reference, frame }, module, { StandaloneBoard }] = parts;
    const seats = table.seats.map((seat) => ({ ...seat, mine: seat.mine && !game.secrets }));
    const shown = { ...frame, events: [], views: {} };
    usePicturesOf(this.table.id);
    this.#board = new StandaloneBoard(game, module, { options: table.options, seats, reference, frame: shown });
    redraw();
  }

  stop() {
    this.#stopped = true;
    this.#board?.playback.stop();
  }

  render() {
    return html`<div class="board-preview" inert>${this.#board?.render([]) ?? picture(`${this.table.game}/cover`)}</div>`;
  }
}
