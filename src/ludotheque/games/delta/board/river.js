/** The drawing of the river and of all that lies on it. */

/** @import { Geometry, Point } from "./geometry.js" */
/** @import { Plank, Scene } from "./pieces.js" */
import { nothing, repeat, svg, t } from "../../../shell/kit.js";
import { COLOURS, emblem, pawnShape, plankName, plankShape } from "./pieces.js";

export const NUMBER_SIZE = 46;

/** @param {Point} point */
export function moveTo([x, y]) {
  return `translate(${x} ${y})`;
}

/**
 * @param {Point} point
 * @param {number} scale
 */
function palm(point, scale) {
  return svg`<g transform="${moveTo(point)} scale(${scale})">
    <path d="M0 45Q12 5 2-30" fill="none" stroke="#7d4a22" stroke-width="13" stroke-linecap="round" />
    <path d="M2-32Q-40-62-66-14Q-34-38 2-32Q-38-24-36 16Q-22-14 2-32Q-14-80-44-70Q-14-60 2-32Q22-82 52-66Q20-58 2-32Q50-58 70-8Q38-36 2-32Q42-20 38 18Q26-12 2-32z"
      fill="#256f38" stroke="#256f38" stroke-width="7" stroke-linejoin="round" />
  </g>`;
}

/**
 * @param {Geometry} geometry
 * @param {string} colour
 */
function village(geometry, colour) {
  const [x, y] = geometry.points[colour];
  return svg`<g role="img" aria-label=${geometry.surroundings(colour)}>
    ${palm(geometry.ashore(colour, 135, -190), 1)} ${palm(geometry.ashore(colour, 150, 200), 0.85)}
    <g transform=${moveTo(geometry.ashore(colour, 118))} stroke="var(--delta-outline)" stroke-width="6" stroke-linejoin="round">
      <path d="M-46 40v28M46 40v28M-52 0h104v46H-52z" fill="#e9c98b" />
      <path d="M-13 46V18h26v28z" fill="var(--delta-dark-wood)" />
      <path d="M-40-72h80Q50-22 78 4H-78Q-50-22-40-72z" fill=${COLOURS[colour].paint} />
      <g stroke="none">${emblem(colour, "translate(0 -33) scale(2.7)")}</g>
    </g>
    <circle cx=${x} cy=${y} r="52" fill="#b9813f" stroke="var(--delta-dark-wood)" stroke-width="6" />
    <path d="M${x - 44} ${y - 20}h88M${x - 44} ${y + 20}h88" stroke="#8c5a26" stroke-width="5" />
    <circle cx=${x} cy=${y} r="10" fill="var(--delta-outline)" />
  </g>`;
}

/**
 * The water, the banks and the villages.
 * @param {Geometry} geometry
 */
export function landscape(geometry) {
  const { left, top, width, height } = geometry;
  const ripples = Array.from({ length: 46 }, (_, index) => {
    const [x, y] = [left + ((index * 0.618) % 1) * width, top + ((index + 0.5) / 46) * height];
    return `M${x} ${y}q16-15 32 0t32 0t32 0`;
  });
  /**
   * @param {number} grow
   * @param {string} fill
   */
  const banks = (grow, fill) =>
    geometry.villages.flatMap((colour) =>
      [
        [330, 0, 300],
        [390, -270, 280],
        [400, 280, 280],
      ].map(([inland, along, radius]) => {
        const [x, y] = geometry.ashore(colour, inland, along);
        return svg`<circle cx=${x} cy=${y} r=${radius + grow} fill=${fill} />`;
      }),
    );
  return svg`<rect x=${left} y=${top} width=${width} height=${height} fill="var(--delta-water)" />
    <ellipse cx=${left + width / 2} cy=${top + height / 2} rx=${width * 0.33} ry=${height * 0.33} fill="#3399b6" />
    <path d=${ripples.join("")} fill="none" stroke="#7ccbdb" stroke-width="7" stroke-linecap="round" />
    ${banks(62, "#63bfd0")} ${banks(26, "var(--delta-sand)")} ${banks(0, "#7fbb52")} ${banks(-120, "#69a945")}
    ${geometry.villages.map((colour) => village(geometry, colour))}`;
}

export function isletShape() {
  return svg`<ellipse cy="4" rx="84" ry="74" fill="#6cc4d3" /><ellipse cy="6" rx="68" ry="58" fill="#c9ae6c" />
    <ellipse rx="66" ry="54" fill="var(--delta-sand)" />`;
}

