/** A lesson's highlights: rings over the board, and a hand at the next thing to tap. */

import { picture } from "../pictures.js";
import { t } from "../sentences.js";
import { html, nothing, render } from "../vendor/lit-html.js";

/**
 * @typedef {object} PointerTarget
 * @property {string[]} points Selectors within the board.
 * @property {boolean} tap Whether to show only the first that is there and not yet pressed, as the one to tap.
 * @property {string} moment When it changes, what is pointed at comes back into sight.
 */

const MOVING = ["transitionend", "animationend", "scroll", "load"];
const LEAST_RING = 36;
const GAP = 5;
const HAND = 24;

/** @param {PointerTarget} aim */
function elementsOf({ points, tap }) {
  const found = points.flatMap((point) => document.querySelector(`#board :is(${point})`) ?? []);
  return tap ? found.filter((element) => element.getAttribute("aria-pressed") !== "true").slice(0, 1) : found;
}

/** @param {Element[]} elements */
function around(elements) {
  const boxes = elements.map((element) => element.getBoundingClientRect()).filter((box) => box.width);
  const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
  const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))];
  return new DOMRect(left, top, right - left, bottom - top);
}

/**
 * Scrolls a board that does not fit, as little as will show an element.
 * @param {Element} element
 */
function reveal(element) {
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export class Pointer extends HTMLElement {
  /** @type {PointerTarget} */
  #aim = { points: [], tap: false, moment: "" };
  /** @type {Element[]} */
  #elements = [];
  #moment = "";
  #follow = () => this.#draw();
  #resizing = new ResizeObserver(this.#follow);

  /** @param {PointerTarget} aim */
  set aim(aim) {
    this.#aim = aim;
    queueMicrotask(() => this.#point());
  }

  connectedCallback() {
    this.#resizing.observe(this);
    for (const kind of MOVING) document.addEventListener(kind, this.#follow, true);
  }

  disconnectedCallback() {
    this.#resizing.disconnect();
    for (const kind of MOVING) document.removeEventListener(kind, this.#follow, true);
  }

  /** Brings the thing to tap into sight, and gives it the focus, or the control that it is part of. */
  lead() {
    if (!this.#elements.length) return;
    reveal(this.#elements[0]);
    /** @type {HTMLElement | null | undefined} */ (controlOf(this.#elements[0]))?.focus({ preventScroll: true });
  }

  #point() {
    const { tap, moment } = this.#aim;
    const [before, now] = [this.#elements, elementsOf(this.#aim)];
    for (const element of before) element.removeAttribute("data-pointed");
    for (const element of now) element.setAttribute("data-pointed", tap ? "tap" : "look");
    const changed = moment !== this.#moment;
    [this.#elements, this.#moment] = [now, moment];
    this.#draw();
    if (!now.length || (!changed && now[0] === before[0])) return;
    // Whoever plays by keyboard is taken along.
    if (tap && this.parentElement?.matches(":focus-visible, :has(:focus-visible)")) this.lead();
    else reveal(now[0]);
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
    const [box, frame] = [around([element, ...element.children]), this.getBoundingClientRect()];
    const [width, height] = [box.width, box.height].map((size) => Math.max(size + 2 * GAP, LEAST_RING));
    const [left, top] = [box.x + (box.width - width) / 2 - frame.x, box.y + (box.height - height) / 2 - frame.y];
    const low = top + height + HAND > frame.height;
    return html`<span class=${low ? "lesson-ring low" : "lesson-ring"} .style=${`left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`}>
      ${tap ? picture("shell/point") : nothing}
    </span>`;
  }
}

/** @param {Element | undefined} element */
function controlOf(element) {
  return element?.closest("button, [role=button]");
}

customElements.define("lesson-pointer", Pointer);
