/** The standings and the round's pairs, as children see them: on their devices and on the big screen. */

/** @import { RoomStatus, TournamentStatus } from "../protocol.js" */
import { picture } from "../pictures.js";
import { t } from "../sentences.js";
import { classMap, html, nothing } from "../vendor/lit-html.js";
import { entrant, placeOf, points, stage } from "./labels.js";

const MEDALS = 3;

/**
 * Sized by its parent's type.
 * @param {RoomStatus} status
 */
export function tournamentOnScreen(status) {
  const { tournament } = status;
  if (!tournament) return nothing;
  const pairs = tournament.pairings.some(({ result }) => !result);
  return html`<div class="tournament-overview">
    ${pairs ? html`<section><h2>${stage(tournament)}</h2>${pairList(status, tournament)}</section>` : nothing}
    <section>
      <h2>${t(`tournaments.${tournament.finished ? "final" : tournament.round ? "standings" : "entrants"}`)}</h2>
      ${standingsList(status, tournament)}
    </section>
  </div>`;
}

/**
 * @param {RoomStatus} status
 * @param {TournamentStatus} tournament
 */
export function standingsList(status, { standings, round, finished }) {
  const scored = round > 0 && standings.some((row) => row.points);
  const rank = (/** @type {number} */ place) =>
    finished && place <= MEDALS ? picture(`shell/place-${place}`, String(place)) : place;
  return html`<ol class="tournament-ranks">
    ${standings.map(
      (row) => html`<li class=${classMap({ withdrawn: row.withdrawn })}>
        ${scored ? html`<span class="tournament-rank">${rank(row.rank)}</span>` : nothing} ${entrant(status, row.person)}
        ${scored ? html`<span class="tournament-points">${points(row.points)}</span>` : nothing}
      </li>`,
    )}
  </ol>`;
}

/**
 * Who goes where, of those who have yet to finish.
 * @param {RoomStatus} status
 * @param {TournamentStatus} tournament
 */
export function pairList(status, { pairings, bye }) {
  return html`<ul class="tournament-pairs">
    ${pairings
      .filter(({ result }) => !result)
      .map(
        (pairing) => html`<li class=${classMap({ called: pairing.devices.some((it) => !pairing.ready.includes(it)) })}>
          ${pairing.people.map((person) => entrant(status, person))}<span>${placeOf(status, pairing)}</span>
        </li>`,
      )}
    ${bye === null ? nothing : html`<li>${entrant(status, bye)}<span>${t("tournaments.bye")}</span></li>`}
  </ul>`;
}
