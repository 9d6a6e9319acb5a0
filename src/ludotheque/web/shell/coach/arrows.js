/** Arrows over a board. They are measured from its elements, so they suit any layout. */

import { html, render, svg } from "../vendor/lit-html.js";

/** @typedef {{ends: string[], kind: "played" | "better"}} Arrow Its ends are selectors within the board. */

class Arrows extends HTMLElement {
  /** @type {Arrow[]} */
  #arrows = [];
  #resizing = new ResizeObserver(() => this.#draw());

  /** @param {Arrow[]} arrows */
  set arrows(arrows) {
    this.#arrows = arrows;
    queueMicrotask(() => this.#draw());
  }

  connectedCallback() {
    this.#resizing.observe(this);
  }

  disconnectedCallback() {
    this.#resizing.disconnect();
  }

  #draw() {
    render(html`<svg aria-hidden="true">${this.#arrows.map((arrow) => this.#shape(arrow))}</svg>`, this);
  }

  /** @param {Arrow} arrow */
  #shape({ ends, kind }) {
    const [from, to] = ends.map((end) => document.querySelector(`#board :is(${end})`)?.getBoundingClientRect());
    if (!from || !to) return null;
    const frame = this.getBoundingClientRect();
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const unit = Math.min(from.width, 84) / 10;
    const [tail, tip] = [2.4 * unit, Math.hypot(dx, dy) + unit];
    const neck = tip - 4.2 * unit;
    const place = `translate(${from.x + from.width / 2 - frame.x} ${from.y + from.height / 2 - frame.y})`;
    return svg`<path class=${kind} transform="${place} rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})"
      d="M${tail} ${-1.1 * unit}H${neck}V${-2.9 * unit}L${tip} 0L${neck} ${2.9 * unit}V${1.1 * unit}H${tail}z" />`;
  }
}

customElements.define("board-arrows", Arrows);
