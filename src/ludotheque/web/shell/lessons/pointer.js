/** Rings over a board, and a hand at the next thing to tap. They are measured from its elements, and kept in sight. */

import { picture } from "../pictures.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { t } from "../words.js";

/**
 * @typedef {object} Aim
 * @property {string[]} points Selectors within the board.
 * @property {boolean} tap Whether to show only the first that is there and not yet pressed, as the one to tap.
 * @property {unknown} step Changes with each step, to bring the same element back into sight.
 */

const MOVING = ["transitionend", "animationend", "scroll", "load"];
const LEAST_RING = 34;
const MARGIN = 30;

/** @param {Aim} aim */
function elementsOf({ points, tap }) {
  const found = points.flatMap((point) => document.querySelector(`#board :is(${point})`) ?? []);
  return tap ? found.filter((element) => element.getAttribute("aria-pressed") !== "true").slice(0, 1) : found;
}

/**
 * Scrolls as little as will show these elements, clear of the guide where it lies over the board.
 * @param {Element[]} elements
 */
function reveal(elements) {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const guide = document.querySelector(".guide");
  if (!boxes.length || !guide) return;
  const over = guide.getBoundingClientRect().left < boxes[0].right;
  const above = Math.min(...boxes.map((box) => box.top)) - (over ? guide.clientHeight : 0) - MARGIN / 2;
  const below = Math.max(...boxes.map((box) => box.bottom)) + MARGIN - innerHeight;
  if (above < 0 || below > 0) scrollBy(0, Math.min(above, below > 0 ? below : above));
}

export class Pointer extends HTMLElement {
  /** @type {Aim} */
  #aim = { points: [], tap: false, step: null };
  /** @type {Element[]} */
  #elements = [];
  /** @type {unknown} */
  #step = null;
  #resizing = new ResizeObserver(() => this.#draw());

  /** @param {Aim} aim */
  set aim(aim) {
    this.#aim = aim;
    queueMicrotask(() => this.#point());
  }

  connectedCallback() {
    this.#resizing.observe(this);
    for (const kind of MOVING) this.parentElement?.addEventListener(kind, () => this.#draw(), true);
  }

  disconnectedCallback() {
    this.#resizing.disconnect();
  }

  /** Brings the thing to tap into sight, and gives it the focus, or the control that it is part of. */
  lead() {
    reveal(this.#elements);
    /** @type {HTMLElement | null | undefined} */ (controlOf(this.#elements[0]))?.focus({ preventScroll: true });
  }

  #point() {
    const { tap, step } = this.#aim;
    const [before, now] = [this.#elements, elementsOf(this.#aim)];
    for (const element of before) element.removeAttribute("data-pointed");
    for (const element of now) element.setAttribute("data-pointed", tap ? "tap" : "look");
    if (now[0] !== before[0] || step !== this.#step) reveal(now);
    [this.#elements, this.#step] = [now, step];
    this.#draw();
  }

  #draw() {
    const { tap } = this.#aim;
    const control = tap ? controlOf(this.#elements[0]) : null;
    const target = control?.getAttribute("aria-label") ?? control?.textContent?.trim();
    render(
      html`${this.#elements.map((element) => this.#ring(element, tap))}
        <p class="unseen" role="status">${target ? t("lessons.tap", { target }) : ""}</p>`,
      this,
    );
  }

  /**
   * @param {Element} element
   * @param {boolean} tap
   */
  #ring(element, tap) {
    const [box, frame] = [element.getBoundingClientRect(), this.getBoundingClientRect()];
    const [width, height] = [box.width, box.height].map((size) => Math.max(size + 4, LEAST_RING));
    const [left, top] = [box.x + (box.width - width) / 2 - frame.x, box.y + (box.height - height) / 2 - frame.y];
    return html`<span class="lesson-ring" .style=${`left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`}>
      ${tap ? picture("shell/point") : nothing}
    </span>`;
  }
}

/** @param {Element | undefined} element */
function controlOf(element) {
  return element?.closest("button, [role=button]");
}

customElements.define("lesson-pointer", Pointer);
