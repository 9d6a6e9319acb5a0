/** The full standings, with every round and how they are counted. It is also what prints. */

/** @import { RoomStatus, TournamentRounds, TournamentStatus } from "../protocol.js" */
import { language, t } from "../sentences.js";
import { classMap, html, nothing } from "../vendor/lit-html.js";
import { entrant, points, roundTitle } from "./labels.js";

/** With more, the sheet is printed sideways. */
const UPRIGHT_ROUNDS = 9;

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
  return html`<section class=${classMap({ "tournament-card": true, "tournament-sheet": true, long: rounds.length > UPRIGHT_ROUNDS })}>
    <h2>${t(`${game}.title`)} · ${roundTitle(tournament)}</h2>
    <p>${t(`tournaments.system.${system}`)} · ${today}</p>
    <div class="tournament-scroll" tabindex="0" role="region" aria-label=${t("tournaments.standings")}>
      <table>
        <thead><tr>
          ${["rank", "name", "points", ...tie_breaks, "line"].map(title)}
          ${rounds.map((_, index) => html`<th scope="col">${t("tournaments.column.short_round", { round: index + 1 })}</th>`)}
        </tr></thead>
        <tbody>
          ${standings.map(
            (row, line) => html`<tr>
              <td>${row.rank}</td>
              <th scope="row">${entrant(status, row.person)}${row.withdrawn ? html`<small>${t("tournaments.withdrawn")}</small>` : nothing}</th>
              <td class="tournament-points">${points(row.points)}</td>
              ${row.tie_breaks.map((value) => html`<td>${points(value)}</td>`)}
              <td class="tournament-line">${line + 1}</td>
              ${cells[line].map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
          )}
        </tbody>
      </table>
    </div>
    <div class="tournament-rules">
      <h3>${rule("title")}</h3>
      <p>${rule("points")} ${rule(system)}</p>
      <ol>${tie_breaks.map((name) => html`<li>${rule(name)}</li>`)}</ol>
      <p>${rule("unplayed")} ${rule("crosstable")}</p>
    </div>
  </section>`;
}
