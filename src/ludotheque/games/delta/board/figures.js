/** The pictures of the rules page. */

import { html, picture, pictureUrl, svg } from "../../../shell/kit.js";
import { cardFace, pawnIcon, pawnShape, plankShape } from "./pieces.js";
import { rack } from "./players.js";
import { isletShape, stoneShape } from "./river.js";

const GAP = 320;

/** @param {...unknown} parts A card's name, "folder/picture", null for a card's back, or anything drawn. */
function row(...parts) {
  return html`<div class="delta-figure">
    ${parts.map((part) => {
      if (part !== null && typeof part !== "string") return part;
      return part?.includes("/") ? picture(part) : cardFace(part);
    })}
  </div>`;
}

/**
 * A stretch of river with four islets in a line. Its gaps are at 0, 1 and 2.
 * @param {number} stones
 * @param {...unknown} parts
 */
function stretch(stones, ...parts) {
  return html`<svg class="delta-stretch" viewBox="-280 -250 1200 370">
    <rect x="-280" y="-250" width="1200" height="370" rx="50" fill="var(--delta-water)" />
    ${[0, 1, 2, 3].map((at) => on(at - 0.5, [isletShape(), at < stones ? stoneShape() : null]))} ${parts}
  </svg>`;
}

/**
 * @param {number} at
 * @param {unknown} shape
 */
function on(at, shape) {
  return svg`<g transform="translate(${at * GAP} 0)">${shape}</g>`;
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} height
 */
function hop(from, to, height) {
  return svg`<g fill="none" stroke="var(--on-felt)" stroke-width="13" stroke-linecap="round" stroke-linejoin="round">
    <path d="M${from * GAP + 70}-70Q${((from + to) * GAP) / 2 + 30} ${-height} ${to * GAP}-56m-42-12 42 12 2-44" />
  </g>`;
}

function road() {
  return ["red", "blue", "yellow"].map((colour, at) => on(at, plankShape({ size: 2, colour }, 335)));
}

function splash() {
  return svg`<image href=${pictureUrl("delta/splash")} x="-110" y="-150" width="220" height="220" />`;
}

export const figures = {
  goal: () => [
    stretch(4, road(), on(0, pawnShape("red"))),
    row(pawnIcon("red"), "shell/arrow", "shell/house", "shell/trophy"),
  ],
  setup: () => row(pawnIcon("red"), "shell/house", "plank1", null, "dragon-blue"),
  plan: () => row("stone2", "plank2", "dragon-blue", "move1", "jump"),
  reveal: () => [
    row(pawnIcon("red"), "stone2", null, null, "delta/oya"),
    row(pawnIcon("blue"), "stone1", null, null, html`<i></i>`),
  ],
  stone: () => [row("stone1", "stone2"), stretch(2)],
  plank: () => [
    row("plank1", "plank2"),
    stretch(
      4,
      road()[0],
      on(2, [
        svg`<g transform="rotate(24)">${plankShape({ size: 1, colour: "red" }, 200)}</g>`,
        svg`<g transform="translate(50 -20) scale(0.7)">${splash()}</g>`,
      ]),
    ),
  ],
  remove: (/** @type {any} */ { lengths }) =>
    row(
      "remove",
      "shell/arrow",
      rack(
        [
          { size: 1, colour: "red" },
          { size: 3, colour: "blue" },
          { size: 6, colour: "red" },
        ],
        lengths,
      ),
    ),
  move: () => [row("move1", "move2"), stretch(4, road(), on(0, pawnShape("red")), hop(0, 1, 220), hop(1, 2, 220))],
  jump: () => [row("jump"), stretch(4, road(), on(0, pawnShape("red")), on(1, pawnShape("blue")), hop(0, 2, 380))],
  dragon: () => row("dragon-blue", "shell/arrow", pawnIcon("blue"), cardFace("move2", { cancelled: true })),
  fall: () => [
    row("jump", "shell/no", "delta/splash", "shell/house"),
    stretch(2, road()[0], on(0, pawnShape("red")), on(1, splash())),
  ],
};
