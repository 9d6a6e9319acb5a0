/** A room's big screen: the way in, the game, its result, or a tournament. Nobody need touch it. */

/** @import { RoomMessage, RoomStatus } from "../protocol.js" */
/** @import { BoardModule, Page, Snapshot } from "../types.js" */
import { Refusal } from "../api.js";
import { LiveSocket } from "../live-socket.js";
import { pageUrl } from "../navigation.js";
import { NAME, noticePage } from "../pages/top-bar.js";
import { icon, useStyles } from "../pictures.js";
import { redraw, saying, showPage } from "../render.js";
import { RoomCode } from "../rooms/code.js";
import { closingText, loadRoomStyles } from "../rooms/connection.js";
import { LiveBoards } from "../rooms/live-boards.js";
import { waiting } from "../rooms/lobby.js";
import { peopleList, ranked } from "../rooms/people.js";
import { t } from "../sentences.js";
import { isMuted, isSoundBlocked } from "../sound.js";
import { muteButton } from "../table/mute.js";
import { classMap, html, nothing } from "../vendor/lit-html.js";
import { keepAwake } from "./awake.js";
import { ShownGame } from "./game.js";
import { Slides } from "./slides.js";
import { tournamentView } from "./tournament.js";

const PEOPLE_A_SLIDE = 30;
const CONTROLS_MS = 4000;

/**
 * @param {string} id
 * @returns {Promise<Page>}
 */
export async function bigScreenPage(id) {
  const socket = new ScreenSocket(`/rooms/${id}/live?boards&screen`, redraw);
  useStyles(new URL("big-screen.css", import.meta.url));
  const [first] = await Promise.all([socket.first, loadRoomStyles()]);
  if (first.type !== "room") throw new Refusal(first.type, closingText(first));
  return new BigScreen(new ScreenBoards(first, socket));
}

/**
 * It hangs up while its tab is hidden, so that phones do not count on a screen that nobody sees.
 * @extends {LiveSocket<RoomMessage>}
 */
class ScreenSocket extends LiveSocket {
  /** @param {RoomMessage} message */
  receive(message) {
    super.receive(message);
    if (document.hidden) this.disconnect();
  }
}

class ScreenBoards extends LiveBoards {
  /**
   * @param {RoomStatus} status
   * @param {ScreenSocket} socket
   */
  constructor(status, socket) {
    super(status.id, socket);
    this.status = status;
  }

  /**
   * @param {BoardModule} module
   * @param {Snapshot} snapshot
   */
  watch(module, snapshot) {
    return this.status.tournament ? super.watch(module, snapshot) : new ShownGame(module, snapshot);
  }

  /** @param {RoomMessage} message */
  receive(message) {
    super.receive(message);
    if (message.type === "room") redraw();
    else if (message.type === "gone" || message.type === "refused") showPage(noticePage(closingText(message)));
  }
}

class BigScreen {
  #slides = new Slides();
  #leaving = new AbortController();
  /** Not zero while the controls are shown. */
  #controlsTimer = 0;

  /** @param {ScreenBoards} boards */
  constructor(boards) {
    this.boards = boards;
    this.code = new RoomCode(boards.status.id);
  }

  title() {
    return `${t("rooms.screen.title")} · ${NAME}`;
  }

  enter() {
    const { signal } = this.#leaving;
    keepAwake(signal);
    this.#slides.run(signal);
    for (const type of ["pointermove", "click", "keydown"])
      window.addEventListener(type, () => this.#showControls(), { signal });
  }

  leave() {
    this.#leaving.abort();
    this.boards.close();
  }

  #showControls() {
    const shown = this.#controlsTimer;
    clearTimeout(shown);
    this.#controlsTimer = setTimeout(() => {
      this.#controlsTimer = 0;
      redraw();
    }, CONTROLS_MS);
    if (!shown) redraw();
  }

  render() {
    const { status, socket } = this.boards;
    const [view, contents] = this.#view();
    // At 1920 x 1080, the 12 px that is a board's smallest type becomes 28 px, and the page's usual 17 px becomes 40.
    return html`<scaled-box class="big-screen-box" width="816" height="459">
      <main class="big-screen" data-big-screen data-view=${view} data-room=${status.id}>
        <h1 class="unseen">${t("rooms.screen.title")}</h1>
        ${contents} ${this.code.render(status)} ${this.#controls()}
        <div class="big-screen-offline" role="alert">${socket.online ? nothing : saying({ key: "web.table.offline", pictures: ["shell/warning"] })}</div>
      </main>
    </scaled-box>`;
  }

  /** @returns {[string, unknown]} */
  #view() {
    const { status } = this.boards;
    const { tournament } = status;
    if (tournament)
      return [
        tournament.round ? "tournament" : "entrants",
        tournamentView(this.boards, status, tournament, this.#slides),
      ];
    const game = status.tables.map(({ id }) => this.boards.watcherOf(id)).find((it) => it instanceof ShownGame);
    if (game && !game.over) return ["game", game.render()];
    if (game) return ["result", html`${game.result()}${this.#company()}`];
    return ["lobby", this.#company()];
  }

  #company() {
    const { status } = this.boards;
    const people = ranked(status);
    return html`<section class="big-screen-company" data-size=${people.length > 12 ? "crowd" : people.length > 6 ? "party" : "few"}>
      <h2>${status.games_played ? t("rooms.score", { count: status.games_played }) : t("rooms.people")}</h2>
      ${peopleList({ people: status.people }, nothing, this.#slides.part(people, PEOPLE_A_SLIDE))}
      ${saying(people.length ? waiting({ status }) : { key: "rooms.screen.empty", pictures: ["shell/point"] })}
    </section>`;
  }

  /** They come with any tap or key, which also lets the browser play sounds. */
  #controls() {
    const { id } = this.boards.status;
    const silent = isSoundBlocked() && !isMuted() && !this.#controlsTimer;
    const enlarge = () => (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen());
    return html`<nav class=${classMap({ "big-screen-controls": true, shown: this.#controlsTimer })}>
        ${muteButton()}
        ${document.fullscreenEnabled ? html`<button data-do="full-screen" @click=${enlarge}>${t("rooms.screen.full")}</button>` : nothing}
        <a class="button" data-do="lobby" href=${pageUrl(`/room/${id}`)}>${t("rooms.back")}</a>
      </nav>
      ${silent ? html`<p class="big-screen-silent">${icon("muted")}<span>${t("rooms.screen.sound")}</span></p>` : nothing}`;
  }
}
