/** The coach's page for a game in which it judges single decisions: each costly one, as its player saw it. */

/** @import { CoachMoments } from "../protocol.js" */
/** @import { BoardModule, Frame, GameEntry, Page, Snapshot, Text } from "../types.js" */
import { Refusal, reasonOf } from "../api.js";
import { here, navigate } from "../navigation.js";
import { NAME, topBar } from "../pages/top-bar.js";
import { icon, seatPicture, usePicturesOf } from "../pictures.js";
import { redraw, saying } from "../render.js";
import { seatName, t, words } from "../sentences.js";
import { speak } from "../sound.js";
import { drawer, drawerButton } from "../table/drawer.js";
import { html, nothing } from "../vendor/lit-html.js";
import { requestWithRetries } from "./requests.js";
import { StandaloneBoard, silent } from "./standalone-board.js";
import { action, backToTable, reasonButton } from "./widgets.js";
import "../fitted-text.js";

const KINDS = /** @type {const} */ (["played", "better"]);

/**
 * @param {GameEntry} game
 * @param {BoardModule} module
 * @returns {Promise<Page>}
 */
export async function momentsPage(game, module) {
  /** @type {Snapshot} */
  const snapshot = await requestWithRetries(
    `/tables/${encodeURIComponent(here().searchParams.get("table") || "none")}`,
  );
  if (snapshot.game !== game.id) throw new Refusal("not_found", { key: "web.no_page" });
  if (!snapshot.table.ending) throw new Refusal("conflict", { key: "table.unfinished" });
  const mine = snapshot.table.seats.flatMap((seat, number) => (seat.mine ? [number] : []));
  if (!mine.length) throw new Refusal("forbidden", { key: "table.forbidden.watcher" });
  usePicturesOf(snapshot.id);
  return new MomentsPage(game, silent(module), snapshot, mine);
}

class MomentsPage {
  /** Each moment takes two steps: the move played, then the better one. */
  step = 0;
  /** @type {Text | null} */
  failure = null;
  /**
   * By seat.
   * @type {Map<number, CoachMoments>}
   */
  #answers = new Map();
  /** Rises whenever the player asks for a seat or leaves, so that an earlier answer is not shown. */
  #visits = 0;

  /**
   * @param {GameEntry} game
   * @param {BoardModule} module
   * @param {Snapshot} snapshot
   * @param {number[]} mine
   */
  constructor(game, module, snapshot, mine) {
    this.game = game;
    this.module = module;
    this.snapshot = snapshot;
    this.mine = mine;
    this.seat = mine[0];
    this.standalone = this.#board(snapshot.frame);
  }

  enter() {
    return this.ask(this.seat);
  }

  leave() {
    this.#visits++;
  }

  title() {
    return `${t("web.coach.title")} · ${t(`${this.game.id}.title`)} · ${NAME}`;
  }

  get moments() {
    return this.#answers.get(this.seat)?.moments ?? [];
  }

  /** @param {number} seat */
  async ask(seat) {
    const visit = ++this.#visits;
    this.seat = seat;
    this.failure = null;
    this.standalone = this.#board(this.snapshot.frame);
    redraw();
    try {
      if (!this.#answers.has(seat))
        this.#answers.set(seat, await requestWithRetries(`/tables/${this.snapshot.id}/moments`, { seat }));
      if (visit === this.#visits) this.go(0);
    } catch (error) {
      if (visit === this.#visits) this.failure = reasonOf(error);
      redraw();
    }
  }

  /** @param {number} step */
  go(step) {
    this.step = step;
    const moment = this.moments[step >> 1];
    const told = moment?.[KINDS[step % 2]];
    if (told) {
      this.standalone = this.#board(moment.frame);
      this.standalone.client.showHint(told.moves);
    }
    speak(words(told?.reason ?? this.#noMoments()));
    redraw();
  }

  /**
   * A board on which the seat is the only one at this screen.
   * @param {Frame} frame
   */
  #board(frame) {
    const { table, reference } = this.snapshot;
    const seats = table.seats.map((seat, number) => ({ ...seat, mine: number === this.seat }));
    const views = { [this.seat]: { ...frame.views[this.seat], private: false } };
    const start = { options: table.options, aids: table.aids, seats, reference, frame: { ...frame, views } };
    return new StandaloneBoard(this.game, this.module, start);
  }

  /** @returns {Text} */
  #noMoments() {
    return this.#answers.get(this.seat)?.judged
      ? { key: "web.coach.no_moments", values: { player: { seat: this.seat } }, pictures: ["shell/hard", "shell/star"] }
      : { key: "web.coach.no_choices", values: { player: { seat: this.seat } }, pictures: ["shell/hard"] };
  }

  render() {
    const { game, moments, standalone, step } = this;
    const phase = this.#answers.has(this.seat) ? "reviewed" : "thinking";
    const last = 2 * moments.length - 1;
    return html`<main class="table coach reviewing judging" data-game=${game.id} data-ply=${standalone.playback.frame.ply}
        data-phase=${phase} data-showing=${moments.length ? KINDS[step % 2] : nothing}>
        <fitted-text class="advice" data-region tabindex="-1" aria-live="polite">${this.#advice()}</fitted-text>
        ${standalone.render([])}
        <div class="actions">
          ${
            moments.length
              ? html`${action("previous", icon("previous"), t("web.coach.previous"), step > 0, () => this.go(step - 1))}
                <p class="moment-count" role="img"
                  aria-label=${t("web.coach.moment_of", { number: (step >> 1) + 1, all: moments.length })}
                  >${(step >> 1) + 1}/${moments.length}</p>
                ${action("next", icon("next"), t("web.coach.next"), step < last, () => this.go(step + 1))}`
              : nothing
          }
          ${this.mine.length > 1 ? this.#seatButton() : nothing}
          ${action("back", icon("undo"), t("web.coach.table"), true, () => navigate(`/table/${this.snapshot.id}`))}
          ${drawerButton()}
        </div>
        ${drawer(topBar(t("web.coach.title"), backToTable(this.snapshot.id)))}
      </main>`;
  }

  /** Names the player whose moments are shown, and goes on to the next one at this screen. */
  #seatButton() {
    const { mine, seat } = this;
    const following = mine[(mine.indexOf(seat) + 1) % mine.length];
    return action("seat", seatPicture(this.snapshot.table.seats[seat]), seatName(seat), true, () =>
      this.ask(following),
    );
  }

  #advice() {
    if (this.failure) {
      return html`${saying(this.failure)}
        <button data-do="resume" @click=${() => this.enter()}>${icon("again")} ${t("web.coach.resume")}</button>`;
    }
    if (!this.#answers.has(this.seat)) {
      return html`${saying({ key: "web.coach.progress", pictures: ["shell/hard"] })}
        <progress aria-label=${t("web.coach.progress")}></progress>`;
    }
    const { step } = this;
    const moment = this.moments[step >> 1];
    if (!moment) return saying(this.#noMoments());
    return KINDS.map((kind, index) =>
      reasonButton(kind, moment[kind].reason, step % 2 === index, () => this.go(step - (step % 2) + index)),
    );
  }
}
