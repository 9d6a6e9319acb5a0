/** The score sheet, and the hands that the last deal counted. */

/** @import { Reference, Scene } from "./pieces.js" */
import { html, nothing, picture, seatName, t, words } from "../../../shell/kit.js";
import { face, phrases } from "./pieces.js";

const EMPTY_LINES = 4;

/**
 * @param {Reference} reference
 * @param {Scene} scene
 */
export function scoreSheet(reference, { sheet, earlier_deals, totals }) {
  const lines = Array.from(
    { length: Math.min(reference.deals - earlier_deals, sheet.length + EMPTY_LINES) },
    (_, deal) => {
      const score = sheet.at(deal);
      const cells = totals.map(
        (_, seat) =>
          html`<td>${score?.winner === seat ? picture("shell/star", t("rummy.board.won")) : nothing}${score?.points[seat]}</td>`,
      );
      return html`<tr><th scope="row">${earlier_deals + deal + 1}</th>${cells}</tr>`;
    },
  );
  const carried = totals.map((total, seat) => sheet.reduce((left, score) => left - score.points[seat], total));
  const earlier = html`<tr><th scope="row">${earlier_deals > 1 ? "1–" : ""}${earlier_deals}</th>
    ${carried.map((points) => html`<td>${points}</td>`)}</tr>`;
  return html`<table class="rummy-sheet" aria-label=${t("rummy.board.sheet")}>
    <thead>
      <tr><th scope="col">${t("rummy.board.round")}</th>${totals.map((_, seat) => html`<th scope="col">${seatName(seat)}</th>`)}</tr>
    </thead>
    <tbody>${earlier_deals ? earlier : nothing}${lines}</tbody>
    <tfoot>
      <tr><th scope="row">${t("rummy.board.total")}</th>${totals.map((total) => html`<td>${total}</td>`)}</tr>
    </tfoot>
  </table>`;
}

/**
 * Who won the last deal, what the others still held, and everyone's total.
 * @param {Reference} reference
 * @param {Scene} scene
 */
export function lastDeal(reference, { sheet, earlier_deals, totals }) {
  const score = sheet.at(-1);
  if (!score) return nothing;
  const values = { deal: earlier_deals + sheet.length, player: { seat: score.winner ?? 0 } };
  const held = (/** @type {string[]} */ hand) =>
    hand.length
      ? html`<span class="rummy-row" role="img" aria-label=${words(phrases(reference, hand))}>
          ${hand.map((id) => html`<span>${face(reference, id)}</span>`)}
        </span>`
      : picture("shell/star", t("rummy.board.won"));
  const hands = score.hands.map(
    (hand, seat) => html`<li>
      <span>${seatName(seat)}</span>${held(hand)}<b>+${score.points[seat]}</b>
      <span><span class="unseen">${t("rummy.board.total")}</span>= ${totals[seat]}</span>
    </li>`,
  );
  return html`<div class="rummy-count">
    <h3>${t(score.winner === null ? "rummy.board.stopped" : "rummy.board.out", values)}</h3>
    <ul>${hands}</ul>
  </div>`;
}
