/** The graph of who was ahead. It is also the slider that moves through the game. */

/** @import { GameEvaluation } from "./evaluation.js" */
/** @import { StandaloneBoard } from "./standalone-board.js" */
import { typed } from "../pages/controls.js";
import { seatName, t } from "../sentences.js";
import { html, live, svg } from "../vendor/lit-html.js";
import { advantageText } from "./requests.js";
import { badge } from "./widgets.js";

/**
 * @param {GameEvaluation} evaluation
 * @param {number} ply
 */
export function turningPointName({ record }, ply) {
  return t("web.coach.moment", { number: ply + 1, player: { seat: record.moves[ply][0] } });
}

/**
 * @param {GameEvaluation} evaluation
 * @param {number} ply
 */
export function placeName({ chances, moves }, ply) {
  return t("web.coach.place", { ply, last: moves.length, standing: ply in chances ? advantageText(chances[ply]) : "" });
}

/**
 * @param {GameEvaluation} evaluation
 * @param {StandaloneBoard} standalone
 * @param {number} shown
 * @param {(ply: number) => unknown} go
 */
export function graph(evaluation, standalone, shown, go) {
  const { chances, turningPoints, moves } = evaluation;
  const across = (/** @type {number} */ ply) => (100 * ply) / Math.max(1, moves.length);
  const down = (/** @type {number} */ ply) => 96 - 92 * chances[ply];
  const points = chances.map((_, ply) => `${across(ply)},${down(ply)}`).join(" ");
  const area = `0,50 ${points} ${across(Math.max(0, chances.length - 1))},50`;
  // Marks that would overlap stand side by side.
  /** @type {(index: number) => string} */
  const clear = (index) => (index < 0 ? "-25px" : `max(${across(turningPoints[index])}%, ${clear(index - 1)} + 25px)`);
  const left = (/** @type {number} */ index) =>
    `min(${clear(index)}, 100% - ${25 * (turningPoints.length - 1 - index)}px)`;
  return html`<section class="graph" aria-label=${t("web.coach.graph")}>
    <div class="sides">${[0, 1].map((seat) => html`<span>${badge(standalone, seat)}<b>${seatName(seat)}</b></span>`)}</div>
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
        aria-valuetext=${placeName(evaluation, shown)} @input=${(/** @type {Event} */ event) => go(Number(typed(event)))} />
      ${turningPoints.map(
        (ply, index) => html`<button class="bare mark" tabindex="-1" aria-label=${turningPointName(evaluation, ply)}
          aria-current=${ply === shown} @click=${() => go(ply)}
          .style=${`left: ${left(index)}; top: clamp(12px, ${down(ply)}%, 100% - 12px)`}>${index + 1}</button>`,
      )}
    </div>
  </section>`;
}
