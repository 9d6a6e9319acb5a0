/** A round's games as the organiser sees them, with the dialogs that decide, correct and move one. */

/** @import { RoomStatus, TournamentPairing, TournamentRound } from "../protocol.js" */
/** @import { RoomConnection } from "../rooms/connection.js" */
/** @import { LiveBoards } from "../rooms/live-boards.js" */
import { oneAtATime } from "../double-tap.js";
import { pageUrl } from "../navigation.js";
import { icon, picture } from "../pictures.js";
import { confirm, openDialog } from "../render.js";
import { personFace } from "../rooms/people.js";
import { t } from "../sentences.js";
import { html, nothing, repeat } from "../vendor/lit-html.js";
import { deviceName, entrant, nameOf, placeOf, points, stateOf } from "./labels.js";

/** By seat. */
const POINTS = {
  first: [1, 0],
  second: [0, 1],
  draw: [0.5, 0.5],
  first_by_forfeit: [1, 0],
  second_by_forfeit: [0, 1],
  none: [0, 0],
};

/**
 * @param {RoomConnection} room
 * @param {number} number
 * @param {TournamentRound} round
 * @param {LiveBoards} boards
 */
export function pairingCards(room, number, { pairings, bye }, boards) {
  return html`<ul class="tournament-boards">
    ${repeat(
      pairings,
      ({ board }) => `${number}/${board}`,
      (pairing) => card(room, number, pairing, boards),
    )}
    ${bye === null ? nothing : html`<li class="tournament-card" data-state="bye">${entrant(room.status, bye)}<p>${t("tournaments.bye")}</p></li>`}
  </ul>`;
}

/**
 * @param {RoomConnection} room
 * @param {number} round
 * @param {TournamentPairing} pairing
 * @param {LiveBoards} boards
 */
function card(room, round, pairing, boards) {
  const { status } = room;
  const { board, people, devices, table, result, corrected } = pairing;
  const state = stateOf(pairing);
  const offline = !result && status.devices.some(({ number, connected }) => devices.includes(number) && !connected);
  /** @param {number} seat */
  const beside = (seat) => {
    if (result) return html`<span class="tournament-points">${points(POINTS[result][seat])}</span>`;
    return table ? boards.seat(table, seat) : nothing;
  };
  const watch = html`<a class="button round" href=${pageUrl(`/table/${table}`)} aria-label=${t("tournaments.board.watch")}
    title=${t("tournaments.board.watch")}>${icon("eye")}</a>`;
  const note = offline ? "devices.offline" : corrected ? "board.corrected" : state === "called" ? "board.called" : "";
  return html`<li class="tournament-card" data-board=${board} data-state=${state} data-offline=${offline}>
    <header>
      <h3>${result ? t("tournaments.board.number", { board }) : placeOf(status, pairing)}</h3>
      ${note ? html`<small>${offline ? icon("offline") : nothing}${t(`tournaments.${note}`)}</small>` : nothing}
    </header>
    ${people.map((person, seat) => html`<div class="tournament-seat">${entrant(status, person)}${beside(seat)}</div>`)}
    ${result === "none" || result?.endsWith("forfeit") ? html`<small>${resultName(status, pairing, result)}</small>` : nothing}
    ${table && !result ? boards.board(table) : nothing}
    <footer>
      <button data-do="decide" @click=${() => openResults(room, round, pairing)}>${t(`tournaments.board.${result ? "correct" : "decide"}`)}</button>
      ${result ? nothing : html`<button data-do="move" class=${offline ? "primary" : ""} @click=${() => openDevices(room, round, pairing)}>${t("tournaments.board.move")}</button>`}
      ${table ? watch : nothing}
    </footer>
  </li>`;
}

/**
 * @param {RoomStatus} status
 * @param {TournamentPairing} pairing
 * @param {TournamentPairing["result"]} result
 */
function resultName(status, { people }, result) {
  const [first, second] = people.map((person) => ({ name: nameOf(status, person) }));
  const names = {
    first: () => t("tournaments.board.wins", first),
    second: () => t("tournaments.board.wins", second),
    draw: () => t("tournaments.board.draw"),
    first_by_forfeit: () => t("tournaments.board.absent", second),
    second_by_forfeit: () => t("tournaments.board.absent", first),
    none: () => t("tournaments.board.both_absent"),
  };
  return result ? names[result]() : t("tournaments.board.again");
}

/**
 * @param {RoomConnection} room
 * @param {number} round
 * @param {TournamentPairing} pairing
 */
function openResults(room, round, pairing) {
  const { status } = room;
  const { board, people } = pairing;
  const latest = () => (room.status.tournament?.round === round ? room.status.tournament.pairings[board - 1] : null);
  /** @type {[TournamentPairing["result"], unknown][]} */
  const choices = [
    ["first", personFace(room.person(people[0]))],
    ["draw", picture("shell/handshake")],
    ["second", personFace(room.person(people[1]))],
    ["second_by_forfeit", nothing],
    ["none", nothing],
    ["first_by_forfeit", nothing],
  ];
  if (pairing.result && !pairing.table && latest() && !status.tournament?.finished) choices.push([null, nothing]);
  /** @param {TournamentPairing["result"]} result */
  const decide = async (result) => {
    const now = latest();
    const question = { key: "tournaments.question.decide", pictures: ["shell/flag"] };
    if (now?.table && !now.result && !(await confirm(question, resultName(status, pairing, result)))) return;
    if (await room.post("tournament/result", { round, board, result })) dialog.close();
  };
  const dialog = openDialog({
    title: () => people.map((person) => nameOf(status, person)).join(" – "),
    body: () => html`<div class="dialog-body"><div class="tournament-results">
      ${choices.map(
        ([
          result,
          face,
        ]) => html`<button data-result=${result ?? "again"} aria-current=${result && result === pairing.result ? "true" : nothing}
          @click=${oneAtATime(() => decide(result))}>${face}${resultName(status, pairing, result)}</button>`,
      )}
    </div></div>`,
  });
}

/**
 * @param {RoomConnection} room
 * @param {number} round
 * @param {TournamentPairing} pairing
 */
function openDevices(room, round, { board, devices }) {
  /** @param {number} device */
  const move = async (device) => (await room.post("tournament/move", { round, board, device })) && dialog.close();
  /** @param {number} device */
  const setAside = async (device) => (await room.post("tournament/devices", { device, used: false })) && dialog.close();
  const body = () => {
    const { status } = room;
    const playing = (status.tournament?.pairings ?? []).filter((it) => it.board !== board && stateOf(it) === "playing");
    const shared = devices[0] === devices[1] ? devices[0] : null;
    const offered = status.devices.filter(({ number, screen, connected }) => connected && !screen && number !== shared);
    return html`<div class="dialog-body">
      ${offered.map(({ number }) => {
        const busy = playing.some((it) => it.devices.includes(number));
        const name = number === status.device ? t("tournaments.devices.own") : deviceName(status, number);
        return html`<button data-device=${number} ?disabled=${busy} @click=${oneAtATime(() => move(number))}>
          ${icon("device")} <b>${name}</b> ${busy ? `(${t("tournaments.devices.busy")})` : nothing}
        </button>`;
      })}
      ${[...new Set(devices)].map(
        (number) => html`<button data-do="set-aside" @click=${oneAtATime(() => setAside(number))}>
          ${icon("offline")} ${t("tournaments.devices.aside", { name: deviceName(status, number) })}
        </button>`,
      )}
    </div>`;
  };
  const dialog = openDialog({ title: () => t("tournaments.board.move_title"), body });
}
