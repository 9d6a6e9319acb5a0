/** A room's people in pictures: their faces, and the evening's score in trophies. */

/** @import { RoomPerson, RoomStatus } from "../protocol.js" */
import { icon, picture } from "../pictures.js";
import { facePicture, playerName } from "../players/store.js";
import { t } from "../sentences.js";
import { classMap, html, nothing, repeat } from "../vendor/lit-html.js";

/** More than so many are shown as a number. */
const DRAWN_TROPHIES = 4;

/** @param {RoomPerson} person */
export function personFace({ face }) {
  return face ? facePicture(face) : picture("shell/person");
}

/** @param {RoomPerson} person */
export function personName({ name, face }) {
  return face ? playerName({ name, face }) : name;
}

/**
 * The number that people see: without the host's device and the screens, so that four tablets are 1 to 4.
 * @param {Pick<RoomStatus, "devices">} status
 * @param {number} device
 */
export function shownNumber({ devices }, device) {
  return devices.filter(({ number, host, screen }) => number <= device && !host && !screen).length;
}

/** @param {RoomPerson} person */
function isAway({ device, connected }) {
  return device !== null && !connected;
}

/** @param {RoomPerson} person */
export function awayMark(person) {
  if (!isAway(person)) return nothing;
  return html`<i class="room-away" role="img" aria-label=${t("web.company.away")}>${icon("offline")}</i>`;
}

/**
 * @param {RoomPerson} person
 * @param {boolean} leads
 */
export function portrait(person, leads) {
  const crown = html`<i class="room-crown">${picture("shell/crown", t("rooms.leader"))}</i>`;
  return html`<span class="room-portrait">${personFace(person)}${leads ? crown : nothing}${awayMark(person)}</span>`;
}

/**
 * Those who are in the room, the most trophies first.
 * @param {Pick<RoomStatus, "people">} status
 */
export function ranked({ people }) {
  return people.filter(({ left }) => !left).sort((one, other) => other.trophies.length - one.trophies.length);
}

/** @param {RoomPerson} person */
function trophies({ trophies: { length: count } }) {
  const cup = picture("shell/trophy");
  const drawn = count > DRAWN_TROPHIES ? html`${cup}${count}` : Array(count).fill(cup);
  return html`<span class="room-trophies" role="img" data-trophies=${count} aria-label=${t("rooms.trophies", { count })}>${drawn}</span>`;
}

/**
 * @param {Pick<RoomStatus, "people"> & {device?: number}} status
 * @param {unknown} [last] One more item.
 * @param {RoomPerson[]} [shown] If not everyone.
 */
export function peopleList(status, last = nothing, shown = ranked(status)) {
  const people = ranked(status);
  const best = people[0]?.trophies.length;
  return html`<ol class=${classMap({ "room-people": true, many: people.length > 3, dozens: people.length > 12 })} aria-label=${t("rooms.people")}>
    ${repeat(
      shown,
      ({ number }) => number,
      (person) => {
        const away = isAway(person);
        return html`<li data-person=${person.number} class=${classMap({ away, own: person.device === status.device })}>
          ${portrait(person, best > 0 && person.trophies.length === best)}
          <b>${personName(person)}</b>
          ${trophies(person)}
        </li>`;
      },
    )}
    ${last}
  </ol>`;
}
