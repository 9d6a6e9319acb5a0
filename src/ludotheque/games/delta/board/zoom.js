/** Zooming the river, by its buttons or with two fingers. The frame around it scrolls. */

/** @import { Table } from "/shell/kit.js" */
import { html, icon, redraw, t } from "/shell/kit.js";

const MOST = 3;
const STEP = 1.5;

/** @param {TouchList} touches */
function spread([one, other]) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

export class Zoom {
  level = 1;
  /** The level for each pixel between two fingers. */
  #grip = 0;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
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
    this.level = Math.min(MOST, Math.max(1, level));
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
    return html`<button class="round zoom" data-do="zoom-out" aria-label=${t("delta.board.zoom_out")}
        data-repeat aria-disabled=${this.level === 1} @click=${() => this.set(this.level / STEP)}>${icon("zoomOut")}</button>
      <button class="round zoom" data-do="zoom-in" aria-label=${t("delta.board.zoom_in")}
        data-repeat aria-disabled=${this.level === MOST} @click=${() => this.set(this.level * STEP)}>${icon("zoomIn")}</button>`;
  }
}
