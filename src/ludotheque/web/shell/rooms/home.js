/** The home page's ways into a room. */

/** @import { ListedRoom } from "../protocol.js" */
import { reasonOf, request } from "../api.js";
import { oneAtATime } from "../double-tap.js";
import { hasFeature } from "../features.js";
import { navigate, pageUrl } from "../navigation.js";
import { icon, picture } from "../pictures.js";
import { currentPlayer, facePicture } from "../players/store.js";
import { openDialog, showError } from "../render.js";
import { language, t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";
import { roomConnection } from "./connection.js";
import { loadStyles } from "./styles.js";

/** A room that changed so lately is offered on the home page itself. */
const RECENT_SECONDS = 6 * 3600;
const MOST_FACES = 6;

/** @returns {Promise<ListedRoom[]>} */
export async function listRooms() {
  if (!hasFeature("rooms")) return [];
  return (await Promise.all([request("GET", "/rooms"), loadStyles("rooms/home")]))[0].rooms;
}

/**
 * For the top bar.
 * @param {ListedRoom[]} rooms
 */
export function roomsButton(rooms) {
  if (!hasFeature("rooms")) return nothing;
  return html`<button class="rooms-button" data-do="rooms" @click=${() => openRooms(rooms)}>
    ${picture("shell/room")}<span>${t("rooms.title")}</span>
  </button>`;
}

/** @param {ListedRoom[]} rooms */
export function recentRoom([room]) {
  return room && Date.now() / 1000 - room.updated < RECENT_SECONDS ? roomLink(room, t("rooms.back")) : nothing;
}

/**
 * @param {ListedRoom} room
 * @param {string} label
 */
function roomLink({ id, code, faces }, label) {
  return html`<a class="button room-link" data-do="return" href=${pageUrl(`/room/${id}`)}>
    ${picture("shell/room")}<span><b>${label}</b> <small>${code}</small></span>
    <span class="pictures">${faces
      .flatMap((face) => face ?? [])
      .slice(0, MOST_FACES)
      .map(facePicture)}</span>${icon("next")}
  </a>`;
}

/** @param {ListedRoom[]} rooms */
function openRooms(rooms) {
  const day = (/** @type {ListedRoom} */ { updated }) =>
    new Date(updated * 1000).toLocaleDateString(language(), { weekday: "long", day: "numeric", month: "long" });
  openDialog({
    title: () => t("rooms.home.title"),
    body: () => html`<div class="dialog-body">
      <p>${t("rooms.home.help")}</p>
      <div class="room-ways-in">
        <a class="button" data-do="join-room" href=${pageUrl("/join")}>${picture("shell/key")}<b>${t("rooms.join.title")}</b></a>
        <button data-do="open-room" @click=${oneAtATime(openRoom)}>${picture("shell/room")}<b>${t("rooms.home.open")}</b></button>
      </div>
      ${rooms.map((room) => roomLink(room, day(room)))}
    </div>`,
  });
}

/** The host plays too, as the current player if there is one. */
async function openRoom() {
  try {
    const { id } = await request("POST", "/rooms");
    const player = currentPlayer()?.id;
    if (player) await request("POST", `/rooms/${id}/people`, { player });
    await navigate(`/room/${id}`);
    await (await roomConnection(id)).code.offerNetwork();
  } catch (error) {
    showError(reasonOf(error));
  }
}
