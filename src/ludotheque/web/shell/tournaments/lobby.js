/** A device's page between a tournament's games: who sits here next, or else the standings. */

/** @import { RoomStatus, TournamentPairing, TournamentStatus } from "../protocol.js" */
/** @import { RoomConnection } from "../rooms/connection.js" */
import { oneAtATime } from "../double-tap.js";
import { pageUrl } from "../navigation.js";
import { topBar } from "../pages/top-bar.js";
import { icon, picture } from "../pictures.js";
import { saying } from "../render.js";
import { manageButton } from "../rooms/manage.js";
import { personFace } from "../rooms/people.js";
import { t, words } from "../sentences.js";
import { speak } from "../sound.js";
import { html, keyed, nothing } from "../vendor/lit-html.js";
import { deviceName, nameOf, roundTitle } from "./labels.js";
import { overview } from "./standings.js";

/** The call that was last read aloud. */
let spoken = "";

/**
 * @param {RoomConnection} room
 * @param {TournamentStatus} tournament
 */
export function tournamentLobby(room, tournament) {
  const { status } = room;
  const tablet = tournament.tablets.includes(status.device);
  const rest = () => html`<div class="room-felt tournament-scroll" tabindex="0" role="region"
    aria-label=${t("tournaments.standings")}>${overview(status, tournament)}</div>`;
  return html`${topBar(roundTitle(tournament))}
    <main class="tournament-lobby" data-room=${room.id}>
      ${tablet ? html`<h2 class="tournament-tablet">${icon("device")} ${deviceName(status, status.device)}</h2>` : nothing}
      ${status.call ? callCard(room, tournament, status.call) : rest()}
      <footer>
        <div role="status">${saying(room.online ? news(status, tournament) : { key: "web.table.offline", pictures: ["shell/warning"] })}</div>
        ${status.host ? organiserLink(room, !status.call) : status.call || tablet ? nothing : manageButton(room)}
      </footer>
    </main>`;
}

/** @param {RoomConnection} room */
export function organiserLink(room, primary = false) {
  return html`<a class="button ${primary ? "primary" : ""}" data-do="organiser" href=${pageUrl(`/room/${room.id}/organiser`)}>
    ${icon("list")}<span>${t("tournaments.organiser")}</span>
  </a>`;
}

/**
 * @param {RoomConnection} room
 * @param {TournamentStatus} tournament
 * @param {TournamentPairing} call
 */
function callCard(room, { round }, { board, people, devices, ready }) {
  const { status } = room;
  const key = `${room.id}/${round}/${board}`;
  const here = people.filter((_, seat) => devices[seat] === status.device);
  if (spoken !== key) speak(`${words(here.map((person) => nameOf(status, person)))}. ${t("tournaments.call.title")}`);
  spoken = key;
  const player = (/** @type {number} */ seat) => html`<div class="tournament-player" data-person=${people[seat]}>
    <span class="room-portrait">${personFace(status.people[people[seat]])}</span>
    <b>${nameOf(status, people[seat])}</b>
    ${seat ? nothing : html`<small>${picture("shell/star")}${t("tournaments.call.first")}</small>`}
  </div>`;
  const absent = people.find((person) => !here.includes(person));
  const action =
    ready.includes(status.device) && absent !== undefined
      ? saying({ key: "tournaments.call.other", values: { name: nameOf(status, absent) }, pictures: ["shell/wait"] })
      : html`<button class="primary large" data-do="ready" @click=${oneAtATime(() => room.post("tournament/ready", { round, board }))}>
          ${icon("play")} ${t(`tournaments.call.${here.length > 1 ? "both" : "one"}`)}
        </button>`;
  return keyed(
    key,
    html`<section class="room-felt tournament-call" aria-live="polite">
      <h2>${t("tournaments.call.title")}</h2>
      <div class="tournament-players">${player(0)}<span>${t("tournaments.against")}</span>${player(1)}</div>
      ${action}
    </section>`,
  );
}

/**
 * @param {RoomStatus} status
 * @param {TournamentStatus} tournament
 */
function news(status, { round, finished, bye }) {
  if (status.call) return null;
  if (finished) return { key: "tournaments.call.over", pictures: ["shell/trophy"] };
  if (bye !== null && status.people[bye].device === status.device)
    return { key: "tournaments.call.bye", values: { name: nameOf(status, bye) }, pictures: ["shell/star"] };
  return status.host ? null : { key: `tournaments.call.${round ? "free" : "before"}`, pictures: ["shell/wait"] };
}
