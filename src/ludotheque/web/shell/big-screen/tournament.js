/** A tournament on the big screen: who goes where and the live boards in turn, beside the standings. */

/** @import { RoomStatus, TournamentPairing, TournamentStatus } from "../protocol.js" */
/** @import { LiveBoards } from "../rooms/live-boards.js" */
/** @import { Slides } from "./slides.js" */
import { picture } from "../pictures.js";
import { saying } from "../render.js";
import { portrait } from "../rooms/people.js";
import { t } from "../sentences.js";
import { entrant, nameOf, roundTitle, stateOf } from "../tournaments/labels.js";
import { pairList, standingsList } from "../tournaments/standings.js";
import { html, nothing, repeat } from "../vendor/lit-html.js";
import { split } from "./slides.js";

/** The most on one slide. */
const [PAIRS, BOARDS, RANKS_BESIDE, RANKS_ALONE] = [9, 4, 11, 24];
/** More stand in two columns. */
const ONE_COLUMN = 8;
const MOST_WINNERS = 3;

/**
 * @param {LiveBoards} boards
 * @param {RoomStatus} status
 * @param {TournamentStatus} tournament
 * @param {Slides} slides
 */
export function tournamentView(boards, status, tournament, slides) {
  const { round, pairings, standings } = tournament;
  const [called, queued, playing] = ["called", "queued", "playing"].map((state) =>
    pairings.filter((pairing) => stateOf(pairing) === state),
  );
  if (pairings.every(({ result }) => result))
    return html`${allStandings(status, tournament, slides)}${round ? poster(status, tournament) : nothing}`;
  slides.announce(called.map(({ board, devices }) => `${round}/${board}/${devices}`));
  const all = [
    ...split([...called, ...queued], PAIRS).map((part) => () => pairList(status, { ...tournament, pairings: part })),
    ...split(playing, BOARDS).map((part) => () => boardGrid(boards, status, part)),
  ];
  const rows = Math.min(PAIRS, called.length + queued.length) + 1;
  return html`<section class="big-screen-round tournament-overview" .style=${`--rows: ${rows}`}>
      <h2>${roundTitle(tournament)}${slides.dots(all)}</h2>${slides.current(all)?.()}
    </section>
    ${standings.some(({ points }) => points) ? standingsBeside(status, tournament, slides) : poster(status, tournament)}`;
}

/**
 * Between rounds. Before the first, it lists the entrants.
 * @param {RoomStatus} status
 * @param {TournamentStatus} tournament
 * @param {Slides} slides
 */
function allStandings(status, tournament, slides) {
  const { game, round, finished, standings } = tournament;
  const shown = slides.part(standings, RANKS_ALONE);
  const rows = shown.length > ONE_COLUMN ? Math.ceil(shown.length / 2) : ONE_COLUMN;
  const title = round
    ? [roundTitle(tournament), ...(finished ? [] : [t("tournaments.standings")])]
    : [t("tournaments.title"), t(`${game}.title`)];
  return html`<section class="big-screen-round tournament-overview" .style=${`--rows: ${rows}`}>
    <h2>${title.join(" · ")}${slides.dots(split(standings, RANKS_ALONE))}</h2>
    ${shown.length ? standingsList(status, tournament, shown) : saying({ key: "tournaments.call.before", pictures: ["shell/wait"] })}
  </section>`;
}

/**
 * @param {RoomStatus} status
 * @param {TournamentStatus} tournament
 * @param {Slides} slides
 */
function standingsBeside(status, tournament, slides) {
  const parts = split(tournament.standings, RANKS_BESIDE);
  return html`<section class="big-screen-ranks tournament-overview" .style=${`--rows: ${parts[0].length}`}>
    <h2>${t("tournaments.standings")}${slides.dots(parts)}</h2>
    ${standingsList(status, tournament, slides.current(parts))}
  </section>`;
}

/**
 * The game's cover, or at the end the winners.
 * @param {RoomStatus} status
 * @param {TournamentStatus} tournament
 */
function poster(status, { game, finished, standings }) {
  const winners = standings.filter(({ rank }) => finished && rank === 1).map(({ person }) => person);
  if (!winners.length || winners.length > MOST_WINNERS)
    return html`<section class="big-screen-poster">${picture(`${game}/cover`)}<b>${t(`${game}.title`)}</b></section>`;
  return html`<section class="big-screen-poster" data-winners=${winners.length}>
    ${winners.map((person) => html`<div>${portrait(status.people[person], true)}<b>${nameOf(status, person)}</b></div>`)}
    ${picture("shell/trophy")}
  </section>`;
}

/**
 * The first seat is below, where a board draws it. A paused board is hidden, as on its tablet.
 * @param {LiveBoards} boards
 * @param {RoomStatus} status
 * @param {TournamentPairing[]} pairings
 */
function boardGrid(boards, status, pairings) {
  /** @param {TournamentPairing} pairing */
  const game = ({ table, people }) => {
    if (!table) return nothing;
    const [first, second] = people.map(
      (person, seat) => html`<p>${entrant(status, person)}${boards.seat(table, seat)}</p>`,
    );
    const board = boards.isPaused(table) ? picture("shell/pause", t("table.manners.paused")) : boards.board(table);
    return html`<div>${second}${board}${first}</div>`;
  };
  return html`<div class="big-screen-boards" data-count=${pairings.length}>${repeat(pairings, ({ board }) => board, game)}</div>`;
}
