/** The full standings, with every round and how they are counted. It is also what prints. */

/** @import { RoomStatus, TournamentRounds, TournamentStanding, TournamentStatus } from "../protocol.js" */
import { language, t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";
import { entrant, points, roundTitle } from "./labels.js";

/** @typedef {(row: TournamentStanding, line: number) => unknown} Cells */

/** So many rounds fit across a printed page beside the standings, and so many in each further table. */
const [FIRST_ROUNDS, LATER_ROUNDS] = [7, 12];

/**
 * @param {RoomStatus} status
 * @param {TournamentStatus} tournament
 * @param {TournamentRounds} all
 */
export function crosstable(status, tournament, { rounds, standings, crosstable: cells }) {
  const { game, system, tie_breaks } = tournament;
  const title = (/** @type {string} */ name) => html`<th scope="col">${t(`tournaments.column.${name}`)}</th>`;
  const rule = (/** @type {string} */ name) => t(`tournaments.scoring.${name}`);
  const today = new Date().toLocaleDateString(language(), { dateStyle: "long" });
  /** @param {TournamentStanding} row */
  const name = ({ person, withdrawn }) =>
    html`<th scope="row">${entrant(status, person)}${withdrawn ? html`<small>${t("tournaments.withdrawn")}</small>` : nothing}</th>`;
  /** @type {Cells} */
  const standing = (
    row,
    line,
  ) => html`<td>${row.rank}</td>${name(row)}<td class="tournament-points">${points(row.points)}</td>
    ${row.tie_breaks.map((value) => html`<td>${points(value)}</td>`)}<td class="tournament-line">${line}</td>`;
  /** @type {Cells} */
  const reminder = (row, line) => html`<td>${line}</td>${name(row)}`;
  /**
   * @param {string[]} titles Of the columns before the rounds.
   * @param {Cells} before
   * @param {number} from
   * @param {number} to
   */
  const table = (titles, before, from, to) => html`<table>
    <thead><tr>
      ${titles.map(title)}
      ${rounds.slice(from, to).map((_, index) => html`<th scope="col">${t("tournaments.column.short_round", { round: from + index + 1 })}</th>`)}
    </tr></thead>
    <tbody>
      ${standings.map((row, index) => html`<tr>${before(row, index + 1)}${cells[index].slice(from, to).map((cell) => html`<td>${cell}</td>`)}</tr>`)}
    </tbody>
  </table>`;
  const later = [...rounds.keys()].filter(
    (index) => index >= FIRST_ROUNDS && (index - FIRST_ROUNDS) % LATER_ROUNDS === 0,
  );
  return html`<section class="tournament-card tournament-sheet">
    <h2>${t(`${game}.title`)} · ${roundTitle(tournament)}</h2>
    <p>${t(`tournaments.system.${system}`)} · ${today}</p>
    <div class="tournament-scroll" tabindex="0" role="region" aria-label=${t("tournaments.standings")}>
      ${table(["rank", "name", "points", ...tie_breaks, "line"], standing, 0, FIRST_ROUNDS)}
      ${later.map((from) => table(["line", "name"], reminder, from, from + LATER_ROUNDS))}
    </div>
    <div class="tournament-rules">
      <h3>${rule("title")}</h3>
      <p>${rule("points")} ${rule(system)}</p>
      <ol>${tie_breaks.map((name) => html`<li>${rule(name)}</li>`)}</ol>
      <p>${rule("unplayed")} ${rule("crosstable")}</p>
    </div>
  </section>`;
}
