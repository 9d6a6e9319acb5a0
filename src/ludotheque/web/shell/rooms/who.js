/** Who comes into the room at this device: asked once after the code, and again for a second person. */

/** @import { Page } from "../types.js" */
/** @import { RoomConnection } from "./connection.js" */
import { oneAtATime } from "../double-tap.js";
import { NAME, topBar } from "../pages/top-bar.js";
import { icon } from "../pictures.js";
import { openNewPlayer } from "../players/dialog.js";
import { choosePlayer, players } from "../players/store.js";
import { openDialog } from "../render.js";
import { t } from "../sentences.js";
import { playerButtons } from "../setup/faces.js";
import { speak } from "../sound.js";
import { html, nothing } from "../vendor/lit-html.js";
import { replacePage } from "./following.js";

/**
 * @param {RoomConnection} room
 * @returns {Page}
 */
export function whoPage(room) {
  const enter = () => replacePage(`/room/${room.id}`);
  /** @param {string} kind @param {unknown} label */
  const alone = (kind, label) =>
    html`<button class=${kind} data-do="watch" @click=${oneAtATime(enter)}>${label}</button>`;
  return {
    title: () => `${t("rooms.title")} · ${NAME}`,
    enter: async () => {
      if (room.own.length) return enter();
      if (room.status.tournament) return;
      if (players().length) speak(t("web.players.who"));
      else if (await bringNewPlayer(room)) enter();
    },
    render: () => html`${topBar(t("rooms.title"))}
      <main class="room-join">
        <div class="room-felt">
          ${room.status.tournament ? alone("primary large", html`${icon("device")} ${t("rooms.join.shared")}`) : nothing}
          <h2>${t(room.status.tournament ? "rooms.join.own" : "web.players.who")}</h2>
          ${ownPlayers(room, enter)}
          ${room.status.tournament ? nothing : alone("", html`${icon("eye")} ${t("rooms.join.nobody")}`)}
        </div>
      </main>`,
  };
}

/** @param {RoomConnection} room */
export async function addPerson(room) {
  if (players().length <= room.own.length) await bringNewPlayer(room);
  else {
    openDialog({
      title: () => t("web.players.who"),
      kind: "seat-picker",
      body: (close) => html`<div class="dialog-body">${ownPlayers(room, () => close())}</div>`,
    });
  }
}

/**
 * @param {RoomConnection} room
 * @param {() => unknown} done
 */
function ownPlayers(room, done) {
  const pick = async (/** @type {{player?: string}} */ { player }) => player && (await bring(room, player)) && done();
  const given = { without: Object.values(room.status.players), taken: facesIn(room) };
  return html`<div class="face-buttons">${playerButtons(pick, given)}</div>`;
}

/** @param {RoomConnection} room */
async function bringNewPlayer(room) {
  const player = await openNewPlayer(facesIn(room));
  return player && bring(room, player.id);
}

/**
 * The first to come is also whose language and settings the device takes.
 * @param {RoomConnection} room
 * @param {string} player
 */
async function bring(room, player) {
  const first = !room.own.length;
  const done = await room.post("people", { player });
  if (done && first) await choosePlayer(player);
  return done;
}

/**
 * Tells the room of this device's players who have changed their name or face since they came.
 * @param {RoomConnection} room
 */
export function showNewNames(room) {
  for (const { number, name, face } of room.own) {
    const player = players().find(({ id }) => id === room.status.players[number]);
    if (player && (player.name !== name || player.face !== face)) room.post("people", { player: player.id });
  }
}

/** @param {RoomConnection} room */
function facesIn({ status }) {
  return status.people.flatMap(({ face, left }) => (face && !left ? face : []));
}
