/** The organiser's page: the games, the entrants, the standings and the coach's summary, over what comes next. */

/** @import { TournamentRounds, TournamentStatus } from "../protocol.js" */
/** @import { Page, Text } from "../types.js" */
/** @import { RoomConnection } from "../rooms/connection.js" */
import { reasonOf, request } from "../api.js";
import { bigScreenButton } from "../big-screen/button.js";
import { oneAtATime } from "../double-tap.js";
import { download } from "../downloads.js";
import { games } from "../games.js";
import { here, navigate, pageUrl, replaceAddress } from "../navigation.js";
import { tiles } from "../pages/controls.js";
import { NAME, noticePage, topBar } from "../pages/top-bar.js";
import { icon } from "../pictures.js";
import { confirm, redraw, saying, showError } from "../render.js";
import { LiveBoards } from "../rooms/live-boards.js";
import { manageButton } from "../rooms/manage.js";
import { loadStyles } from "../rooms/styles.js";
import { language, t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";
import { crosstable } from "./crosstable.js";
import { roundTitle, stateOf } from "./labels.js";
import { Mistakes } from "./mistakes.js";
import { pairingCards } from "./pairings.js";
import { Roster } from "./roster.js";
import { openTournamentSetup } from "./setup.js";

const TAB_NAMES = { games: "games", entrants: "entrants", standings: "standings", mistakes: "mistakes.title" };
/** @typedef {keyof typeof TAB_NAMES} Tab */

/**
 * @param {RoomConnection} room
 * @returns {Promise<Page>}
 */
export async function organiserPage(room) {
  if (!room.status.host) return noticePage({ key: "table.room.host" });
  await loadStyles("tournaments/organiser", "tournaments/sheets");
  return new OrganiserPage(room);
}

class OrganiserPage {
  /** @type {TournamentRounds | null} Read only while a tab shows it. */
  #all = null;
  #readAt = -1;
  #reading = false;
  /** @type {number | null} An earlier round that is being looked at. */
  #earlier = null;

  /** @param {RoomConnection} room */
  constructor(room) {
    this.room = room;
    this.roster = new Roster(room);
    this.mistakes = new Mistakes(room);
    this.boards = new LiveBoards(room.id);
    this.tab = /** @type {Tab} */ (
      here().searchParams.get("tab") ?? (room.status.tournament?.finished ? "standings" : "games")
    );
  }

  title() {
    return `${t("tournaments.title")} · ${NAME}`;
  }

  enter() {
    if (this.tab === "mistakes") this.mistakes.start();
  }

  leave() {
    this.boards.close();
    this.mistakes.stop();
  }

  /** @param {Tab} tab */
  #show(tab) {
    this.mistakes.stop();
    [this.tab, this.#earlier] = [tab, null];
    replaceAddress(`/room/${this.room.id}/organiser?tab=${tab}`);
    this.enter();
    redraw();
  }

  /** Every round, as last read. It is read again if the room has changed since. */
  #allRounds() {
    const { id, revision } = this.room.status;
    if (revision !== this.#readAt && !this.#reading && this.room.online) {
      [this.#readAt, this.#reading] = [revision, true];
      request("GET", `/rooms/${id}/tournament`)
        .then((all) => {
          this.#all = all;
        }, reasonOf)
        .finally(() => {
          this.#reading = false;
          redraw();
        });
    }
    return this.#all;
  }

  render() {
    const { room } = this;
    const { tournament } = room.status;
    if (!tournament) return noticePage({ key: "table.tournament.none" }).render();
    const coached = games.some(({ id, coach }) => id === tournament.game && coach);
    const tabs = /** @type {Tab[]} */ (tournament.round ? Object.keys(TAB_NAMES) : ["entrants"]).filter(
      (tab) => coached || tab !== "mistakes",
    );
    const tab = tabs.includes(this.tab) ? this.tab : tabs[0];
    /** @type {[Tab, string][]} */
    const names = tabs.map((it) => [it, t(`tournaments.${TAB_NAMES[it]}`)]);
    const title = tournament.round
      ? roundTitle(tournament)
      : `${t("tournaments.title")} · ${t(`${tournament.game}.title`)}`;
    return html`${topBar(title)}
      <main class="tournament-organiser" data-room=${room.id} data-tab=${tab}>
        ${tabs.length > 1 ? html`<nav>${tiles("tab", t("tournaments.organiser"), names, tab, (it) => this.#show(it))}</nav>` : nothing}
        <div class="tournament-tab">${this.#warning(tournament)} ${this.#contents(tab, tournament)}</div>
        <footer>${this.#next(tournament)}</footer>
      </main>`;
  }

  /** @param {TournamentStatus} tournament */
  #warning({ pairings }) {
    const { online, status, follower, id } = this.room;
    if (!online) return saying({ key: "web.table.offline", pictures: ["shell/warning"] });
    if (status.call || follower.liveTable)
      return html`<a class="button primary" data-do="play" href=${pageUrl(`/room/${id}`)}>${icon("play")} ${t("tournaments.call.title")}</a>`;
    const open = pairings.filter(({ result }) => !result);
    const stuck = open.length && open.every(({ devices }) => !devices.length);
    return stuck ? saying({ key: "tournaments.devices.none", pictures: ["shell/warning"] }) : nothing;
  }

  /**
   * @param {Tab} tab
   * @param {TournamentStatus} tournament
   */
  #contents(tab, tournament) {
    const { room } = this;
    if (tab === "games") return this.#games(tournament);
    if (tab === "entrants") {
      const change = html`<button data-do="change-game" @click=${() => openTournamentSetup(room)}>${t("tournaments.setup.change")}</button>`;
      return html`${this.roster.render(tournament)}
        <div class="tournament-actions">${tournament.round ? nothing : change} ${bigScreenButton(room)} ${manageButton(room)} ${tournament.finished ? nothing : this.#closeButton()}</div>`;
    }
    const print = html`<button data-do="print" @click=${() => window.print()}>${icon("rules")} ${t("tournaments.next.print")}</button>`;
    if (tab === "mistakes")
      return html`${this.mistakes.render(tournament.game)}<div class="tournament-actions">${print}</div>`;
    const all = this.#allRounds();
    const save = () => download(`/rooms/${room.id}/tournament/standings.xlsx?language=${language()}`);
    return html`<div class="tournament-actions">
        ${print} <button data-do="export" @click=${oneAtATime(save)}>${icon("download")} ${t("tournaments.next.export")}</button>
      </div>
      ${all ? crosstable(room.status, tournament, all) : nothing}`;
  }

  /** @param {TournamentStatus} tournament */
  #games(tournament) {
    const number = this.#earlier ?? tournament.round;
    const round = this.#earlier ? this.#allRounds()?.rounds[number - 1] : tournament;
    /** @type {[number, string][]} */
    const numbers = Array.from({ length: tournament.round }, (_, it) => [
      it + 1,
      t("tournaments.round", { round: it + 1 }),
    ]);
    const pick = (/** @type {number} */ picked) => {
      this.#earlier = picked < tournament.round ? picked : null;
    };
    return html`${numbers.length > 1 ? tiles("round", t("tournaments.setup.rounds"), numbers, number, pick) : nothing}
      ${round ? pairingCards(this.room, number, round, this.boards) : nothing}`;
  }

  /** @param {TournamentStatus} tournament */
  #next({ round, rounds, finished, system, pairings }) {
    const left = pairings.filter(({ result }) => !result).length;
    if (left)
      return html`<p role="status">${t("tournaments.next.left", { count: left })}</p>
      ${this.#pauseButton(pairings, true)} ${this.#pauseButton(pairings, false)}`;
    const last = round > 0 && round >= rounds;
    const finish = async () => (await this.room.post("tournament/finish")) && this.#show("standings");
    const start = html`<button class=${last ? "" : "primary large"} data-do="start-round" @click=${oneAtATime(() => this.#startRound(round + 1))}>
      ${icon("play")} ${last ? t("tournaments.next.more") : t("tournaments.next.start", { round: round + 1 })}
    </button>`;
    const end = html`<button class=${last ? "primary large" : ""} data-do="finish" @click=${oneAtATime(finish)}>
      ${icon("trophy")} ${t("tournaments.next.finish")}
    </button>`;
    return html`${last && !finished && system === "round_robin" ? nothing : start} ${finished ? this.#closeButton() : round ? end : nothing}`;
  }

  /**
   * For all the timed games at once, if that would change any.
   * @param {TournamentStatus["pairings"]} pairings
   * @param {boolean} paused
   */
  #pauseButton(pairings, paused) {
    const playing = pairings.flatMap((it) => (it.table && stateOf(it) === "playing" ? it.table : []));
    const tables = playing.filter((table) => this.boards.isPaused(table) === !paused);
    if (!tables.length) return nothing;
    const name = paused ? "pause" : "resume";
    const press = () =>
      Promise.all(tables.map((table) => request("POST", `/tables/${table}/pause`, { paused }))).catch((error) =>
        showError(reasonOf(error)),
      );
    return html`<button class=${paused ? "" : "primary"} data-do="${name}-all" @click=${oneAtATime(press)}>
      ${icon(paused ? "pause" : "play")} ${t(`tournaments.next.${name}`)}
    </button>`;
  }

  /** @param {number} round */
  async #startRound(round) {
    const { room } = this;
    if (!(await this.roster.addTyped())) return;
    // The answer to those names may come before the room's own message.
    const now = await request("GET", `/rooms/${room.id}`).catch((error) => reasonOf(error) && room.status);
    const count = /** @type {TournamentStatus} */ (now.tournament).standings.filter((row) => !row.withdrawn).length;
    const question = { key: "tournaments.question.start", values: { round, count }, pictures: ["shell/flag"] };
    if (count > 1 && !(await confirm(question, t("tournaments.next.start", { round })))) return;
    if (await room.post("tournament/rounds", { round })) this.#show("games");
  }

  #closeButton() {
    const [{ room }, label] = [this, t("tournaments.next.close")];
    const close = async () => {
      /** @type {Text} */
      const question = { key: "tournaments.question.close", pictures: ["shell/warning"] };
      if ((await confirm(question, label)) && (await room.remove("/tournament"))) await navigate(`/room/${room.id}`);
    };
    return html`<button data-do="close-tournament" @click=${oneAtATime(close)}>${label}</button>`;
  }
}
