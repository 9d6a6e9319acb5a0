/** Takes a device where its room says that it should be: to a table, or back to the lobby. */

/** @import { RoomConnection } from "./connection.js" */
import { here, navigate, replaceAddress } from "../navigation.js";

/** A game that has just ended is left on the screen for so long, whatever comes next. */
const LINGER_MS = 4000;
/** Its last moves may still be playing, but the others do not wait for longer than this. */
const LONGEST_WAIT_MS = 10_000;

export class Follower {
  #room;
  /** @type {string | null | undefined} Where the room last sent this device. */
  #sent;
  #timer = 0;
  #notBefore = 0;

  /** @param {RoomConnection} room */
  constructor(room) {
    this.#room = room;
  }

  /** The table at which this device should be, while its game lasts. */
  get liveTable() {
    const { table, tables } = this.#room.status;
    return tables.some(({ id, winners }) => id === table && !winners) ? table : null;
  }

  /** After each message. The first is left to `arrived`. */
  update() {
    const [before, { table }] = [this.#sent, this.#room.status];
    this.#sent = table;
    const inLobby = here().pathname === `/room/${this.#room.id}`;
    if (before === undefined) return;
    if (this.liveTable ? table !== before || inLobby : (before && !table) || this.#room.status.call) this.#goSoon();
  }

  /** The lobby or a table has been shown. A finished game stays there, unless another is being played. */
  arrived() {
    this.#notBefore = 0;
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.liveTable || this.#room.status.call) this.#goSoon();
  }

  /** The game on the screen has ended on the server. */
  ended() {
    this.#notBefore = performance.now() + LONGEST_WAIT_MS;
  }

  /** That end has been taken back. */
  tableGoesOn() {
    this.#notBefore = 0;
  }

  /** Its end screen has opened. */
  endingShown() {
    this.#notBefore = Math.min(this.#notBefore, performance.now() + LINGER_MS);
    if (this.#timer) this.#goSoon();
  }

  /** Whoever asks for the next thing has seen enough. */
  hurry() {
    this.#notBefore = 0;
    if (this.#timer) this.#goSoon();
  }

  #goSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#go(), this.#notBefore - performance.now());
  }

  #go() {
    this.#timer = 0;
    const [room, table, { pathname }] = [this.#room, this.liveTable, here()];
    const address = table ? `/table/${table}` : `/room/${room.id}`;
    const follows =
      pathname.startsWith("/table/") || ((table || room.status.call) && !pathname.startsWith(`/room/${room.id}/`));
    if (follows && !room.closed && pathname !== address) replacePage(address);
  }
}

/**
 * Without a step in the history, or Back would lead to a page that sends the device forward again.
 * @param {string} address
 */
export function replacePage(address) {
  replaceAddress(address);
  return navigate(address);
}
