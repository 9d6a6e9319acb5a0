/** A room's big screen: the way in, the game, its result, or a tournament. Nobody need touch it. */

/** @import { RoomMessage, RoomStatus } from "../protocol.js" */
/** @import { BoardModule, Page, Snapshot } from "../types.js" */
import { Refusal } from "../api.js";
import { LiveSocket } from "../live-socket.js";
import { NAME, noticePage } from "../pages/top-bar.js";
import { redraw, saying, showPage } from "../render.js";
import { RoomCode } from "../rooms/code.js";
import { closingText } from "../rooms/connection.js";
import { LiveBoards } from "../rooms/live-boards.js";
import { waiting } from "../rooms/lobby.js";
import { peopleList, ranked } from "../rooms/people.js";
import { loadRoomStyles, loadStyles } from "../rooms/styles.js";
import { t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";
import { Controls } from "./controls.js";
import { ShownGame } from "./game.js";
import { Slides, split } from "./slides.js";
import { tournamentView } from "./tournament.js";
import { keepAwake } from "./wake-lock.js";

const PEOPLE_A_SLIDE = 30;

/**
 * @param {string} id
 * @returns {Promise<Page>}
 */
export async function bigScreenPage(id) {
  const socket = new ScreenSocket(`/rooms/${id}/live?boards&screen`, redraw);
  const styles = ["page", "game", "people", "tournament"].map((name) => `big-screen/${name}`);
  const [first] = await Promise.all([socket.first, loadRoomStyles(), loadStyles(...styles)]);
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
  #controls = new Controls();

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
    this.#controls.listen(signal);
  }

  leave() {
    this.#leaving.abort();
    this.boards.close();
  }

  render() {
    const { status, socket } = this.boards;
    const [view, contents] = this.#view();
    // At 1920 x 1080, the 12 px that is a board's smallest type becomes 28 px, and the page's usual 17 px becomes 40.
    return html`<scaled-box class="big-screen-box" width="816" height="459">
      <main class="big-screen" data-big-screen data-view=${view} data-room=${status.id}>
        <h1 class="unseen">${t("rooms.screen.title")}</h1>
        ${contents} ${this.code.render(status)} ${this.#controls.render(status.id)}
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
    if (game) return ["result", html`${game.result()}${this.#people()}`];
    return ["lobby", this.#people()];
  }

  #people() {
    const { status } = this.boards;
    const people = ranked(status);
    return html`<section class="big-screen-people" data-size=${people.length > 12 ? "dozens" : people.length > 6 ? "several" : "few"}>
      <h2>${status.games_played ? t("rooms.score", { count: status.games_played }) : t("rooms.people")}${this.#slides.dots(split(people, PEOPLE_A_SLIDE))}</h2>
      ${peopleList({ people: status.people }, nothing, this.#slides.part(people, PEOPLE_A_SLIDE))}
      ${saying(people.length ? waiting({ status }) : { key: "rooms.screen.empty", pictures: ["shell/point"] })}
    </section>`;
  }
}
