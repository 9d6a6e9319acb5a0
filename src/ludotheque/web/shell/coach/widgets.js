/** Buttons and badges that the coach's pages share. */

/** @import { Text } from "../types.js" */
/** @import { StandaloneBoard } from "./standalone-board.js" */
import { oneAtATime } from "../double-tap.js";
import { pageUrl } from "../navigation.js";
import { icon, picture, pictureRow, seatPicture } from "../pictures.js";
import { t, words } from "../sentences.js";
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

/** @param {string} table */
export function backToTable(table) {
  return html`<a class="round" data-do="table" href=${pageUrl(`/table/${table}`)} aria-label=${t("web.coach.back")}>
    ${icon("undo")}
  </a>`;
}

/**
 * What the coach says of the move played, or of the better one. A tap shows that move on the board.
 * @param {"played" | "better"} kind
 * @param {Text} reason
 * @param {boolean} showing
 * @param {() => unknown} show
 */
export function reasonButton(kind, reason, showing, show) {
  return html`<button class="reason ${kind}" data-do=${kind} aria-pressed=${showing} title=${t("web.coach.show")} @click=${show}>
    ${pictureRow(reason.pictures)}
    <span><b>${t(`web.coach.${kind}`)}</b> ${words(reason)}</span>
    ${icon("play")}
  </button>`;
}
