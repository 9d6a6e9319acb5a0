/** Counts down from the time that the server last told. No DOM. */

/** @import { TableClock } from "../protocol.js" */

const LOW_SECONDS = 10;

export class Countdown {
  /** @type {TableClock | undefined} */
  told;
  #toldAt = 0;
  #now;

  /** @param {() => number} [now] In milliseconds. */
  constructor(now = () => performance.now()) {
    this.#now = now;
  }

  /** @param {TableClock | undefined} clock */
  set(clock) {
    this.told = clock;
    this.#toldAt = this.#now();
  }

  /** @param {number} seat */
  running(seat) {
    return Boolean(this.told?.running.includes(seat));
  }

  /** @param {number} seat */
  left(seat) {
    const passed = this.running(seat) ? (this.#now() - this.#toldAt) / 1000 - (this.told?.waits[seat] ?? 0) : 0;
    return Math.max(0, (this.told?.left[seat] ?? 0) - Math.max(0, passed));
  }

  /** Of the ring, from 0 to 1. @param {number} seat */
  share(seat) {
    return Math.min(1, this.left(seat) / (this.told?.full ?? 1));
  }

  /** @param {number} seat */
  low(seat) {
    return this.running(seat) && this.left(seat) <= Math.min(LOW_SECONDS, (this.told?.full ?? 0) / 3);
  }

  /** Such as "45" or "2:05". @param {number} seat */
  digits(seat) {
    const seconds = Math.ceil(this.left(seat));
    return seconds < 60 ? String(seconds) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}
