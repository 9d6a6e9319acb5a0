/** The drawing of a stack of tiles. */

import { html, pictureUrl, svg, t, useStyles } from "../../../shell/kit.js";

useStyles(new URL("colours.css", import.meta.url));

const THICKNESS = 11;
const TALLEST = 66;
/** Columns for each row, in the grids from which the stylesheet picks. */
const SHAPES = { narrow: 0.75, wide: 1.3, long: 2.4 };

/** @param {string} tiles From the bottom up. */
export function stackName(tiles) {
  return t("babylon.stack", { count: tiles.length, colour: t(`babylon.colour.${tiles.at(-1)}`) });
}

/**
 * How far the top of a stack stands above its place, in hundredths of the place's width.
 * @param {number} height
 */
export function riseOf(height) {
  return Math.min(THICKNESS * height, TALLEST + height / 2);
}

/** @param {string} tiles */
export function stack(tiles) {
  const rise = riseOf(tiles.length);
  const edges = [...tiles].map(
    (colour, level) => svg`<rect x="8" y=${50 - (level * rise) / tiles.length} width="84" height="60" rx="13"
      fill="var(--babylon-edge-${colour})" stroke="#00000059" />`,
  );
  return html`<span class="babylon-stack" aria-hidden="true">
    <svg viewBox="0 0 100 116">
      ${edges}
      <image href=${pictureUrl(`babylon/face-${tiles.at(-1)}`)} x="8" y=${50 - rise} width="84" height="60" />
    </svg>
    <b class="height">${tiles.length}</b>
  </span>`;
}

/**
 * The places, in as many columns as suit their number.
 * @param {{content: unknown, last?: boolean}[]} places
 */
export function terrace(places) {
  const grids = Object.entries(SHAPES).map(([name, shape]) => {
    const columns = Math.ceil(Math.sqrt(places.length * shape));
    return `--${name}: ${columns}; --${name}-rows: ${Math.ceil(places.length / columns)}`;
  });
  return html`<div class="babylon" role="group" aria-label=${t("babylon.board.label")} data-arrows .style=${grids.join("; ")}>
    ${places.map(({ content, last }) => html`<div class=${last ? "place last" : "place"}>${content}</div>`)}
  </div>`;
}
