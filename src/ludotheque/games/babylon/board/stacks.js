/** The drawing of a stack of tiles. */

import { html, pictureUrl, svg, t, useStyles } from "/shell/kit.js";

useStyles(new URL("colours.css", import.meta.url));

const THICKNESS = 11;
const TALLEST = 66;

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
    <svg class="height" viewBox="0 0 100 116">
      <circle cx="85" cy="102" r="12" fill="#fffaf0" stroke="var(--babylon-brown)" stroke-width="2" />
      <text x="85" y="108" text-anchor="middle" font-size="17" font-weight="600" fill="#33261a">${tiles.length}</text>
    </svg>
  </span>`;
}

/**
 * The places, in as many columns as suit their number.
 * @param {{content: unknown, last?: boolean}[]} places
 */
export function terrace(places) {
  const [narrow, wide] = [0.75, 1.3].map((shape) => Math.ceil(Math.sqrt(places.length * shape)));
  const rows = (/** @type {number} */ columns) => Math.ceil(places.length / columns);
  return html`<div class="babylon" role="group" aria-label=${t("babylon.board.label")} data-arrows
    .style=${`--narrow: ${narrow}; --narrow-rows: ${rows(narrow)}; --wide: ${wide}; --wide-rows: ${rows(wide)}`}>
    ${places.map(({ content, last }) => html`<div class=${last ? "place last" : "place"}>${content}</div>`)}
  </div>`;
}
