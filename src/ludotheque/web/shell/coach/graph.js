/** The graph of who was ahead. It is also the slider that moves through the game. */

/** @import { Appraisal } from "./appraisal.js" */
/** @import { Desk } from "./desk.js" */
import { typed } from "../pages/controls.js";
import { html, live, svg } from "../vendor/lit-html.js";
import { seatName, t } from "../words.js";
import { standingOf } from "./asking.js";
import { badge } from "./parts.js";

/**
 * @param {Appraisal} appraisal
 * @param {number} ply
 */
export function momentName({ record }, ply) {
  return t("web.coach.moment", { number: ply + 1, player: { seat: record.moves[ply][0] } });
}

/**
 * @param {Appraisal} appraisal
 * @param {number} ply
 */
export function placeName({ chances, moves }, ply) {
  return t("web.coach.place", { ply, last: moves.length, standing: ply in chances ? standingOf(chances[ply]) : "" });
}

/**
 * @param {Appraisal} appraisal
 * @param {Desk} desk
 * @param {number} shown
 * @param {(ply: number) => unknown} go
 */
export function graph(appraisal, desk, shown, go) {
  const { chances, moments, moves } = appraisal;
  const across = (/** @type {number} */ ply) => (100 * ply) / Math.max(1, moves.length);
  const down = (/** @type {number} */ ply) => 96 - 92 * chances[ply];
  const points = chances.map((_, ply) => `${across(ply)},${down(ply)}`).join(" ");
  const area = `0,50 ${points} ${across(Math.max(0, chances.length - 1))},50`;
  return html`<section class="graph" aria-label=${t("web.coach.graph")}>
    <div class="sides">${[0, 1].map((seat) => html`<span>${badge(desk, seat)}<b>${seatName(seat)}</b></span>`)}</div>
    <div class="plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        ${[0, 1].map(
          (seat) => svg`<clipPath id="half-${seat}"><rect y=${50 * seat} width="100" height="50" /></clipPath>
            <polygon data-side=${seat} points=${area} clip-path="url(#half-${seat})" />`,
        )}
        <path class="level" d="M0 50H100" />
        <polyline points=${points} />
        <path class="now" d="M${across(shown)} 0V100" />
      </svg>
      <input type="range" min="0" max=${moves.length} .value=${live(String(shown))} aria-label=${t("web.review.move")}
        aria-valuetext=${placeName(appraisal, shown)} @input=${(/** @type {Event} */ event) => go(Number(typed(event)))} />
      ${moments.map(
        (ply, index) => html`<button class="bare mark" tabindex="-1" aria-label=${momentName(appraisal, ply)}
          aria-current=${ply === shown} @click=${() => go(ply)}
          .style=${`left: ${across(ply)}%; top: clamp(12px, ${down(ply)}%, 100% - 12px)`}>${index + 1}</button>`,
      )}
    </div>
  </section>`;
}
