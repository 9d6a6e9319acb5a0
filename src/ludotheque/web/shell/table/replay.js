/** The replay of a finished game, move by move, and its controls. */

/** @import { Frame } from "../types.js" */
/** @import { TableClient } from "./client.js" */
import { reasonOf, request } from "../api.js";
import { typed } from "../pages/controls.js";
import { icon } from "../pictures.js";
import { redraw } from "../render.js";
import { t } from "../sentences.js";
import { html, live } from "../vendor/lit-html.js";

const PAGE = 100;
const LOGGED_PLIES = 30;

export class Replay {
  running = false;
  /** The ply last asked for. */
  ply = 0;
  /** @type {Map<number, Promise<{frames: Frame[]}>>} */
  #pages = new Map();

  /** @param {TableClient} client */
  constructor(client) {
    this.client = client;
  }

  start() {
    this.client.replaying = true;
    this.#pages.clear();
    this.go(0);
  }

  stop() {
    this.running = this.client.replaying = false;
    this.client.socket.reconnect();
    redraw();
  }

  /**
   * Animates the next move, and jumps to any other.
   * @param {number} wanted
   */
  async go(wanted) {
    const { playback, latest } = this.client;
    const ply = Math.max(0, Math.min(latest.ply, wanted));
    this.ply = ply;
    try {
      const { frames } = await this.#page(Math.floor(ply / PAGE));
      if (ply !== this.ply || !this.client.replaying) return;
      const index = ply % PAGE;
      const frame = frames[index];
      if (playback.curtain.mine.some((seat) => seat === frame.seat)) playback.curtain.pass(frame.seat);
      // The game is over, and its record holds no more secrets.
      playback.curtain.lift();
      playback.message = null;
      if (ply === playback.frame.ply + 1 && !playback.animating) await playback.animate([frame]);
      else playback.jump(frame, frames.slice(Math.max(0, index - LOGGED_PLIES), index + 1));
    } catch (error) {
      this.running = false;
      this.#pages.clear();
      playback.tell(reasonOf(error), true);
    }
  }

  async run() {
    const run = Symbol();
    this.#run = run;
    this.running = true;
    if (this.ply === this.client.latest.ply) await this.go(0);
    while (this.running && this.#run === run && !this.client.socket.closed && this.ply < this.client.latest.ply) {
      await this.go(this.ply + 1);
      await new Promise((resolve) => setTimeout(resolve, this.client.playback.frame.events.length ? 500 : 0));
    }
    if (this.#run === run) this.running = false;
    redraw();
  }

  /** @type {symbol | null} */
  #run = null;

  /** @param {number} ply */
  #step(ply) {
    this.running = false;
    this.go(ply);
    redraw();
  }

  slider() {
    return html`<input type="range" min="0" max=${this.client.latest.ply} .value=${live(String(this.ply))}
      aria-label=${t("web.review.move")} @input=${(/** @type {Event} */ event) => this.#step(Number(typed(event)))} />`;
  }

  buttons() {
    /**
     * @param {"first" | "previous" | "play" | "pause" | "next" | "last" | "close"} name
     * @param {() => unknown} action
     */
    const button = (name, action) =>
      html`<button class="round" data-do="review-${name}" aria-label=${t(`web.review.${name}`)}
        ?data-repeat=${name === "previous" || name === "next"} @click=${action}>
        ${icon(name)}
      </button>`;
    return [
      button("first", () => this.#step(0)),
      button("previous", () => this.#step(this.ply - 1)),
      button("next", () => this.#step(this.ply + 1)),
      button("last", () => this.#step(this.client.latest.ply)),
      button(this.running ? "pause" : "play", () => (this.running ? this.#step(this.ply) : this.run())),
      button("close", () => this.stop()),
    ];
  }

  /** @param {number} number */
  #page(number) {
    const path = `/tables/${this.client.socket.id}/frames?start=${number * PAGE}&count=${PAGE}`;
    const page = this.#pages.get(number) ?? request("GET", path);
    this.#pages.set(number, page);
    return page;
  }
}
