/** Buttons and badges that the review page and the analysis board share. */

/** @import { StandaloneBoard } from "./standalone-board.js" */
import { oneAtATime } from "../double-tap.js";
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
  const steps = ["previous", "next"].includes(name);
  const click = () => enabled && act();
  return html`<button data-do=${name} aria-disabled=${!enabled} ?data-repeat=${steps}
    @click=${steps ? click : oneAtATime(click)}>
    ${typeof face === "string" ? picture(face) : face}
    <span class=${steps ? "unseen" : ""}>${label}</span>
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
