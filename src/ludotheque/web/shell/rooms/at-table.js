/** What a table's page shows of its room: a dialog during the game, and what comes next at its end. */

/** @import { Message, TableStatus } from "../types.js" */
/** @import { TableClient } from "../table/client.js" */
/** @import { RoomConnection } from "./connection.js" */
import { reasonOf } from "../api.js";
import { oneAtATime } from "../double-tap.js";
import { icon, seatPicture } from "../pictures.js";
import { openDialog, saying } from "../render.js";
import { seatName, t } from "../sentences.js";
import { presence } from "../table/invitations.js";
import { organiserLink } from "../tournaments/lobby.js";
import { html, nothing } from "../vendor/lit-html.js";
import { closeRoomConnection, roomConnection } from "./connection.js";
import { replacePage } from "./following.js";
import { againButton, pickButton } from "./host.js";
import { addButton, waiting } from "./lobby.js";
import { askingButton, manageButton } from "./manage.js";
import { peopleList } from "./people.js";

/**
 * Null for a plain table, and for someone who kept a table but has left its room.
 * @param {TableStatus} table
 */
export async function roomOfTable({ room }) {
  const connection = room ? await roomConnection(room).catch((error) => reasonOf(error) && null) : null;
  if (!connection) closeRoomConnection();
  return connection;
}

/**
 * The table's room, unless this device is no longer in it.
 * @param {TableClient} client
 */
export function roomOf({ room, status }) {
  return status.room && room && !room.closed ? room : null;
}

/**
 * Hears each of the table's messages before its client does.
 * @param {TableClient} client
 * @param {Message} message
 */
export function noteForRoom(client, message) {
  const room = roomOf(client);
  if (!room || !("revision" in message) || !("table" in message) || !message.table) return;
  const { ending, can_return } = message.table;
  if (!ending) room.follower.tableGoesOn();
  else if (!client.status.ending) room.follower.ended();
  if (message.type !== "snapshot" || ending) return;
  // Whoever was away gets their seat back from the bot without asking. Whoever resigned does not.
  for (const seat of can_return) {
    const last = message.notices.findLast(
      ({ line }) => line.key.endsWith(".to_bot") && line.values.player.seat === seat,
    );
    if (last?.line.key === "table.notice.away.to_bot") client.socket.post("claim", { seat }).catch(reasonOf);
  }
}

/**
 * Among the actions of a game that is being played.
 * @param {TableClient} client
 */
export function roomButton(client) {
  const room = roomOf(client);
  if (!room || client.status.ending) return nothing;
  if (room.status.tournament) return room.status.host ? organiserLink(room) : nothing;
  const abandon = () => room.post("abandon", { table: client.socket.id }).then(() => room.follower.hurry());
  const body = () => html`<div class="dialog-body room-dialog" data-region tabindex="-1">
      ${room.status.host ? absentSeats(client) : nothing}
      <div class="room-felt">${peopleList(room.status, addButton(room))}</div>
      ${room.code.render(room.status)}
    </div>
    <footer>
      ${room.status.host && !client.status.ending ? askingButton("abandon", abandon) : nothing}
      ${manageButton(room)}
    </footer>`;
  return html`<button data-do="room" @click=${() => openDialog({ title: () => t("rooms.title"), body })}>
    ${icon("people")}<span>${t("rooms.title")}</span>
  </button>`;
}

/** @param {TableClient} client */
function absentSeats(client) {
  const { seats, ending } = client.status;
  const absent = [...seats.entries()].filter(([, seat]) => !seat.level && !seat.connected && !ending);
  if (!absent.length) return nothing;
  const who = seats.find(({ level }) => level)?.level ?? "easy";
  return html`<ul class="room-rows">
    ${absent.map(
      ([number, seat]) => html`<li data-seat=${number}>
        ${seatPicture(seat)}<b>${seatName(number)} <small>${presence(seat)}</small></b>
        ${askingButton("to_bot", () => client.change("give", { seat: number, who }), { name: seatName(number) })}
      </li>`,
    )}
  </ul>`;
}

/**
 * In place of a plain table's rematch. The host's takes everyone along.
 * @param {RoomConnection} room
 * @param {string} label
 */
export function backToRoomButton(room, label = t("rooms.back")) {
  const { host, tables } = room.status;
  const back = async () => {
    room.follower.hurry();
    if (host && tables.length === 1 && tables[0].winners) await room.post("lobby");
    await replacePage(`/room/${room.id}`);
  };
  return html`<button class=${host ? "" : "primary"} data-do="lobby" ?autofocus=${!host} @click=${oneAtATime(back)}>
    ${icon("people")}<span>${label}</span>
  </button>`;
}

/**
 * On the end screen. Null outside a room.
 * @param {TableClient} client
 */
export function whatNext(client) {
  const room = roomOf(client);
  if (!room) return null;
  const { host, tables, tournament } = room.status;
  if (tournament) return host ? organiserLink(room) : backToRoomButton(room);
  const free = tables.length < 2 && tables.every(({ winners }) => winners);
  if (!host || !free) return backToRoomButton(room);
  return html`${pickButton(room)} ${againButton(room)} ${backToRoomButton(room, t("rooms.title"))}`;
}

/**
 * The evening's score, under the game's own.
 * @param {TableClient} client
 */
export function eveningScore(client) {
  const room = roomOf(client);
  if (!room || room.status.tournament) return nothing;
  const { status } = room;
  return html`<div class="room-felt room-score">
    <h3>${t("rooms.score", { count: status.games_played })}</h3>
    ${peopleList(status)}
  </div>
  ${status.host ? nothing : saying(waiting(room))}`;
}
