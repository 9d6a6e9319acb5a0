/** Playback of the server's frames: a queue that animates them at the player's pace, with the log and banner. */

/** @import { Board, Frame, GameEvent, Snapshot, Text } from "../types.js" */
/** @import { Output } from "./output.js" */
import { Curtain } from "./curtain.js";

const READING_MS = 1100;
/** For what follows from one's own step. The step itself gets no reading time. */
const CONSEQUENCE_MS = 600;
const LOG_LINES = 150;

export class Playback {
  curtain = new Curtain(() => {
    this.message = null;
  });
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
  /**
   * The board's `publicSentences`.
   * @type {string[]}
   */
  publicSentences = [];
  /** Whether what is left of the queue is shown at once, and in silence. */
  #skipping = false;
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
   * @param {(frame: Frame) => void} hooks.starting
   * @param {(event: GameEvent, frame: Frame) => void} hooks.told Not called for an event that is skipped.
   * @param {() => void} hooks.jumped
   * @param {(frame: Frame) => void} hooks.shown
   * @param {(frame: Frame) => Promise<void> | undefined} hooks.held What the next frame must wait for.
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
    this.hooks.jumped();
    this.log = log.flatMap((entry) => entry.events).filter(isTold);
    this.#show(frame);
    this.hooks.idle();
  }

  stop() {
    this.#jumps++;
    this.queue = [];
    this.#endSkip();
    this.animating = false;
  }

  /** Goes to the end of what is being told. The log keeps every line. */
  skip() {
    if (!this.animating) return;
    this.#skipping = true;
    this.#output.hurry();
  }

  #endSkip() {
    if (this.#skipping) this.#output.releaseAnimations();
    this.#skipping = false;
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
      const held = this.hooks.held(frame);
      if (held) {
        this.#endSkip();
        await held;
        if (jumps !== this.#jumps) return;
      }
    }
    this.#endSkip();
    this.animating = false;
    this.hooks.idle();
  }

  /**
   * @param {Text} text
   * @param {boolean} refusal
   * @param {boolean} [alone] Whether no rival could hear it, so that even a secret may be said aloud.
   */
  tell(text, refusal, alone = false) {
    this.message = { text, refusal };
    this.#output.speak(
      alone || this.#isPublic(text) ? text : { key: refusal ? "web.table.read_why" : "web.table.read" },
    );
    this.#output.redraw();
  }

  /**
   * Tells something public, which the next move gives time to read.
   * @param {Text} text
   */
  announce(text) {
    this.message = { text, refusal: false };
    this.#reading = Promise.all([this.#output.speak(text), this.#output.pause(2 * READING_MS)]);
  }

  /**
   * Whether a message may be said aloud. Even one that names no card can tell what is in a hand.
   * @param {Text} text
   */
  #isPublic({ key, values = {} }) {
    const shells = /^(web|core|table)\./.test(key) && !Object.keys(values).length;
    return shells || this.publicSentences.includes(key) || !this.curtain.isPrivate(this.frame);
  }

  /**
   * @param {Frame} frame
   * @param {number} jumps
   */
  async #animateFrame(frame, jumps) {
    const { curtain } = this;
    const own = frame.seat === curtain.holder;
    const instant = this.hooks.previewed(frame) || this.#output.isInstant() || this.#output.isHidden();
    this.hooks.starting(frame);
    // A player who has moved has finished reading.
    if (own || instant) this.#reading = undefined;
    for (const event of frame.events) {
      if (!this.#skipping) await this.#reading;
      if (jumps !== this.#jumps) return;
      const seen = curtain.event(event);
      if (isTold(event)) this.log = [...this.log.slice(-LOG_LINES), event];
      if (seen.line) this.message = null;
      if (this.#skipping) continue;
      this.hooks.told(event, frame);
      // The voice is heard by the whole room, whoever holds the device.
      const aloud = curtain.openHands ? seen.line : event.line;
      const speech = aloud && !this.#output.isHidden() && this.#output.speak(aloud);
      if (instant) continue;
      this.#reading =
        seen.line && !(own && isStep(event, frame))
          ? Promise.all([speech, this.#output.pause(own ? CONSEQUENCE_MS : READING_MS)])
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
    if (instant || this.#skipping) return;
    this.#output.redraw();
    // The last line stays in the banner while its reader plays, unless the end screen or a curtain is coming.
    const covered = !curtain.secretsShown && frame.views[String(curtain.due(frame))]?.private;
    if (frame.outcome || covered) await this.#reading;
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

/**
 * Whether an event only tells what the player has just chosen to do.
 * @param {GameEvent} event
 * @param {Frame} frame
 */
function isStep(event, { events, seat }) {
  return event === events[0] || events.every(({ data }) => data.seat === seat);
}
