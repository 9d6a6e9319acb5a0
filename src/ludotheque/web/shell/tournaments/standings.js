/** The standings and the round's pairs, as children see them: on their devices and on the big screen. */

/** @import { RoomStatus, TournamentStatus } from "../protocol.js" */
import { picture } from "../pictures.js";
import { t } from "../sentences.js";
import { classMap, html, nothing, repeat } from "../vendor/lit-html.js";
import { entrant, placeOf, points, roundTitle, stateOf } from "./labels.js";

const MEDALS = 3;

/**
 * Sized by its parent's type.
 * @param {RoomStatus} status
 * @param {TournamentStatus} tournament
 */
export function overview(status, tournament) {
  const pairs = tournament.pairings.some(({ result }) => !result);
  return html`<div class="tournament-overview">
    ${pairs ? html`<section><h2>${roundTitle(tournament)}</h2>${pairList(status, tournament)}</section>` : nothing}
    <section>
      <h2>${t(`tournaments.${tournament.finished ? "final" : tournament.round ? "standings" : "entrants"}`)}</h2>
      ${standingsList(status, tournament)}
    </section>
  </div>`;
}

/**
 * @param {RoomStatus} status
 * @param {TournamentStatus} tournament
 * @param {TournamentStatus["standings"]} [shown] If not all.
 */
export function standingsList(status, { standings, finished }, shown = standings) {
  const scored = standings.some((row) => row.points);
  const rank = (/** @type {number} */ place) =>
    finished && place <= MEDALS ? picture(`shell/place-${place}`, String(place)) : place;
  return html`<ol class="tournament-ranks">
    ${repeat(
      shown,
      ({ person }) => person,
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
    ${repeat(
      pairings.filter(({ result }) => !result),
      ({ people }) => String(people),
      (pairing) => html`<li class=${classMap({ called: stateOf(pairing) === "called" })}>
          ${pairing.people.map((person) => entrant(status, person))}<span>${placeOf(status, pairing)}</span>
        </li>`,
    )}
    ${bye === null ? nothing : html`<li class="bye">${entrant(status, bye)}<span>${t("tournaments.bye")}</span></li>`}
  </ul>`;
}