export function stoneShape() {
  return svg`<path d="M-62 6C-64-28-38-54-2-54S66-32 63 6C62 38 34 56 0 56S-60 40-62 6z" fill="#59636d"
      stroke="#343b42" stroke-width="5" />
    <path d="M-57-2C-54-30-32-49-2-49S57-31 58-2C52 24 30 37 0 37S-52 24-57-2z" fill="var(--delta-stone)" />
    <path d="M-40-14Q-32-34-10-37" fill="none" stroke="#dfe5e9" stroke-width="8" stroke-linecap="round" />`;
}

/**
 * @param {Geometry} geometry
 * @param {string} span
 * @param {Plank} plank
 */
export function laidPlank(geometry, span, plank) {
  return svg`<g transform="${moveTo(geometry.at(span))} rotate(${geometry.slope(span)})" role="img"
    aria-label="${plankName(plank)}, ${geometry.name(span)}">
    <g data-plank=${span}>${plankShape(plank, geometry.lengths[plank.size - 1])}</g>
  </g>`;
}

/**
 * Islets, stones and planks.
 * @param {Geometry} geometry
 * @param {Pick<Scene, "stones" | "planks">} scene
 */
export function bridges(geometry, { stones, planks }) {
  const islets = geometry.islets.map(
    (islet) => svg`<g transform=${moveTo(geometry.at(islet))}>
      ${isletShape()} ${stones.includes(islet) ? svg`<g data-stone=${islet}>${stoneShape()}</g>` : nothing}
    </g>`,
  );
  const longestFirst = Object.entries(planks).sort(([, a], [, b]) => b.size - a.size);
  return svg`${islets}${repeat(
    longestFirst,
    ([span]) => span,
    ([span, plank]) => laidPlank(geometry, span, plank),
  )}`;
}

/**
 * The islets' numbers, which lie over the planks so that the log can always be followed.
 * @param {Geometry} geometry
 * @param {Pick<Scene, "stones" | "planks">} scene
 * @param {number} [size] Of the figures.
 */
export function numbers(geometry, { stones, planks }, size = NUMBER_SIZE) {
  const covered = Object.keys(planks).flatMap((span) => span.split("-"));
  return geometry.islets.map((islet) => {
    const stone = stones.includes(islet);
    return svg`<g class="number" transform=${moveTo(geometry.at(islet))} role=${stone ? "img" : nothing} aria-hidden=${!stone}
      aria-label=${stone ? t("delta.board.stone", { islet }) : nothing}>
      ${covered.includes(islet) ? svg`<circle r=${12 + size * 0.46} fill="#b9c1c8" stroke="#343b42" stroke-width="4" />` : nothing}
      <text y=${size * 0.35} font-size=${size} font-weight="500" text-anchor="middle" fill=${stone ? "#20262b" : "#6b5424"}>${islet}</text>
    </g>`;
  });
}

/**
 * The pennant that a pawn is making for.
 * @param {Geometry} geometry
 * @param {string} goal
 * @param {string} colour The pawn's.
 */
export function pennant(geometry, goal, colour) {
  const downhill = geometry.ashore(goal, 0, 1)[1] > geometry.at(goal)[1];
  return svg`<g transform=${moveTo(geometry.ashore(goal, 62, downhill ? 150 : -150))} aria-hidden="true">
    <path d="M-30 44V-76" stroke="#2a1c12" stroke-width="9" stroke-linecap="round" />
    <path d="M-30-76h104l-20 34 20 34H-30z" fill=${COLOURS[colour].paint} stroke="#2a1c12" stroke-width="6"
      stroke-linejoin="round" />
    ${emblem(colour, "translate(12 -42) scale(2.3)")}
  </g>`;
}

/**
 * @param {Geometry} geometry
 * @param {Scene} scene
 * @param {{homes: string[], goals: string[]}} reference
 */
export function pawns(geometry, scene, { homes, goals }) {
  return scene.pawns.map((space, seat) => {
    const place =
      space in scene.planks
        ? t("delta.place.onto", { span: geometry.name(space) })
        : t("delta.place.into", { village: geometry.name(space) });
    const values = {
      player: { seat },
      colour: t(`delta.colour.${homes[seat]}`),
      place,
      goal: geometry.name(goals[seat]),
    };
    return svg`<g transform=${moveTo(geometry.pawnPoint(scene.pawns, seat))} role="img"
      aria-label=${t("delta.board.pawn", values)}>
      <g data-pawn=${seat}>
        ${scene.actor === seat ? svg`<ellipse class="halo" cy="12" rx="84" ry="36" />` : nothing}
        ${pawnShape(homes[seat])}
      </g>
    </g>`;
  });
}
