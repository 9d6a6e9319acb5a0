/** Buttons and badges that the review page and the analysis board share. */

/** @import { StandaloneBoard } from "./standalone-board.js" */
import { picture, seatPicture } from "../pictures.js";
import { html } from "../vendor/lit-html.js";

/**
 * A button of the row under the board.
 * @param {string} name
 * @param {unknown} face
 * @param {string} label
 * @param {boolean} enabled
 * @param {() => unknown} act
 */
export function action(name, face, label, enabled, act) {
  return html`<button data-do=${name} aria-disabled=${!enabled} @click=${() => enabled && act()}>
    ${typeof face === "string" ? picture(face) : face}
    <span class=${["previous", "next"].includes(name) ? "unseen" : ""}>${label}</span>
  </button>`;
}

/**
 * A seat's colour, or else its player's picture.
 * @param {StandaloneBoard} standalone
 * @param {number} seat
 */
export function badge({ playback, client }, seat) {
  return html`<span class="badge">${playback.board.badge?.(seat) ?? seatPicture(client.status.seats[seat])}</span>`;
}
