/** Zooming the river, by its buttons or with two fingers. The frame around it scrolls. */

/** @import { Table } from "../../../shell/kit.js" */
import { html, icon, nothing, redraw, t } from "../../../shell/kit.js";

/** Pixels to a unit of the drawing, past which the planks in hand would outgrow their tray. */
const CLOSEST = 0.38;
const STEP = 1.5;
/** A river that can grow less than this needs no buttons. */
const USEFUL = 1.2;

/** @param {TouchList} touches */
function spread([one, other]) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

export class Zoom {
  level = 1;
  /** Pixels to a unit of the drawing, as it was last measured. */
  scale = 0.2;
  most = 1;
  /** The level for each pixel between two fingers. */
  #grip = 0;

  /** @type {Element | null} */
  #watched = null;
  #resizing = new ResizeObserver(([{ contentRect }]) => this.#measure(contentRect.width));

  /**
   * @param {Table} table
   * @param {number} across The drawing's width, in its own units.
   */
  constructor(table, across) {
    this.table = table;
    this.across = across;
  }

  /** Follows the size of the drawing, so that its numbers and targets can keep a size in pixels. */
  watch() {
    const drawing = this.table.find(".frame > svg");
    if (!drawing || drawing === this.#watched) return;
    this.#resizing.disconnect();
    this.#resizing.observe(drawing);
    this.#watched = drawing;
  }

  /** @param {number} width */
  #measure(width) {
    if (!width) return;
    this.scale = width / this.across;
    this.most = Math.max(1, (CLOSEST * this.level) / this.scale);
    redraw();
  }

  /**
   * Keeps one point of the screen still: by default the middle of the frame.
   * @param {number} level
   * @param {[number, number]} [pivot]
   */
  set(level, pivot) {
    const frame = this.table.find(".frame");
    if (!frame) return;
    const box = frame.getBoundingClientRect();
    const [x, y] = pivot ? [pivot[0] - box.x, pivot[1] - box.y] : [box.width / 2, box.height / 2];
    const [left, top] = [(frame.scrollLeft + x) / this.level, (frame.scrollTop + y) / this.level];
    this.level = Math.min(this.most, Math.max(1, level));
    redraw();
    frame.scrollTo(left * this.level - x, top * this.level - y);
  }

  /** @param {TouchEvent} event */
  pinch(event) {
    const { touches } = event;
    if (touches.length !== 2 || !spread(touches)) return;
    event.preventDefault();
    if (event.type === "touchstart" || !this.#grip) this.#grip = this.level / spread(touches);
    const [one, other] = touches;
    this.set(this.#grip * spread(touches), [(one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2]);
  }

  /**
   * Scrolls the frame, and never the page, to an element that is out of sight.
   * @param {Element | null} element
   */
  follow(element) {
    const frame = this.table.find(".frame");
    if (!frame || !element) return;
    const [outer, inner] = [frame.getBoundingClientRect(), element.getBoundingClientRect()];
    if (
      inner.left >= outer.left &&
      inner.right <= outer.right &&
      inner.top >= outer.top &&
      inner.bottom <= outer.bottom
    )
      return;
    frame.scrollBy(
      inner.x + inner.width / 2 - outer.x - outer.width / 2,
      inner.y + inner.height / 2 - outer.y - outer.height / 2,
    );
  }

  render() {
    if (this.level === 1 && this.most < USEFUL) return nothing;
    return html`<button class="round zoom" data-do="zoom-out" aria-label=${t("delta.board.zoom_out")}
        data-repeat aria-disabled=${this.level === 1} @click=${() => this.set(this.level / STEP)}>${icon("zoomOut")}</button>
      <button class="round zoom" data-do="zoom-in" aria-label=${t("delta.board.zoom_in")}
        data-repeat aria-disabled=${this.level > this.most - 0.01} @click=${() => this.set(this.level * STEP)}>${icon("zoomIn")}</button>`;
  }
}
