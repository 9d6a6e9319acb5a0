/** Nobody scrolls a television: a list that is too long for it is shown a part at a time. */

import { redraw } from "../render.js";
import { html, nothing } from "../vendor/lit-html.js";

const SLIDE_MS = 8000;

/**
 * The fewest parts of at most `most` items, as equal as can be.
 * @template T
 * @param {T[]} items
 * @param {number} most
 */
export function split(items, most) {
  const count = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, part) => items.slice(part * size, (part + 1) * size));
}

export class Slides {
  #number = 0;
  #timer = 0;
  #news = "";

  /** @param {AbortSignal} signal */
  run(signal) {
    this.#restart();
    signal.addEventListener("abort", () => clearInterval(this.#timer));
  }

  /** Goes back to the first slide if any of the news is new. @param {string[]} news */
  announce(news) {
    const known = this.#news.split(" ");
    this.#news = news.join(" ");
    if (this.#timer && news.some((item) => !known.includes(item))) this.#restart();
  }

  /**
   * @template T
   * @param {T[]} slides
   * @returns {T | undefined}
   */
  current(slides) {
    return slides[this.#number % slides.length];
  }

  /**
   * @template T
   * @param {T[]} items
   * @param {number} most
   */
  part(items, most) {
    return this.current(split(items, most)) ?? [];
  }

  /** Shows that more is to come. @param {unknown[]} slides */
  dots({ length }) {
    if (length < 2) return nothing;
    const dot = (/** @type {number} */ slide) => html`<i class=${slide === this.#number % length ? "shown" : ""}></i>`;
    return html`<span class="big-screen-dots">${[...Array(length).keys()].map(dot)}</span>`;
  }

  #restart() {
    clearInterval(this.#timer);
    this.#number = 0;
    this.#timer = setInterval(() => {
      this.#number++;
      redraw();
    }, SLIDE_MS);
  }
}
