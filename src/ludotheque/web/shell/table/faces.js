/** Who sits in a seat, in pictures. */

/** @import { Seat, Text } from "../types.js" */
/** @import { TableClient } from "./client.js" */
import { seatPicture } from "../pictures.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @param {Seat} seat */
export function hasFace(seat) {
  return Boolean(seat.level || seat.face);
}

/**
 * A seat's face, and the board's own badge. Someone who has neither is told apart by a colour.
 * @param {TableClient} client
 * @param {number} number
 */
export function faceAndBadge({ status, playback }, number) {
  const seat = status.seats[number];
  const badge = playback.board.badge?.(number);
  const face = hasFace(seat) ? html`<span class="seat-face">${seatPicture(seat)}</span>` : nothing;
  if (badge) return html`${face}<span class="badge">${badge}</span>`;
  return hasFace(seat) ? face : html`<span class="seat-face" data-colour=${number % 6}>${seatPicture(seat)}</span>`;
}

/**
 * The face of the player whom a line of the log is about. A past line says who sat in the seat then.
 * @param {Text} line
 * @param {Seat[]} seats
 */
export function faceInLine({ key, values = {} }, seats) {
  // A pause is the host's, who may have no seat.
  if (key === "table.notice.play.paused" || key === "table.notice.play.resumed") return nothing;
  const named = [values.player, ...Object.values(values)].find((value) => value?.seat !== undefined);
  const seat = named && { ...seats[named.seat], ...named };
  return seat && hasFace(seat) ? html`<span class="seat-face">${seatPicture(seat)}</span>` : nothing;
}
