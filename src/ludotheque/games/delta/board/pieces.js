/** Pawns, planks and cards. Each colour has an emblem, so that nothing is told by colour alone. */

import { classMap, html, nothing, picture, svg, t, useStyles } from "../../../shell/kit.js";

useStyles(new URL("colours.css", import.meta.url));

/** @typedef {{size: number, colour: string}} Plank */
/**
 * @typedef {object} Scene
 * @property {string[]} stones
 * @property {Record<string, Plank>} planks
 * @property {string[]} pawns
 * @property {Plank[][]} reserves
 * @property {number} round
 * @property {number} oya
 * @property {(string | null)[][]} programmes
 * @property {number} slot
 * @property {number | null} actor
 * @property {boolean} second_half
 * @property {boolean[][]} cancelled
 */

/** @type {Record<string, {paint: string, ink: string, emblem: string}>} */
export const COLOURS = {
  white: { paint: "var(--delta-white)", ink: "var(--delta-ink)", emblem: "M0-9a9 9 0 1 0 .01 0zM0-4a4 4 0 1 1-.01 0z" },
  yellow: {
    paint: "var(--delta-yellow)",
    ink: "var(--delta-ink)",
    emblem: "M0-11 3-4 11-3 5 2 7 10 0 6-7 10-5 2-11-3-3-4z",
  },
  red: { paint: "var(--delta-red)", ink: "#fff", emblem: "M0 10C-16-1-7-14 0-5 7-14 16-1 0 10z" },
  black: { paint: "var(--delta-black)", ink: "#fff", emblem: "M-7.5-7.5h15v15h-15z" },
  blue: { paint: "var(--delta-blue)", ink: "#fff", emblem: "M0-11 9 0 0 11-9 0z" },
  green: { paint: "var(--delta-green)", ink: "#fff", emblem: "M0-10 10 8H-10z" },
};
export const PLANK_WIDTH = 66;

/**
 * @param {string} colour
 * @param {string} transform
 */
export function emblem(colour, transform) {
  return svg`<path d=${COLOURS[colour].emblem} fill=${COLOURS[colour].ink} transform=${transform} />`;
}

/**
 * A pawn that stands on the origin, 180 units high.
 * @param {string} colour
 */
export function pawnShape(colour) {
  return svg`<ellipse cy="14" rx="54" ry="17" fill="#00000040" />
    <g stroke="#2a1c12" stroke-width="6" stroke-linejoin="round">
      <path d="M-48 8C-48-50-30-84 0-84S48-50 48 8C48 24-48 24-48 8z" fill=${COLOURS[colour].paint} />
      <circle cy="-100" r="31" fill="#f6c89a" />
      <path d="M0-168 70-112Q0-94-70-112z" fill="#eec260" />
      <path d="M0-168 34-141Q0-131-34-141z" fill=${COLOURS[colour].paint} />
    </g>
    <path d="M-12-92v2M12-92v2" stroke="#2a1c12" stroke-width="8" stroke-linecap="round" />
    ${emblem(colour, "translate(0 -24) scale(2.7)")}`;
}

/**
 * @param {string} colour
 * @param {string} [label]
 */
export function pawnIcon(colour, label) {
  return html`<svg class="delta-pawn" viewBox="-100 -174 200 206" role="img" aria-label=${label ?? nothing}
    aria-hidden=${!label}>${pawnShape(colour)}</svg>`;
}

/**
 * A plank that lies along x, centred on the origin.
 * @param {Plank} plank
 * @param {number} length
 */
export function plankShape({ size, colour }, length) {
  const [half, edge] = [length / 2, PLANK_WIDTH / 2];
  const { paint, ink } = COLOURS[colour];
  return svg`<rect x=${2.5 - half} y=${2.5 - edge} width=${length - 5} height=${PLANK_WIDTH - 5} rx="9"
      fill="var(--delta-plank)" stroke="var(--delta-plank-edge)" stroke-width="5" />
    <path d="M${14 - half}-13h${half - 85}M${30 - half} 12h${half - 110}M78-11h${half - 105}M70 13h${half - 85}"
      stroke="#a96a2b" stroke-width="5" stroke-linecap="round" />
    <rect x="-60" y=${5 - edge} width="120" height=${PLANK_WIDTH - 10} fill=${paint} />
    ${emblem(colour, "translate(-30 0) scale(2)")}
    <text class="plank-size" transform="translate(26 0)" dy="0.35em" fill=${ink} font-size="60" font-weight="600"
      text-anchor="middle">${size}</text>`;
}

/** @param {Plank} plank */
export function plankName({ size, colour }) {
  return t("delta.board.plank", { size, colour: t(`delta.plank_colour.${colour}`) });
}

/** @param {string | null | undefined} card */
export function cardName(card) {
  return t(card ? `delta.card.${card}` : "delta.board.face_down");
}

/**
 * A card's face, or its back for null.
 * @param {string | null} card
 * @param {Record<string, boolean>} [marks]
 */
export function cardFace(card, marks = {}) {
  if (!card) return html`<span class="delta-card back"></span>`;
  const [kind, colour] = card.split("-");
  const tint = colour ? `--paint: ${COLOURS[colour].paint}; --print: ${COLOURS[colour].ink}` : "";
  return html`<span class=${classMap({ "delta-card": true, dragon: Boolean(colour), ...marks })} .style=${tint}>
    ${picture(`delta/${kind}`)}
    ${colour ? html`<svg viewBox="-12 -12 24 24" aria-hidden="true">${emblem(colour, "scale(1)")}</svg>` : nothing}
    <small>${cardName(card)}</small>
  </span>`;
}
