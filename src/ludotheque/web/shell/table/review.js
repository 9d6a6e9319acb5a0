/** Watching a finished game again, move by move. */

/** @import { Frame } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */
import { reasonOf, request } from "../api.js";
import { typed } from "../pages/controls.js";
import { icon } from "../pictures.js";
import { redraw } from "../screen.js";
import { html, live } from "../vendor/lit-html.js";
import { t } from "../words.js";

const PAGE = 100;
const LOGGED_PLIES = 30;

export class Review {
  running = false;
  /** The ply last asked for. */
  ply = 0;
  /** @type {Map<number, Promise<{frames: Frame[]}>>} */
  #pages = new Map();

  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.sitting = sitting;
  }

  start() {
    this.sitting.reviewing = true;
    this.#pages.clear();
    this.go(0);
  }

  stop() {
    this.running = this.sitting.reviewing = false;
    this.sitting.line.reconnect();
    redraw();
  }

  /**
   * Acts out the next move, and jumps to any other.
   * @param {number} wanted
   */
  async go(wanted) {
    const { stage, latest } = this.sitting;
    const ply = Math.max(0, Math.min(latest.ply, wanted));
    this.ply = ply;
    try {
      const { frames } = await this.#page(Math.floor(ply / PAGE));
      if (ply !== this.ply || !this.sitting.reviewing) return;
      const index = ply % PAGE;
      const frame = frames[index];
      if (stage.viewpoint.mine.some((seat) => seat === frame.seat)) stage.viewpoint.pass(frame.seat);
      stage.viewpoint.lifted = true;
      stage.message = null;
      if (ply === stage.frame.ply + 1 && !stage.acting) await stage.act([frame]);
      else stage.jump(frame, frames.slice(Math.max(0, index - LOGGED_PLIES), index + 1));
    } catch (error) {
      this.running = false;
      this.#pages.clear();
      stage.tell(reasonOf(error), true);
    }
  }

  async run() {
    const run = Symbol();
    this.#run = run;
    this.running = true;
    if (this.ply === this.sitting.latest.ply) await this.go(0);
    while (this.running && this.#run === run && !this.sitting.line.closed && this.ply < this.sitting.latest.ply) {
      await this.go(this.ply + 1);
      await new Promise((resolve) => setTimeout(resolve, this.sitting.stage.frame.events.length ? 500 : 0));
    }
    if (this.#run === run) this.running = false;
    redraw();
  }

  /** @type {symbol | null} */
  #run = null;

  render() {
    const last = this.sitting.latest.ply;
    const step = (/** @type {number} */ ply) => {
      this.running = false;
      this.go(ply);
      redraw();
    };
    /**
     * @param {"first" | "previous" | "play" | "pause" | "next" | "last" | "close"} name
     * @param {() => unknown} action
     */
    const button = (name, action) =>
      html`<button class="round" data-do="review-${name}" aria-label=${t(`web.review.${name}`)} @click=${action}>
        ${icon(name)}
      </button>`;
    return html`<div class="review">
      <input type="range" min="0" max=${last} .value=${live(String(this.ply))} aria-label=${t("web.review.move")}
        @input=${(/** @type {Event} */ event) => step(Number(typed(event)))} />
      <div>
        ${button("first", () => step(0))} ${button("previous", () => step(this.ply - 1))}
        ${button(this.running ? "pause" : "play", () => (this.running ? step(this.ply) : this.run()))}
        ${button("next", () => step(this.ply + 1))} ${button("last", () => step(last))}
        ${button("close", () => this.stop())}
      </div>
    </div>`;
  }

  /** @param {number} number */
  #page(number) {
    const path = `/tables/${this.sitting.line.id}/frames?start=${number * PAGE}&count=${PAGE}`;
    const page = this.#pages.get(number) ?? request("GET", path);
    this.#pages.set(number, page);
    return page;
  }
}
