/** Playback of the server's frames: a queue that animates them at the player's pace, with the log and banner. */

/** @import { Board, Frame, GameEvent, Snapshot, Text } from "../types.js" */
/** @import { Output } from "./output.js" */
import { Curtain } from "./curtain.js";

const READING_MS = 1100;
const OWN_READING_MS = 600;
const LOG_LINES = 150;

export class Playback {
  curtain = new Curtain();
  /** @type {Board} */
  board = { render: () => null };
  /** @type {Frame[]} */
  queue = [];
  /**
   * The events told so far, the latest last.
   * @type {GameEvent[]}
   */
  log = [];
  /**
   * What the banner says in place of the latest event.
   * @type {{text: Text, refusal: boolean} | null}
   */
  message = null;
  animating = false;
  /** Rises at each jump, which stops the animation that was under way. */
  #jumps = 0;
  /**
   * Settles once the latest line has had its time in the banner.
   * @type {Promise<unknown> | undefined}
   */
  #reading;
  #output;

  /**
   * @param {Frame} frame
   * @param {Output} output
   * @param {object} hooks
   * @param {(frame: Frame) => boolean} hooks.previewed Whether the player has already seen this frame, as a draft.
   * @param {(frame: Frame) => void} hooks.shown
   * @param {() => void} hooks.idle
   */
  constructor(frame, output, hooks) {
    this.#output = output;
    this.frame = frame;
    this.hooks = hooks;
  }

  /**
   * Shows a frame at once.
   * @param {Frame} frame
   * @param {Snapshot["log"]} log
   */
  jump(frame, log) {
    this.stop();
    this.log = log.flatMap((entry) => entry.events).filter(isTold);
    this.#show(frame);
    this.hooks.idle();
  }

  stop() {
    this.#jumps++;
    this.queue = [];
    this.animating = false;
  }

  /** @param {Frame[]} frames */
  async animate(frames) {
    this.queue.push(...frames);
    if (this.animating || !frames.length) return;
    this.animating = true;
    const jumps = this.#jumps;
    for (let frame = this.queue.shift(); frame; frame = this.queue.shift()) {
      await this.#animateFrame(frame, jumps);
      if (jumps !== this.#jumps) return;
    }
    this.animating = false;
    this.hooks.idle();
  }

  /**
   * @param {Text} text
   * @param {boolean} refusal
   */
  tell(text, refusal) {
    this.message = { text, refusal };
    this.#output.speak(text);
    this.#output.redraw();
  }

  /**
   * @param {Frame} frame
   * @param {number} jumps
   */
  async #animateFrame(frame, jumps) {
    const { curtain } = this;
    const own = frame.seat === curtain.holder;
    // Once the device is due to change hands, everybody at this screen looks on, so the last player's hand goes away.
    if (!own && curtain.due(this.queue.at(-1) ?? frame) !== curtain.holder) curtain.lifted = false;
    const quiet = this.hooks.previewed(frame) || this.#output.isInstant() || this.#output.isHidden();
    // A player who has moved has finished reading.
    if (own || quiet) this.#reading = undefined;
    for (const event of frame.events) {
      await this.#reading;
      if (jumps !== this.#jumps) return;
      const seen = curtain.event(event, frame);
      if (isTold(event)) this.log = [...this.log.slice(-LOG_LINES), event];
      if (seen.line) this.message = null;
      const speech = seen.line && !this.#output.isHidden() && this.#output.speak(seen.line);
      if (quiet) continue;
      this.#reading = seen.line
        ? Promise.all([speech, this.#output.pause(own ? OWN_READING_MS : READING_MS)])
        : undefined;
      this.#output.redraw();
      try {
        await this.board.animate?.(seen, curtain.scene(frame));
      } catch (error) {
        console.error(error);
      }
    }
    if (jumps !== this.#jumps) return;
    this.#show(frame);
    if (quiet) return;
    this.#output.redraw();
    // The last line stays in the banner while its reader plays, unless the end screen or a curtain is coming.
    if (frame.outcome || curtain.mine.length > 1) await this.#reading;
  }

  /** @param {Frame} frame */
  #show(frame) {
    this.frame = frame;
    this.#output.releaseAnimations();
    this.board.settled?.();
    this.hooks.shown(frame);
  }
}

/** @param {GameEvent} event */
function isTold(event) {
  return Boolean(event.line ?? event.private?.line);
}
