/**
 * The pass-and-play curtain: which seat's view a device shows, when it holds no seat, one, or several.
 *
 * On a shared screen, secrets are shown only after their owner's tap, and only until something happens that everyone
 * watches.
 */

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
  /** Whether the holder has asked for the curtain, to see what a view that is not private keeps face down. */
  peeking = false;
  openHands = false;
  /** Whether several people may be looking. It outlasts the others' seats, until the last one has lifted the curtain. */
  #shared = false;
  #onDrop;

  /** @param {() => void} onDrop Called when secrets that were on show go away. */
  constructor(onDrop) {
    this.#onDrop = onDrop;
  }

  get needed() {
    return this.#shared && !this.openHands;
  }

  /** Whether the holder's secrets may be on the screen. */
  get secretsShown() {
    return this.lifted || !this.needed;
  }

  /**
   * @param {number[]} mine
   * @param {boolean} openHands
   */
  setSeats(mine, openHands) {
    const [changed, shown] = [String(mine) !== String(this.mine), this.secretsShown];
    this.mine = mine;
    this.openHands = openHands;
    this.#shared ||= mine.length > 1;
    if (changed) this.drop(shown);
    if (this.holder === null || !mine.includes(this.holder)) this.pass(mine[0] ?? null);
  }

  /** @param {number | null} seat */
  pass(seat) {
    if (seat !== this.holder) this.drop();
    this.holder = seat;
  }

  lift() {
    this.lifted = true;
    this.#shared = this.mine.length > 1;
  }

  /** @param {boolean} [shown] Whether secrets were on show until now. */
  drop(shown = this.lifted) {
    if (shown && this.needed) this.#onDrop();
    this.lifted = this.peeking = false;
  }

  /**
   * Whether everyone watches a move. They do unless it falls within the holder's turn, and reveals nothing but what
   * the holder plays or draws.
   * @param {Frame} before
   * @param {Frame} frame
   * @param {boolean} kept Whether the holder keeps the device after it, though no longer awaited.
   */
  isWatched(before, frame, kept) {
    const { holder } = this;
    const inTurn = holder !== null && before.to_move.includes(holder) && (kept || frame.to_move.includes(holder));
    const forAll = frame.events.some((event) => event.reveals && (frame.seat !== holder || event.data.seat !== holder));
    return !inTurn || forAll || this.peeking;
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
   * Whether the holder's view has something that others must not see or hear.
   * @param {Frame} frame
   */
  isPrivate(frame) {
    return !this.openHands && (this.peeking || Boolean(frame.views[String(this.holder)]?.private));
  }

  /**
   * The seat whose view may be drawn: the holder's, unless it is behind the curtain.
   * @param {Frame} frame
   */
  seat(frame) {
    return this.isPrivate(frame) && !this.secretsShown ? null : this.holder;
  }

  /** @param {Frame} frame */
  scene(frame) {
    return frame.views[String(this.seat(frame))]?.scene ?? frame.scene;
  }

  /**
   * @param {GameEvent} event
   * @returns {SeenEvent}
   */
  event({ kind, data, reveals, line, private: inside }) {
    const known = this.secretsShown && inside?.seats.some((seat) => seat === this.holder) ? inside : undefined;
    return { kind, data, reveals, secret: known?.secret ?? {}, line: known ? known.line : line };
  }
}
