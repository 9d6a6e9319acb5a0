/** The dialog in which people leave a room, and its host locks it, puts someone out, or closes it. */

/** @import { RoomDevice, RoomPerson } from "../protocol.js" */
/** @import { Text } from "../types.js" */
/** @import { RoomConnection } from "./connection.js" */
import { oneAtATime } from "../double-tap.js";
import { navigate } from "../navigation.js";
import { toggle } from "../pages/controls.js";
import { icon, picture } from "../pictures.js";
import { confirm, openDialog } from "../render.js";
import { t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";
import { personFace, personName, shownNumber } from "./people.js";

/** @param {RoomConnection} room */
export function manageButton(room) {
  const title = () => t(room.status.host ? "rooms.manage.title" : "rooms.manage.leave");
  const open = () => openDialog({ title, body: () => (room.status.host ? forHost(room) : forGuest(room)) });
  return html`<button data-do="manage" @click=${open}>
    ${icon(room.status.host ? "people" : "home")}<span>${title()}</span>
  </button>`;
}

/**
 * A button that asks first.
 * @param {string} name Of its sentence under `rooms.manage`, and of its question.
 * @param {() => unknown} action
 * @param {Text["values"]} [values]
 */
export function askingButton(name, action, values = {}) {
  const label = t(`rooms.manage.${name}`);
  const question = { key: `rooms.question.${name}`, values, pictures: ["shell/warning"] };
  const press = async () => (await confirm(question, label)) && action();
  return html`<button data-do=${name} @click=${oneAtATime(press)}>${label}</button>`;
}

/** @param {RoomConnection} room */
function forHost(room) {
  const { status } = room;
  const lock = (/** @type {boolean} */ locked) => room.post("lock", { locked });
  const empty = status.devices.filter((it) => !it.host && !status.people.some(({ device }) => device === it.number));
  const readmit = html`<button data-do="readmit" @click=${oneAtATime(() => room.post("readmit"))}>${t("rooms.manage.readmit")}</button>`;
  const playing = status.tables.some(({ winners }) => !winners);
  return html`<div class="dialog-body" data-region tabindex="-1">
      ${toggle("locked", t("rooms.manage.lock"), t("rooms.manage.lock_help"), status.locked, lock)}
      <ul class="room-rows">
        ${status.people.filter(({ left }) => !left).map((person) => personRow(room, person))}
        ${empty.map((device) => deviceRow(room, device))}
      </ul>
      ${status.removed ? readmit : nothing}
    </div>
    <footer>
      ${status.games_played && !playing ? askingButton("new_score", () => room.remove("/score")) : nothing}
      ${askingButton("close_room", () => goHomeAfter(room.remove("")))}
    </footer>`;
}

/** @param {RoomConnection} room */
function forGuest(room) {
  return html`<div class="dialog-body">
      <ul class="room-rows">${room.own.map((person) => personRow(room, person))}</ul>
    </div>
    <footer>${askingButton("leave_room", () => goHomeAfter(room.remove(`/devices/${room.status.device}`)))}</footer>`;
}

/**
 * @param {RoomConnection} room
 * @param {RoomPerson} person
 */
function personRow(room, person) {
  const [own, values] = [person.device === room.status.device, { name: personName(person) }];
  return html`<li data-person=${person.number}>
    ${personFace(person)}<b>${values.name}</b>
    ${own || person.device === null ? nothing : hostButton(room, person.device, values)}
    ${askingButton(own ? "stop_playing" : "remove", () => room.remove(`/people/${person.number}`), values)}
  </li>`;
}

/**
 * One that has brought nobody.
 * @param {RoomConnection} room
 * @param {RoomDevice} device
 */
function deviceRow(room, { number, screen }) {
  const values = {
    name: screen ? t("rooms.screen.title") : t("rooms.manage.device", { number: shownNumber(room.status, number) }),
  };
  return html`<li data-device=${number}>
    ${picture(screen ? "shell/television" : "shell/guest")}<b>${values.name}</b>
    ${screen ? nothing : hostButton(room, number, values)}
    ${askingButton("remove", () => room.remove(`/devices/${number}`), values)}
  </li>`;
}

/**
 * @param {RoomConnection} room
 * @param {number} device
 * @param {Text["values"]} values
 */
function hostButton(room, device, values) {
  return askingButton("to_host", () => room.post("host", { device }), values);
}

/** @param {Promise<unknown>} leaving */
async function goHomeAfter(leaving) {
  if (await leaving) await navigate("/");
}
