/** A room's own page, between games: the way in, who is here with their trophies, and what comes next. */

/** @import { Page } from "../types.js" */
/** @import { RoomConnection } from "./connection.js" */
import { bigScreenButton } from "../big-screen/button.js";
import { oneAtATime } from "../double-tap.js";
import { NAME, topBar } from "../pages/top-bar.js";
import { icon, picture } from "../pictures.js";
import { saying } from "../render.js";
import { t } from "../sentences.js";
import { tournamentLobby } from "../tournaments/lobby.js";
import { html, nothing } from "../vendor/lit-html.js";
import { hostButtons } from "./host.js";
import { manageButton } from "./manage.js";
import { peopleList, personName } from "./people.js";
import { addPerson, showNewNames } from "./who.js";

const DEVICE_PEOPLE = 2;

/**
 * @param {RoomConnection} room
 * @returns {Page}
 */
export function lobbyPage(room) {
  return {
    title: () => `${t("rooms.title")} · ${NAME}`,
    enter: () => {
      room.follower.arrived();
      showNewNames(room);
    },
    render: () => {
      const { status } = room;
      if (status.tournament) return tournamentLobby(room, status.tournament);
      return html`${topBar(t("rooms.title"), status.locked ? picture("shell/lock", t("rooms.code.locked")) : nothing)}
        <main class="room-lobby" data-room=${room.id}>
          ${room.code.render(status)}
          <section class="room-felt room-present" tabindex="0" aria-label=${t("rooms.people")}>
            <h2>${status.games_played ? t("rooms.score", { count: status.games_played }) : t("rooms.people")}</h2>
            ${peopleList(status, addButton(room))}
          </section>
          <div class="room-next">
            <div role="status">${saying(news(room))}</div>
            ${status.host ? hostButtons(room) : nothing} ${bigScreenButton(room)} ${manageButton(room)}
          </div>
        </main>`;
    },
  };
}

/** @param {RoomConnection} room */
export function addButton(room) {
  if (room.own.length >= DEVICE_PEOPLE) return nothing;
  return html`<li class="room-add">
    <button class="bare" data-do="add-person" @click=${oneAtATime(() => addPerson(room))}>
      <span class="room-portrait">${icon("plus")}</span>
      <span>${t(room.own.length ? "rooms.second" : "rooms.first")}</span>
    </button>
  </li>`;
}

/** @param {RoomConnection} room */
function news(room) {
  if (!room.online) return { key: "web.table.offline", pictures: ["shell/warning"] };
  return room.status.host ? null : waiting(room);
}

/** @param {Pick<RoomConnection, "status">} room */
export function waiting({ status }) {
  const device = status.devices.find(({ host }) => host)?.number;
  const host = status.people.find((person) => person.device === device);
  if (!host?.face) return { key: "rooms.waiting", pictures: ["shell/wait"] };
  return {
    key: "rooms.waiting_named",
    values: { name: personName(host) },
    pictures: [`shell/face-${host.face}`, "shell/wait"],
  };
}
