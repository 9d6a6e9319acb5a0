/** The host's buttons for what the room does next. */

/** @import { RoomConnection } from "./connection.js" */
import { oneAtATime } from "../double-tap.js";
import { icon } from "../pictures.js";
import { t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";
import { openRoomSetup } from "./game-setup.js";

/** In the lobby. @param {RoomConnection} room */
export function hostButtons(room) {
  return html`${pickButton(room)} ${room.status.game ? againButton(room) : nothing} ${tournamentButton(room)}`;
}

/** @param {RoomConnection} room */
function tournamentButton(room) {
  const open = async () => (await import("../tournaments/setup.js")).openTournamentSetup(room);
  return html`<button data-do="tournament" @click=${oneAtATime(open)}>
    ${icon("trophy")}<span>${t("tournaments.title")}</span>
  </button>`;
}

/** @param {RoomConnection} room */
export function pickButton(room) {
  return html`<button class="primary large" data-do="pick-game" @click=${() => openRoomSetup(room)}>
    ${icon("play")}<span>${t(room.status.game ? "rooms.host.next" : "rooms.host.pick")}</span>
  </button>`;
}

/** @param {RoomConnection} room */
export function againButton(room) {
  const again = () => {
    room.follower.hurry();
    return room.post("rematch");
  };
  return html`<button data-do="rematch" @click=${oneAtATime(again)}>
    ${icon("again")}<span>${t("web.ending.rematch")}</span>
  </button>`;
}
