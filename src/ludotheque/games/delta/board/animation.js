/**
 * Animation of events. One move can play a whole round, so each event is applied to a copy of the scene.
 * None takes more than a second: its line is read meanwhile, so the board adds no wait of its own.
 */

/** @import { SeenEvent, Table } from "../../../shell/kit.js" */
/** @import { Geometry, Point } from "./geometry.js" */
/** @import { Scene } from "./pieces.js" */
/** @import { Zoom } from "./zoom.js" */
import { animate, nothing, pictureUrl, redraw, svg } from "../../../shell/kit.js";
import { moveTo } from "./river.js";

export class Animator {
  /** @type {Scene | null} */
  staged = null;
  /** @type {{picture: string, point: Point, size: number} | null} */
  #effect = null;

  /**
   * @param {Table} table
   * @param {Geometry} geometry
   * @param {Zoom} zoom
   */
  constructor(table, geometry, zoom) {
    this.table = table;
    this.geometry = geometry;
    this.zoom = zoom;
  }

  settled() {
    this.staged = this.#effect = null;
  }

  render() {
    if (!this.#effect) return nothing;
    const { picture, point, size } = this.#effect;
    return svg`<g transform=${moveTo(point)} aria-hidden="true"><g data-effect=${picture}>
      <image href=${pictureUrl(`delta/${picture}`)} x=${-size / 2} y=${-size * 0.55} width=${size} height=${size} />
    </g></g>`;
  }

  /** @param {SeenEvent} event */
  async animate({ kind, data, secret }) {
    this.staged ??= structuredClone(this.table.scene);
    const scene = /** @type {Scene} */ (this.staged);
    const { seat, span, islet, size, colour } = data;
    if (scene.slot) scene.actor = seat ?? null;
    switch (kind) {
      case "lay":
        scene.programmes[seat].push(secret.card ?? null);
        return;
      case "turn_up":
        scene.slot = data.slot;
        for (const [owner, card] of data.cards.entries()) scene.programmes[owner][data.slot - 1] = card;
        return this.#flip();
      case "cancel":
        return this.#cancel(scene, seat, data.by[0]);
      case "stand_off":
        return this.#shake(`[data-turned="${seat}"]`);
      case "stone":
        scene.stones.push(islet);
        return this.#move(`[data-stone="${islet}"]`, [{ translate: "0 -220px", scale: 1.7, opacity: 0 }, {}], 450);
      case "remove_stone":
        await this.#move(`[data-stone="${islet}"]`, [{}, { translate: "0 -220px", scale: 1.7, opacity: 0 }], 450);
        scene.stones = scene.stones.filter((other) => other !== islet);
        return redraw();
      case "plank":
      case "sink":
        scene.reserves[seat] = scene.reserves[seat].filter((plank) => plank.size !== size);
        scene.planks[span] = { size, colour };
        await this.#move(
          `[data-plank="${span}"]`,
          [{ scale: 1.6, rotate: "-30deg", opacity: 0 }, {}],
          kind === "sink" ? 250 : 500,
        );
        return kind === "sink" ? this.#sink(scene, span) : undefined;
      case "remove_plank":
        await this.#move(`[data-plank="${span}"]`, [{}, { scale: 1.6, rotate: "30deg", opacity: 0 }], 500);
        delete scene.planks[span];
        scene.reserves[seat] = [...scene.reserves[seat], { size, colour }].sort((a, b) => a.size - b.size);
        return redraw();
      case "walk":
        if (data.over) await this.#hop(scene, seat, data.over, 60, 350);
        return this.#hop(scene, seat, data.target, 60, 350);
      case "jump":
        return this.#hop(scene, seat, data.target, 300, 650);
      case "fall":
        return this.#fall(scene, seat, data.target);
      default:
        return redraw();
    }
  }

