/** Small pieces that all of a tournament's pages share: people, devices, points and titles. */

/** @import { RoomStatus, TournamentPairing, TournamentStatus } from "../protocol.js" */
import { personFace, personName, shownNumber } from "../rooms/people.js";
import { t } from "../sentences.js";
import { html } from "../vendor/lit-html.js";

/**
 * @param {RoomStatus} status
 * @param {number} number
 */
export function nameOf(status, number) {
  return personName(status.people[number]);
}

/**
 * A face and its name.
 * @param {RoomStatus} status
 * @param {number} number
 */
export function entrant(status, number) {
  return html`<span class="tournament-entrant" data-person=${number}>
    ${personFace(status.people[number])}<b>${nameOf(status, number)}</b>
  </span>`;
}

/**
 * A tablet by its number, and any other device by its people.
 * @param {RoomStatus} status
 * @param {number} number
 */
export function deviceName(status, number) {
  const owners = status.people.filter(({ device }) => device === number).map(personName);
  if (owners.length && !status.tournament?.tablets.includes(number))
    return t("tournaments.device_of", { name: owners });
  if (status.devices.some((it) => it.number === number && it.host)) return t("tournaments.organisers");
  return t("tournaments.tablet", { number: shownNumber(status, number) });
}

/** @param {TournamentPairing} pairing */
export function stateOf({ result, devices, ready }) {
  if (result) return "over";
  if (!devices.length) return "queued";
  return devices.every((device) => ready.includes(device)) ? "playing" : "called";
}

/**
 * Where a pair plays.
 * @param {RoomStatus} status
 * @param {TournamentPairing} pairing
 */
export function placeOf(status, { devices: [first, second] }) {
  if (first === undefined) return t("tournaments.queued");
  return first === second ? deviceName(status, first) : t("tournaments.own_devices");
}

/** @param {number} value In halves and quarters. */
export function points(value) {
  const fraction = ["", "¼", "½", "¾"][(value * 4) % 4];
  return `${Math.floor(value) || (fraction ? "" : 0)}${fraction}`;
}

/** @param {TournamentStatus} tournament */
export function roundTitle({ round, rounds, finished }) {
  if (finished) return t("tournaments.final");
  return round ? t("tournaments.round_of", { round, rounds }) : t("tournaments.title");
}
