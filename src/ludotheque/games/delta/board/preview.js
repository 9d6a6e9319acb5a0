/** A board before play: the river, every span that a plank can bridge, and the planks to the same scale. */

/** @import { PreviewContext } from "/shell/types.js" */
import { html, svg, t, useStyles } from "/shell/kit.js";
import { Chart } from "./chart.js";
import { plankShape } from "./pieces.js";
import { bridges, landscape, numbers } from "./river.js";

useStyles(new URL("preview.css", import.meta.url));

const BARE = { stones: [], planks: {} };
const RACK_HEIGHT = 330;

/** @param {PreviewContext} context */
export function preview({ preview: reference }) {
  const chart = new Chart(reference);
  const spans = Object.keys(chart.spans).map((span) => `M${chart.at(span, 0)}L${chart.at(span, 1)}`);
  const planks = chart.lengths.map((length, index) => {
    const x = chart.left + (chart.width * ((index % 3) + 0.5)) / 3;
    const y = chart.top + chart.height + RACK_HEIGHT * (index < 3 ? 0.3 : 0.7);
    return svg`<g transform="translate(${x} ${y})">${plankShape({ size: index + 1, colour: "red" }, length)}</g>`;
  });
  return html`<svg class="delta-preview" role="img" aria-label=${t("delta.component.picture")}
      viewBox="${chart.left} ${chart.top} ${chart.width} ${chart.height + RACK_HEIGHT}">
      ${landscape(chart)}
      <path d=${spans.join("")} fill="none" stroke="#fff8e7" stroke-width="8" stroke-dasharray="22 14" />
      ${bridges(chart, BARE)} ${numbers(chart, BARE)}
      <rect x=${chart.left} y=${chart.top + chart.height} width=${chart.width} height=${RACK_HEIGHT} fill="#1e6a5f" />
      ${planks}
    </svg>
    <p>${t("delta.component.picture")}. ${t("delta.component.planks", { lengths: reference.lengths })}</p>`;
}
