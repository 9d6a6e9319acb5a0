/** The pass-and-play curtain: which seat's view a device shows, when it holds no seat, one, or several. */

/** @import { Frame, GameEvent, SeenEvent } from "../types.js" */

export class Curtain {
  /** @type {number[]} */
  mine = [];
  /**
   * The seat that has the device, or is about to get it.
   * @type {number | null}
   */
  holder = null;
  /** Whether the holder has lifted the curtain. */
  lifted = false;

  /** @param {number[]} mine */
  setSeats(mine) {
    this.mine = mine;
    if (this.holder === null || !mine.includes(this.holder)) this.pass(mine[0] ?? null);
  }

  /** @param {number | null} seat */
  pass(seat) {
    if (seat !== this.holder) this.lifted = false;
    this.holder = seat;
  }

  /**
   * Who should have the device: its holder, unless only another of its seats is awaited.
   * @param {Frame} frame
   */
  due(frame) {
    const awaited = this.mine.filter((seat) => frame.to_move.includes(seat));
    return awaited.find((seat) => seat === this.holder) ?? awaited[0] ?? this.holder;
  }

  /**
   * The seat whose view may be drawn: the holder's, unless it is behind the curtain.
   * @param {Frame} frame
   */
  seat(frame) {
    const hidden = this.mine.length > 1 && !this.lifted && frame.views[String(this.holder)]?.private;
    return hidden ? null : this.holder;
  }

  /** @param {Frame} frame */
  scene(frame) {
    return frame.views[String(this.seat(frame))]?.scene ?? frame.scene;
  }

  /**
   * @param {GameEvent} event
   * @param {Frame} frame
   * @returns {SeenEvent}
   */
  event({ kind, data, reveals, line, private: inside }, frame) {
    const known = inside?.seats.some((seat) => seat === this.seat(frame)) ? inside : undefined;
    return { kind, data, reveals, secret: known?.secret ?? {}, line: known ? known.line : line };
  }
}
