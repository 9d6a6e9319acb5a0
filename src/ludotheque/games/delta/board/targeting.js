/** Choosing a card's target. Nothing here tells whether a plank fits, unless the measuring tape is on. */

/** @import { Table } from "../../../shell/kit.js" */
/** @import { Geometry, Point } from "./geometry.js" */
/** @import { Plank, Scene } from "./pieces.js" */
/** @import { Zoom } from "./zoom.js" */
import {
  capitalised,
  classMap,
  confirm,
  drag,
  html,
  icon,
  keyed,
  nothing,
  redraw,
  repeat,
  svg,
  t,
} from "../../../shell/kit.js";
import { distance } from "./geometry.js";
import { PLANK_WIDTH, plankName, plankShape } from "./pieces.js";
import { moveTo } from "./river.js";

/** @type {Record<string, string>} */
const VERBS = { stone: "stone", plank: "plank", remove: "remove", move: "go", jump: "go" };
/** A tap so near a marked place is meant for it. */
const TAP_RADIUS = 125;
/** In pixels: the least radius of a mark's target, and the one that it takes if its neighbours leave room. */
const [LEAST_TARGET, FULL_TARGET] = [12.5, 22];
const SIGNS = { fits: "M-19 2-5 16 20-15", short: "M-16-16 16 16M16-16-16 16" };

/** @param {string} move */
function placeOf(move) {
  return move.slice(move.lastIndexOf(" ") + 1);
}

export class Targeting {
  /** @type {number | null} */
  #size = null;
  /** @type {string | null} */
  #span = null;

  /**
   * @param {Table} table
   * @param {Geometry} geometry
   * @param {Zoom} zoom
   */
  constructor(table, geometry, zoom) {
    this.zoom = zoom;
    this.table = table;
    this.geometry = geometry;
  }

  reset() {
    this.#size = this.#span = null;
  }

  /** The card that this seat is to carry out now, if any. */
  get card() {
    const { scene, seat, moves } = this.table;
    return moves.length && scene.slot && seat !== null ? String(scene.programmes[seat][scene.slot - 1]) : null;
  }

  get verb() {
    return VERBS[this.card?.replace(/\d/, "") ?? ""];
  }

  get places() {
    return this.card ? [...new Set(this.table.moves.map(placeOf))] : [];
  }

  get spots() {
    return this.geometry.spots(this.places, Math.max(110, (2 * LEAST_TARGET) / this.zoom.scale));
  }

  /** @returns {Plank[]} */
  get reserve() {
    return this.table.scene.reserves[this.table.seat ?? 0];
  }

  /** The plank in hand. The last of a reserve takes no tap, and nor does the only gap. */
  get size() {
    return this.reserve.length === 1 ? this.reserve[0].size : this.#size;
  }

  get span() {
    return this.verb === "plank" && this.places.length === 1 ? this.places[0] : this.#span;
  }

  /**
   * What the tape says, if it is on.
   * @param {number | null} size
   * @param {string | null} span
   */
  measure(size, span) {
    if (!this.table.aids.tape || !size || !span || this.verb !== "plank") return null;
    return size >= this.table.reference.tape[span] ? "fits" : "short";
  }

  /** @param {number} size */
  pickPlank(size) {
    if (this.span) return this.#lay(size, this.span);
    this.#size = size === this.#size ? null : size;
    redraw();
  }

  /** @param {string} place */
  pickPlace(place) {
    if (this.verb !== "plank") return this.table.play(`${this.verb} ${place}`);
    if (!this.places.includes(place)) return this.table.attempt(`plank ${this.reserve[0].size} ${place}`);
    if (this.size) return this.#lay(this.size, place);
    this.#span = place === this.#span ? null : place;
    redraw();
  }