  /**
   * Draws the staged scene, and animates a part of it without holding the last keyframe.
   * @param {string} selector
   * @param {Keyframe[]} keyframes An empty one is the part as it is drawn.
   * @param {number} milliseconds
   */
  #move(selector, keyframes, milliseconds) {
    redraw();
    const element = this.table.find(selector);
    if (element?.closest(".frame")) this.zoom.follow(element);
    const still = { translate: "0 0", scale: 1, rotate: "0deg", opacity: 1 };
    const whole = keyframes.map((keyframe) => ({ ...still, ...keyframe }));
    return animate(element, whole, milliseconds, { fill: "none" });
  }

  /** @param {string} selector */
  #shake(selector) {
    return this.#move(selector, [{}, { rotate: "-12deg" }, { rotate: "12deg" }, { rotate: "-8deg" }, {}], 300);
  }

  #flip() {
    redraw();
    const cards = this.table.seats.map((_, seat) => this.table.find(`[data-turned="${seat}"] .delta-card`));
    return Promise.all(cards.map((card) => animate(card, [{ scale: "0 1.15" }, { scale: 1 }], 300, { fill: "none" })));
  }

  /**
   * @param {string} picture
   * @param {Point} point
   * @param {number} size
   * @param {Keyframe[]} keyframes
   * @param {number} milliseconds
   */
  async #show(picture, point, size, keyframes, milliseconds) {
    this.#effect = { picture, point, size };
    await this.#move("[data-effect]", keyframes, milliseconds);
    this.#effect = null;
    redraw();
  }

  /** @param {Point} point */
  #splash(point) {
    return this.#show("splash", point, 340, [{ scale: 0.2 }, { scale: 1.1 }, {}, { opacity: 0 }], 400);
  }

  /**
   * @param {Scene} scene
   * @param {number} seat
   * @param {number} sender
   */
  async #cancel(scene, seat, sender) {
    const [[x, y], [u, v]] = [sender, seat].map((one) => this.geometry.pawnPoint(scene.pawns, one));
    const swoop = [{ translate: `${x - u}px ${y - v}px`, scale: 0.3 }, {}, { scale: 1.25 }, { opacity: 0 }];
    await this.#show("dragon", [u, v], 380, swoop, 700);
    scene.cancelled[seat][scene.slot - 1] = true;
    await this.#shake(`[data-turned="${seat}"]`);
  }

  /**
   * @param {Scene} scene
   * @param {string} span
   */
  async #sink(scene, span) {
    const wobble = [{}, { rotate: "7deg" }, { rotate: "-7deg" }, { rotate: "35deg", scale: 0.4, opacity: 0 }];
    await this.#move(`[data-plank="${span}"]`, wobble, 350);
    delete scene.planks[span];
    await this.#splash(this.geometry.at(span));
  }

  /**
   * @param {Scene} scene
   * @param {number} seat
   * @param {string} space
   * @param {number} height
   * @param {number} milliseconds
   */
  #hop(scene, seat, space, height, milliseconds) {
    const [x, y] = this.geometry.pawnPoint(scene.pawns, seat);
    scene.pawns[seat] = space;
    const [u, v] = this.geometry.pawnPoint(scene.pawns, seat);
    const arc = [1, 0.75, 0.5, 0.25, 0].map((left) => ({
      translate: `${(x - u) * left}px ${(y - v) * left - 4 * height * left * (1 - left)}px`,
    }));
    return this.#move(`[data-pawn="${seat}"]`, arc, milliseconds);
  }

  /**
   * @param {Scene} scene
   * @param {number} seat
   * @param {string} home
   */
  async #fall(scene, seat, home) {
    const pawn = `[data-pawn="${seat}"]`;
    const [x, y] = this.geometry.pawnPoint(scene.pawns, seat);
    const sunk = { translate: "0 90px", rotate: "100deg", scale: 0.5, opacity: 0 };
    await this.#move(pawn, [{}, { rotate: "-18deg" }, { rotate: "18deg" }, sunk], 400);
    scene.pawns[seat] = home;
    const [u, v] = this.geometry.pawnPoint(scene.pawns, seat);
    const swimming = { translate: `${x - u}px ${y + 90 - v}px`, scale: 0.6, opacity: 0.6 };
    const swim = [{ ...swimming, opacity: 0 }, swimming, { scale: 0.6, opacity: 0.6 }, {}];
    await Promise.all([this.#move(pawn, swim, 600), this.#splash([x, y + 90])]);
  }
}
