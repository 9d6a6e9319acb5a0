/** A board before play: the river, every span that a plank can bridge, and the planks to the same scale. */

/** @import { PreviewContext } from "../../../shell/types.js" */
import { html, svg, t, useStyles } from "../../../shell/kit.js";
import { Geometry } from "./geometry.js";
import { plankShape } from "./pieces.js";
import { bridges, landscape, numbers } from "./river.js";

useStyles(new URL("preview.css", import.meta.url));

const BARE = { stones: [], planks: {} };
const RACK_HEIGHT = 330;

/** @param {PreviewContext} context */
export function preview({ preview: reference }) {
  const geometry = new Geometry(reference);
  const spans = Object.keys(geometry.spans).map((span) => `M${geometry.at(span, 0)}L${geometry.at(span, 1)}`);
  const planks = geometry.lengths.map((length, index) => {
    const x = geometry.left + (geometry.width * ((index % 3) + 0.5)) / 3;
    const y = geometry.top + geometry.height + RACK_HEIGHT * (index < 3 ? 0.3 : 0.7);
    return svg`<g transform="translate(${x} ${y})">${plankShape({ size: index + 1, colour: "red" }, length)}</g>`;
  });
  return html`<svg class="delta-preview" role="img" aria-label=${t("delta.component.picture")}
      viewBox="${geometry.left} ${geometry.top} ${geometry.width} ${geometry.height + RACK_HEIGHT}">
      ${landscape(geometry)}
      <path d=${spans.join("")} fill="none" stroke="var(--on-felt)" stroke-width="8" stroke-dasharray="22 14" />
      ${bridges(geometry, BARE)} ${numbers(geometry, BARE)}
      <rect x=${geometry.left} y=${geometry.top + geometry.height} width=${geometry.width} height=${RACK_HEIGHT} fill="#1e6a5f" />
      ${planks}
    </svg>
    <p>${t("delta.component.picture")}. ${t("delta.component.planks", { lengths: reference.lengths })}</p>`;
}
