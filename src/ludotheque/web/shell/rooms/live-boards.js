/** The live boards of a room's current tables, all from one socket. They are only ever a spectator's. */

/** @import { RoomMessage, RoomStatus } from "../protocol.js" */
/** @import { BoardModule, Message, Snapshot } from "../types.js" */
/** @import { Output } from "../table/output.js" */
/** @import { TableSocket } from "../table/socket.js" */
import { gameEntry, loadBoard } from "../games.js";
import { LiveSocket } from "../live-socket.js";
import { picture, usePicturesOf } from "../pictures.js";
import { redraw } from "../render.js";
import { nameSeats, t } from "../sentences.js";
import { TableClient } from "../table/client.js";
import { clockRing } from "../table/clock.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import "../scaled-box.js";

/** @typedef {{receive: (message: Message) => void, stop: () => void}} Watcher */

/**
 * A table's client that can send nothing.
 * @param {BoardModule} module
 * @param {Snapshot} snapshot
 * @param {Output} output
 * @param {() => void} [onIdle]
 */
export function spectatorClient(module, snapshot, output, onIdle = () => {}) {
  const socket = /** @type {Partial<TableSocket>} */ ({ id: snapshot.id, online: true, report() {} });
  return new TableClient(
    /** @type {TableSocket} */ (socket),
    gameEntry(snapshot.game),
    module,
    snapshot,
    output,
    onIdle,
  );
}

/** Still and silent. It draws itself, at most once a frame, so that a move costs the same however many boards there are. */
class SmallBoard {
  element = Object.assign(document.createElement("div"), { className: "felt" });
  #frame = 0;

  /**
   * @param {BoardModule} module
   * @param {Snapshot} snapshot
   */
  constructor(module, snapshot) {
    const none = () => undefined;
    this.seats = snapshot.table.seats.map(() =>
      Object.assign(document.createElement("span"), { className: "live-seat" }),
    );
    this.client = spectatorClient(module, snapshot, {
      ...{ playSound: none, speak: none, hurry: none, releaseAnimations: none },
      ...{ chime: async () => {}, pause: async () => {}, isInstant: () => true, isHidden: () => false },
      redraw: () => {
        this.#frame ||= requestAnimationFrame(() => this.#draw());
      },
    });
  }

  /** @param {Message} message */
  receive(message) {
    const { paused } = this;
    if (message.type === "snapshot" || message.type === "update") this.client.receive(message);
    if (paused !== this.paused) redraw();
  }

  /** Undefined at a table that is not timed. */
  get paused() {
    return this.client.countdown.told?.paused;
  }

  stop() {
    this.client.playback.stop();
    cancelAnimationFrame(this.#frame);
  }

  #draw() {
    const { status, socket, playback } = this.client;
    this.#frame = 0;
    nameSeats(status.seats);
    usePicturesOf(socket.id);
    render(html`<div class="board-area" data-ply=${playback.frame.ply}>${playback.board.render()}</div>`, this.element);
    for (const [seat, element] of this.seats.entries()) render(this.#seat(seat), element);
  }

  /** @param {number} seat */
  #seat(seat) {
    const { status, playback, countdown } = this.client;
    const badge = playback.board.badge?.(seat);
    const awaited = playback.frame.to_move.includes(seat);
    return html`${awaited ? picture(this.paused ? "shell/pause" : "shell/wait", t("web.table.awaited")) : nothing}
      ${status.manners.clock_seconds || countdown.running(seat) ? clockRing(countdown, seat) : nothing}
      ${badge ? html`<span class="badge">${badge}</span>` : nothing}`;
  }
}

export class LiveBoards {
  /** @type {RoomStatus | null} */
  status = null;
  /**
   * By table. Its messages wait in `early` while its game's board loads.
   * @type {Map<string, {early: Message[], watcher?: Watcher}>}
   */
  #tables = new Map();

  /**
   * @param {string} room
   * @param {LiveSocket<RoomMessage>} [socket]
   */
  constructor(room, socket = new LiveSocket(`/rooms/${room}/live?boards`, redraw)) {
    this.socket = socket;
    socket.first.then(() => socket.listen((message) => this.receive(message)));
  }

  /**
   * A table's small board, as wide as its place. It is bare felt until the table has come.
   * @param {string} table
   */
  board(table) {
    return html`<scaled-box class="live-board" width="520" height="520" data-table=${table} inert
      >${this.#small(table)?.element ?? nothing}</scaled-box>`;
  }

  /**
   * What goes by a name at that board: whether the seat is awaited, its time, and its badge.
   * @param {string} table
   * @param {number} seat
   */
  seat(table, seat) {
    return this.#small(table)?.seats[seat] ?? nothing;
  }

  /** Undefined for a table that is not timed, or has yet to come. @param {string} table */
  isPaused(table) {
    return this.#small(table)?.paused;
  }

  /** @param {string} table */
  #small(table) {
    const watcher = this.watcherOf(table);
    return watcher instanceof SmallBoard ? watcher : null;
  }

  /** @param {string} table */
  watcherOf(table) {
    return this.#tables.get(table)?.watcher;
  }

  close() {
    this.socket.close();
    this.#keep([]);
  }

  /**
   * @protected
   * @param {BoardModule} module
   * @param {Snapshot} snapshot
   * @returns {Watcher}
   */
  watch(module, snapshot) {
    return new SmallBoard(module, snapshot);
  }

  /**
   * @protected
   * @param {RoomMessage} message
   */
  receive(message) {
    if (message.type === "room") {
      this.status = message;
      this.#keep(message.tables.map(({ id }) => id));
    } else if (message.type === "board") {
      const known = this.#tables.get(message.table);
      if (known?.watcher) known.watcher.receive(message.message);
      else if (known) known.early.push(message.message);
      else if (message.message.type === "snapshot") this.#open(message.message);
    }
  }

  /** @param {Snapshot} snapshot */
  async #open(snapshot) {
    /** @type {{early: Message[], watcher?: Watcher}} */
    const table = { early: [snapshot] };
    this.#tables.set(snapshot.id, table);
    const module = await loadBoard(snapshot.game);
    if (this.#tables.get(snapshot.id) !== table) return;
    table.watcher = this.watch(module, snapshot);
    for (const message of table.early.splice(0)) table.watcher.receive(message);
    if ([...this.#tables.values()].every(({ watcher }) => watcher)) redraw();
  }

  /** @param {string[]} ids */
  #keep(ids) {
    for (const [id, { watcher }] of this.#tables) {
      if (ids.includes(id)) continue;
      watcher?.stop();
      this.#tables.delete(id);
    }
  }
}
