/** A tournament on the big screen: who goes where and the live boards in turn, beside the standings. */

/** @import { RoomStatus, TournamentPairing, TournamentStatus } from "../protocol.js" */
/** @import { LiveBoards } from "../rooms/live-boards.js" */
/** @import { Slides } from "./slides.js" */
import { t } from "../sentences.js";
import { entrant, stage } from "../tournaments/labels.js";
import { pairList, standingsList } from "../tournaments/standings.js";
import { html, nothing, repeat } from "../vendor/lit-html.js";
import { split } from "./slides.js";

/** The most on one slide. */
const [PAIRS, BOARDS, RANKS_BESIDE, RANKS_ALONE] = [11, 6, 11, 24];

/**
 * @param {LiveBoards} boards
 * @param {RoomStatus} status
 * @param {TournamentStatus} tournament
 * @param {Slides} slides
 */
export function tournamentView(boards, status, tournament, slides) {
  const { round, pairings, finished } = tournament;
  const open = pairings.filter(({ result }) => !result);
  /** @param {number} most */
  const ranks = (most) => standingsList(status, { ...tournament, standings: slides.part(tournament.standings, most) });
  if (!open.length) {
    return html`<section class="big-screen-round tournament-overview">
      <h2>${round ? stage(tournament) : t("tournaments.entrants")}${round && !finished ? ` · ${t("tournaments.standings")}` : ""}</h2>
      ${ranks(RANKS_ALONE)}
    </section>`;
  }
  const called = open.filter(({ devices, ready }) => devices.some((it) => !ready.includes(it)));
  const unseated = [...called, ...open.filter(({ devices }) => !devices.length)];
  const playing = open.filter((pairing) => !unseated.includes(pairing));
  slides.announce(called.map(({ board, devices }) => `${round}/${board}/${devices}`));
  const slide = slides.current([
    ...split(unseated, PAIRS).map((part) => () => pairList(status, { ...tournament, pairings: part })),
    ...split(playing, BOARDS).map((part) => () => boardGrid(boards, status, part)),
  ]);
  return html`<section class="big-screen-round tournament-overview"><h2>${stage(tournament)}</h2>${slide?.()}</section>
    <section class="big-screen-ranks tournament-overview">
      <h2>${t("tournaments.standings")}</h2>${ranks(RANKS_BESIDE)}
    </section>`;
}

/**
 * @param {LiveBoards} boards
 * @param {RoomStatus} status
 * @param {TournamentPairing[]} pairings
 */
function boardGrid(boards, status, pairings) {
  return html`<div class="big-screen-boards" data-count=${pairings.length}>
    ${repeat(
      pairings,
      ({ board }) => board,
      ({ table, people }) =>
        html`<div>${entrant(status, people[1])}${table ? boards.board(table) : nothing}${entrant(status, people[0])}</div>`,
    )}
  </div>`;
}
