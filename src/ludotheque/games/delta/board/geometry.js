/** The river's geometry, and the names of its places. The longest plank is 490 units. */

import { t } from "../../../shell/kit.js";

/** @typedef {[number, number]} Point */

const LONGEST = 490;
const MARGIN = 195;

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export class Geometry {
  /** @param {any} reference */
  constructor(reference) {
    const scale = LONGEST / reference.lengths.at(-1);
    /** @type {string[]} */
    this.villages = reference.villages;
    /** @type {string[]} */
    this.islets = reference.islets;
    /** @type {Record<string, string>} What a glance tells of each span's width. */
    this.spans = reference.spans;
    /** @type {number[]} */
    this.lengths = reference.lengths.map((/** @type {number} */ length) => length * scale);
    /** @type {Record<string, Point>} */
    this.points = {};
    for (const [end, [x, y]] of Object.entries(reference.points)) this.points[end] = [x * scale, y * scale];
    const [xs, ys] = [0, 1].map((axis) => Object.values(this.points).map((point) => point[axis]));
    this.left = Math.min(...xs) - MARGIN;
    this.top = Math.min(...ys) - MARGIN;
    this.width = Math.max(...xs) + MARGIN - this.left;
    this.height = Math.max(...ys) + MARGIN - this.top;
  }

  /**
   * An islet, a village, or a point along a span.
   * @param {string} place
   * @returns {Point}
   */
  at(place, along = 0.5) {
    const [one, other = one] = place.split("-");
    const [[x, y], [u, v]] = [this.points[one], this.points[other]];
    return [x + (u - x) * along, y + (v - y) * along];
  }

  /**
   * A span's slope in degrees, such that writing on its plank is upright.
   * @param {string} span
   */
  slope(span) {
    const [[x, y], [u, v]] = [this.at(span, 0), this.at(span, 1)];
    return (Math.atan((v - y) / (u - x)) * 180) / Math.PI;
  }

  /**
   * A point near a village: so far inland, and so far along the bank.
   * @param {string} village
   * @param {number} inland
   * @returns {Point}
   */
  ashore(village, inland, along = 0) {
    const [x, y] = this.points[village];
    const angle = Math.atan2(y - this.top - this.height / 2, x - this.left - this.width / 2);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return [x + cos * inland - sin * along, y + sin * inland + cos * along];
  }

  /**
   * Where a pawn stands. Those in one village stand side by side.
   * @param {string[]} pawns
   * @param {number} seat
   * @returns {Point}
   */
  pawnPoint(pawns, seat) {
    const space = pawns[seat];
    if (!this.villages.includes(space)) return this.at(space);
    const sharing = pawns.flatMap((other, number) => (other === space ? [number] : []));
    return this.ashore(space, -10, 95 * (sharing.indexOf(seat) - (sharing.length - 1) / 2));
  }

  /**
   * A spot on each place for its mark, apart from the others even where spans cross.
   * @param {string[]} places
   * @param {number} apart How far is enough.
   */
  spots(places, apart) {
    /** @type {Map<string, Point>} */
    const spots = new Map(places.map((place) => [place, this.at(place)]));
    // A second pass lets each spot use the room that later ones have left.
    for (const place of [...places, ...places]) {
      const others = [...spots].flatMap(([other, spot]) => (other === place ? [] : [spot]));
      const room = (/** @type {Point} */ spot) => Math.min(apart, ...others.map((other) => distance(spot, other)));
      const tried = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74].map((along) => this.at(place, along));
      spots.set(place, tried.sort((a, b) => room(b) - room(a))[0]);
    }
    return spots;
  }

  /**
   * @param {string} place
   * @returns {string}
   */
  name(place) {
    const [one, other] = place.split("-");
    const village = this.villages.includes(one) && t(`delta.village.${one}`);
    if (!other) return village || t("delta.board.islet", { islet: one });
    return village
      ? t("delta.place.from_village", { village, islet: other })
      : t("delta.place.between", { one, other });
  }

  /**
   * An islet or a village, and those that a plank could join to it.
   * @param {string} end
   */
  surroundings(end) {
    const near = Object.keys(this.spans)
      .map((span) => span.split("-"))
      .flatMap((ends) => (ends.includes(end) ? ends.filter((other) => other !== end) : []))
      .map((other) => (this.villages.includes(other) ? this.name(other) : other));
    return near.length ? t("delta.board.near", { place: this.name(end), near }) : this.name(end);
  }
}