  /**
   * @param {number} size
   * @param {string} span
   */
  async #lay(size, span) {
    const warning = { key: "delta.board.warning", values: { size }, pictures: ["delta/plank1", "delta/splash"] };
    if (this.measure(size, span) === "short" && !(await confirm(warning, t("delta.board.anyway")))) return;
    await this.table.play(`plank ${size} ${span}`);
  }

  /**
   * A tap beside the marks: the nearest one if it is close, else the nearest place, for the server to say why not.
   * @param {Point} point
   */
  tap(point) {
    const { table, geometry, verb, places } = this;
    if (!table.moves.length) return table.notNow();
    if (!verb) return table.attempt(`stone ${geometry.islets[0]}`);
    /** @type {Scene} */
    const { planks } = table.scene;
    /** @type {Record<string, string[]>} */
    const others = {
      stone: [...geometry.islets, ...geometry.villages],
      plank: Object.keys(geometry.spans),
      remove: [...geometry.islets, ...Object.keys(planks)],
      go: [...geometry.villages, ...Object.keys(geometry.spans)],
    };
    const { spots } = this;
    const gap = (/** @type {string} */ place) => distance(point, spots.get(place) ?? geometry.at(place));
    const nearest = (/** @type {string[]} */ among) => among.toSorted((a, b) => gap(a) - gap(b))[0];
    const [marked, any] = [nearest(places), nearest(others[verb])];
    const onAPiece = gap(any) < TAP_RADIUS / 2 && (any in planks || !(any in geometry.spans));
    this.pickPlace(gap(marked) < Math.max(TAP_RADIUS, FULL_TARGET / this.zoom.scale) && !onAPiece ? marked : any);
  }

  prompt() {
    const { card, verb, size, span } = this;
    if (!card) return undefined;
    const step = verb !== "plank" ? card.replace(/stone\d/, "stone") : size ? "gap" : span ? "length" : "plank";
    const task = t(`delta.ask.${step}`, { size: size ?? 0 });
    if (card !== `${verb}2`) return capitalised(task);
    return `${t(`delta.board.${this.table.scene.second_half ? "second" : "first"}_${verb}`)} ${task}`;
  }

  /** The marks on the river. */
  marks() {
    const { spots } = this;
    // It is made anew at each move, which is how the shell knows the second half of a double tap.
    const surface = spots.size ? keyed(this.table.ply, this.#surface()) : nothing;
    return svg`${surface}
    <g data-arrows>${repeat(
      spots,
      ([place]) => place,
      ([place, spot]) => this.#mark(place, spot, [...spots.values()]),
    )}</g>`;
  }

  /**
   * @param {string} place
   * @param {Point} spot
   * @param {Point[]} spots Of all the marks.
   */
  #mark(place, spot, spots) {
    const { table, verb } = this;
    const hinted = Boolean(table.hint) && placeOf(table.hint?.[0] ?? "") === place;
    const measure = this.measure(this.size, place);
    const label = [this.#describe(place), measure && t(`delta.board.${measure}`), hinted && t("web.board.hinted")];
    const gap = verb === "plank";
    const { scale } = this.zoom;
    const radius = !gap ? 74 : measure ? 44 : Math.max(24, 5 / scale);
    const room = Math.min(...spots.map((other) => (other === spot ? Infinity : distance(spot, other))));
    const target = Math.max(LEAST_TARGET / scale, Math.min(FULL_TARGET / scale, room / 2));
    const focus = radius + 13 + 4 / scale;
    const pick = (/** @type {MouseEvent} */ click) => {
      // Targets overlap on a small river, so a finger's click goes on to `tap`, which takes the nearest.
      if (click.detail) return;
      click.stopPropagation();
      this.pickPlace(place);
    };
    return svg`<g class=${classMap({ mark: true, gap, hinted, [measure ?? "plain"]: true, picked: place === this.span })}
      data-drop=${place}>
      ${gap ? svg`<path class="thread" d=${this.#line(place)} />` : nothing}
      <g role="button" data-place=${place} transform=${moveTo(spot)} aria-label=${label.filter(Boolean).join(", ")}
        aria-pressed=${gap ? place === this.span : nothing} @click=${pick}>
        <circle class="target" r=${target} /><circle class="focus-rim" r=${focus} /><circle class="focus" r=${focus} />
        <circle class="rim" r=${radius} /><circle class="ring" r=${radius} />
        ${measure ? svg`<path class="sign" d=${SIGNS[measure]} />` : nothing}
      </g>
    </g>`;
  }

  /** What takes the taps beside the marks, and the planks dropped along a gap. */
  #surface() {
    const { left, top, width, height } = this.geometry;
    const gaps = this.verb === "plank" ? this.places : [];
    return svg`<rect x=${left} y=${top} width=${width} height=${height} fill="transparent" />
      ${gaps.map((span) => svg`<path class="reach" data-drop=${span} d=${this.#line(span)} />`)}`;
  }

  /** @param {string} span */
  #line(span) {
    return `M${this.geometry.at(span, 0.13)}L${this.geometry.at(span, 0.87)}`;
  }

  /** @param {string} place */
  #describe(place) {
    const { geometry, verb } = this;
    const plank = this.table.scene.planks[place];
    if (plank) return `${plankName(plank)}, ${geometry.name(place)}`;
    if (verb === "plank")
      return t("delta.board.gap", { width: t(`delta.width.${geometry.spans[place]}`), span: geometry.name(place) });
    return verb === "remove" ? t("delta.board.stone", { islet: place }) : geometry.surroundings(place);
  }

  /** The reserve, to the river's scale. */
  tray() {
    return html`<div class="woodpile" role="group" aria-label=${t("delta.board.your_planks")} data-arrows>
      ${repeat(
        this.reserve,
        ({ size }) => size,
        (plank) => this.#inTray(plank),
      )}
    </div>`;
  }

  /** @param {Plank} plank */
  #inTray(plank) {
    const { table } = this;
    const { size } = plank;
    const length = this.geometry.lengths[size - 1];
    const measure = this.measure(size, this.span);
    const hinted = table.aids.tape && Boolean(table.hint?.[0].startsWith(`plank ${size} `));
    const label = [plankName(plank), measure && t(`delta.board.${measure}`), hinted && t("web.board.hinted")];
    const lift = (/** @type {PointerEvent} */ press) =>
      drag(press, {
        piece: table.find(`[data-size="${size}"] .timber`),
        start: () => {
          [this.#size, this.#span] = [size, null];
          redraw();
        },
        drop: (span) => span && this.#lay(size, span),
      });
    return html`<button class=${classMap({ bare: true, hinted })} data-size=${size} aria-pressed=${size === this.size}
      aria-label=${label.filter(Boolean).join(", ")} @click=${() => this.pickPlank(size)} @pointerdown=${lift}>
      <b>${size}${measure ? html`<span class=${measure}>${icon(measure === "fits" ? "check" : "close")}</span>` : nothing}</b>
      <svg class="timber" viewBox="${-PLANK_WIDTH / 2} ${-length / 2} ${PLANK_WIDTH} ${length}" aria-hidden="true"
        .style=${`--length: ${length}`}><g transform="rotate(-90)">${plankShape(plank, length)}</g></svg>
    </button>`;
  }
}
