/** The Dragon Delta board: the river, a tray for what the player does now, and each player's cards and planks. */

/** @import { Board, SeenEvent, Table } from "../../../shell/kit.js" */
/** @import { Scene } from "./pieces.js" */
import { classMap, html, icon, nothing, picture, redraw, t, useStyles } from "../../../shell/kit.js";
import { Animator } from "./animation.js";
import { Geometry } from "./geometry.js";
import { pawnIcon } from "./pieces.js";
import { Planner } from "./planning.js";
import { players, turnedUp } from "./players.js";
import { bridges, landscape, NUMBER_SIZE, numbers, pawns, pennant } from "./river.js";
import { Targeting } from "./targeting.js";
import { Zoom } from "./zoom.js";

export * from "./effects.js";
export { figures } from "./figures.js";
export * from "./secrets.js";

for (const stylesheet of ["pieces.css", "board.css", "players.css", "tray.css", "layout.css"])
  useStyles(new URL(stylesheet, import.meta.url));

/** In pixels. */
const LEAST_TEXT = 12.2;
/** Figures larger than this, in the drawing's units, would hide their planks and stones. */
const LARGEST_FIGURE = 92;

/**
 * @param {Table} table
 * @returns {Board}
 */
export function createBoard(table) {
  return new DeltaBoard(table);
}

class DeltaBoard {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.geometry = new Geometry(table.reference);
    this.zoom = new Zoom(table, this.geometry.width);
    this.planner = new Planner(table);
    this.targeting = new Targeting(table, this.geometry, this.zoom);
    this.animator = new Animator(table, this.geometry, this.zoom);
  }

  /** @returns {Scene} */
  get scene() {
    return this.animator.staged ?? this.table.scene;
  }

  get planning() {
    const { scene, table } = this;
    return table.seat !== null && !table.outcome && scene.programmes[table.seat].length < table.reference.slots;
  }

  reset() {
    this.planner.reset();
    this.targeting.reset();
  }

  settled() {
    this.animator.settled();
    this.planner.settled();
  }

  /** @param {SeenEvent} event */
  animate(event) {
    return this.animator.animate(event);
  }

  prompt() {
    return this.planning ? this.planner.prompt() : this.targeting.prompt();
  }

  hinted() {
    redraw();
    this.zoom.follow(this.table.find(".mark.hinted"));
  }

  /** @param {number} seat */
  badge(seat) {
    const colour = this.table.reference.homes[seat];
    return pawnIcon(colour, t(`delta.colour.${colour}`));
  }

  /** @param {number} seat */
  detail(seat) {
    return seat === this.scene.oya && this.table.seats.length < 3
      ? picture("delta/oya", t("delta.board.oya"))
      : nothing;
  }

  /** @param {MouseEvent} click */
  tap(click) {
    const toRiver = /** @type {SVGSVGElement} */ (click.currentTarget).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(click.clientX, click.clientY).matrixTransform(toRiver);
    this.targeting.tap([x, y]);
  }

  /** The size of the river's figures, in the drawing's units. */
  get figureSize() {
    return Math.max(NUMBER_SIZE, LEAST_TEXT / this.zoom.scale);
  }

  render() {
    const { table, geometry, scene, zoom, planning, figureSize } = this;
    const shared = table.mine.length > 1;
    const hand = table.reference.hands[0].length;
    const sizes = `--across: ${geometry.width}; --down: ${geometry.height}; --zoom: ${zoom.level};
      --figure: ${figureSize}px; --players: ${table.seats.length}; --hand: ${hand}; --half-hand: ${Math.ceil(hand / 2)}`;
    const classes = { delta: true, planning, tiny: figureSize > LARGEST_FIGURE, many: table.seats.length > 3 };
    queueMicrotask(() => zoom.watch());
    return html`<div class=${classMap(classes)} data-viewer=${table.seat ?? nothing} .style=${sizes}>
      <div class="river">
        ${this.river()} ${zoom.render()}
        <p class="when">
          <b>${t("delta.board.round", { round: scene.round })}</b>
          ${scene.slot ? t("delta.board.turned", { slot: scene.slot }) : nothing}
        </p>
        ${shared && this.targeting.card && scene.slot < table.reference.slots ? this.peekButton() : nothing}
      </div>
      <div class="tray">${this.tray()}</div>
      ${players(table, () => this.scene)}
    </div>`;
  }

  river() {
    const { table, geometry, scene } = this;
    const { homes, goals } = table.reference;
    const pinch = { handleEvent: (/** @type {TouchEvent} */ event) => this.zoom.pinch(event), passive: false };
    return html`<div class="frame" role="group" aria-label=${t("delta.board.label")}
      tabindex=${this.zoom.level > 1 ? 0 : -1} @touchstart=${pinch} @touchmove=${pinch}>
      <svg viewBox="${geometry.left} ${geometry.top} ${geometry.width} ${geometry.height}"
        @click=${(/** @type {MouseEvent} */ click) => this.tap(click)}>
        ${landscape(geometry)}
        ${homes.map((/** @type {string} */ home, /** @type {number} */ seat) => pennant(geometry, goals[seat], home))}
        ${bridges(geometry, scene)} ${numbers(geometry, scene, this.figureSize)} ${pawns(geometry, scene, table.reference)}
        ${this.targeting.marks()} ${this.animator.render()}
      </svg>
    </div>`;
  }

  tray() {
    const { table, scene } = this;
    if (this.planning) return this.planner.render();
    if (this.targeting.verb === "plank") return this.targeting.tray();
    if (scene.slot) return turnedUp(scene, table.reference.homes);
    return table.outcome
      ? nothing
      : html`<p class="waiting">${picture("delta/cards")} ${t("delta.board.planning")}</p>`;
  }

  peekButton() {
    return html`<button class="round peek" data-do="peek" aria-pressed=${this.table.secretsShown} aria-label=${t("delta.board.peek")}
      title=${t("delta.board.peek")} @click=${() => this.table.peek()}>${icon("eye")}</button>`;
  }
}
