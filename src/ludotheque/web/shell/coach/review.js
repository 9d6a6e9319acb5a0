/** The coach's review page for a finished game. */

/** @import { BoardModule, Frame, GameEntry, Page, Snapshot } from "../types.js" */
/** @import { BestLine, GameRecord, MoveReview } from "./requests.js" */
import { Refusal, reasonOf } from "../api.js";
import { here, pageUrl } from "../navigation.js";
import { NAME, topBar } from "../pages/top-bar.js";
import { icon, pictureRow } from "../pictures.js";
import { keepOwnMistakes } from "../puzzles/from-review.js";
import { redraw, saying } from "../render.js";
import { t, words } from "../sentences.js";
import { speak } from "../sound.js";
import { botStatusLine } from "../table/bot-status.js";
import { drawer, drawerButton } from "../table/drawer.js";
import { html, nothing } from "../vendor/lit-html.js";
import { GameEvaluation } from "./evaluation.js";
import { graph, placeName, turningPointName } from "./graph.js";
import { playOn, requestWithRetries, studyUrl } from "./requests.js";
import { StandaloneBoard, silent } from "./standalone-board.js";
import { cleanGameText } from "./summary.js";
import { action, backToTable, reasonButton } from "./widgets.js";
import "../fitted-text.js";

const STEP_MS = 600;
const LAST_LOOK_MS = 1800;

/**
 * @param {GameEntry} game
 * @param {BoardModule} module
 * @returns {Promise<Page>}
 */
export async function reviewPage(game, module) {
  const path = `/tables/${encodeURIComponent(here().searchParams.get("table") || "none")}`;
  /** @type {[Snapshot, GameRecord]} */
  const [snapshot, record] = await Promise.all([requestWithRetries(path), requestWithRetries(`${path}/record`)]);
  if (snapshot.game !== game.id) throw new Refusal("not_found", { key: "web.no_page" });
  /** @type {Frame[]} */
  const frames = [];
  while (frames.length <= record.moves.length) {
    const page = (await requestWithRetries(`${path}/frames?start=${frames.length}`)).frames;
    if (!page.length) throw new Refusal("conflict", { key: "table.unfinished" });
    frames.push(...page);
  }
  return new ReviewPage(game, module, snapshot, record, frames);
}

class ReviewPage {
  /**
   * The opinion on the move that was played from the position shown, while it is being told.
   * @type {MoveReview | null}
   */
  moveReview = null;
  /**
   * The line of the move review that is being animated.
   * @type {BestLine | null}
   */
  showing = null;
  /** Rises whenever the player goes somewhere, which ends what was under way. */
  #visits = 0;

  /**
   * @param {GameEntry} game
   * @param {BoardModule} module
   * @param {Snapshot} snapshot
   * @param {GameRecord} record
   * @param {Frame[]} frames
   */
  constructor(game, module, snapshot, record, frames) {
    const { options, seats } = snapshot.table;
    this.game = game;
    this.snapshot = snapshot;
    this.frames = frames;
    this.ply = record.moves.length;
    this.standalone = new StandaloneBoard(game, silent(module), {
      options,
      seats,
      reference: snapshot.reference,
      frame: frames[this.ply],
    });
    this.evaluation = new GameEvaluation(game.id, record, this.standalone.playback.curtain.mine);
  }

  async enter() {
    const { evaluation } = this;
    this.standalone.show(this.frames[this.ply]);
    const asked = Number(here().searchParams.get("ply") ?? Number.NaN);
    if (this.frames[asked] && this.frames[asked + 1]) {
      this.go(asked + 1);
      await this.askAboutMove();
    }
    await evaluation.run();
    const own = evaluation.turningPoints.find((ply) => evaluation.mine.includes(evaluation.record.moves[ply][0]));
    const first = own ?? evaluation.turningPoints.at(0);
    if (evaluation.done && !this.#visits && first !== undefined) this.go(first);
    if (this.game.puzzles) await keepOwnMistakes(evaluation, this.snapshot.table.seats);
  }

  leave() {
    this.#visits++;
    this.evaluation.stopped = true;
    this.standalone.playback.stop();
  }

  title() {
    return `${t("web.coach.title")} · ${t(`${this.game.id}.title`)} · ${NAME}`;
  }

  /**
   * @param {number} ply
   * @param {MoveReview} [moveReview] By default, that of a turning point.
   */
  go(ply, moveReview = this.evaluation.turningPoints.includes(ply) ? this.evaluation.moveReviews.get(ply) : undefined) {
    const { standalone } = this;
    const step = ply === this.ply + 1 && !this.showing && !standalone.playback.animating && !moveReview;
    this.#visits++;
    this.ply = ply;
    this.moveReview = moveReview ?? null;
    this.showing = null;
    if (step) standalone.animate(this.frames[ply]);
    else standalone.show(this.frames[ply]);
    const [played, better] = [moveReview?.played.reason, moveReview?.better?.reason];
    if (played && better) speak(`${words(played)} ${words(better)}`);
    redraw();
  }

  /** Asks about the move that has just been played. */
  async askAboutMove() {
    const [visit, ply] = [++this.#visits, this.ply - 1];
    this.standalone.playback.tell({ key: "web.table.thinking", pictures: ["shell/hard", "shell/wait"] }, false);
    try {
      const moveReview = await this.evaluation.moveReview(ply);
      if (visit === this.#visits) this.go(ply, moveReview);
    } catch (error) {
      if (visit === this.#visits) this.standalone.playback.tell(reasonOf(error), true);
    }
  }

  /**
   * Animates a line of the move review, then comes back.
   * @param {BestLine} line
   */
  async demonstrate(line) {
    const visit = ++this.#visits;
    const stillHere = async (/** @type {number} */ milliseconds) => {
      await new Promise((resolve) => setTimeout(resolve, milliseconds));
      return visit === this.#visits;
    };
    this.showing = line;
    this.standalone.show(this.frames[this.ply]);
    for (const frame of line.frames) {
      if (!(await stillHere(STEP_MS))) return;
      await this.standalone.animate(frame);
    }
    if (!(await stillHere(LAST_LOOK_MS))) return;
    this.showing = null;
    this.standalone.show(this.frames[this.ply]);
  }

  /** The same players, with a bot for whoever was at another device. A spectator takes the seat that is to move. */
  tryAgain() {
    const { mine, record } = this.evaluation;
    const own = mine.length ? mine : this.frames[this.ply].to_move;
    const seats = this.snapshot.table.seats.map(({ level, name }, seat) =>
      own.includes(seat) ? { who: "person", name: mine.length ? name : "" } : { who: level ?? "medium" },
    );
    return playOn(record, this.ply, seats);
  }

  render() {
    const { evaluation, standalone, moveReview, ply, game } = this;
    const last = this.frames.length - 1;
    const following = evaluation.turningPoints.find((point) => point > ply) ?? evaluation.turningPoints.at(0);
    /** @type {{move: string, kind: "played" | "better"}[]} */
    const marks = [];
    if (moveReview && !this.showing) {
      marks.push({
        move: moveReview.played.moves[0],
        kind: ["best", "good"].includes(moveReview.grade) ? "better" : "played",
      });
      if (moveReview.better) marks.push({ move: moveReview.better.moves[0], kind: "better" });
    }
    return html`<main class="table coach reviewing" data-game=${game.id} data-ply=${standalone.playback.frame.ply}
        data-phase=${this.showing ? "showing" : evaluation.done ? "reviewed" : "thinking"}>
        ${graph(evaluation, standalone, ply, (wanted) => this.go(wanted))}
        <fitted-text class="advice" data-region tabindex="-1" aria-live="polite">${this.#advice()} ${botStatusLine(evaluation.botStatus)}</fitted-text>
        ${standalone.render(marks)}
        <div class="actions">
          ${action("previous", icon("previous"), t("web.review.previous"), ply > 0, () => this.go(ply - 1))}
          ${action("next", icon("next"), t("web.review.next"), ply < last, () => this.go(ply + 1))}
          ${action("moment", "shell/star", t("web.coach.next_moment"), following !== undefined, () => this.go(following ?? 0))}
          ${action("ask", "shell/hard", t("web.coach.ask"), ply > 0 && !moveReview, () => this.askAboutMove())}
          ${action("retry", icon("again"), t("web.coach.retry"), !this.frames[ply].outcome, () => this.tryAgain())}
          ${drawerButton()}
        </div>
        ${drawer(topBar(t("web.coach.title"), backToTable(this.snapshot.id)), this.#turningPoints())}
      </main>`;
  }

  /** Null while the game is being gone through, and if it has a turning point. */
  #cleanText() {
    const { done, turningPoints, chances, mine } = this.evaluation;
    const winners = this.snapshot.table.ending?.winners ?? [];
    return done && !turningPoints.length ? cleanGameText(chances[0], winners, mine) : null;
  }

  #advice() {
    const { evaluation, standalone, moveReview } = this;
    if (moveReview?.better)
      return [this.#reason("played", moveReview.played), this.#reason("better", moveReview.better)];
    if (evaluation.failure) {
      return html`${saying(evaluation.failure)}
        <button data-do="resume" @click=${() => this.enter()}>${icon("again")} ${t("web.coach.resume")}</button>`;
    }
    const pictures = ["shell/hard", moveReview?.grade === "hopeless" ? "shell/flag" : "shell/star"];
    const opinion = moveReview && {
      key: `web.coach.${moveReview.grade}`,
      values: { player: { seat: moveReview.seat } },
      pictures,
    };
    const idle = evaluation.done ? this.#cleanText() : { key: "web.coach.progress", pictures: ["shell/hard"] };
    const state = this.#visits ? null : idle;
    const start = { key: "web.coach.start", pictures: ["shell/point"] };
    return html`${saying(opinion ?? standalone.playback.message?.text ?? state ?? standalone.news ?? start)}
      ${
        evaluation.done
          ? html`<p class="place">${placeName(evaluation, this.ply)}</p>`
          : html`<progress .value=${evaluation.progress} aria-label=${t("web.coach.progress")}></progress>`
      }`;
  }

  /**
   * @param {"played" | "better"} kind
   * @param {BestLine} line
   */
  #reason(kind, line) {
    if (!line.reason) return nothing;
    return reasonButton(kind, line.reason, this.showing === line, () => this.demonstrate(line));
  }

  #turningPoints() {
    const { evaluation, game } = this;
    const { turningPoints, moveReviews } = evaluation;
    const address = studyUrl(game.id, evaluation.study(evaluation.moves.length), this.ply);
    return html`<section class="log moments" aria-label=${t("web.coach.moments")}>
      <header>
        <h2>${t("web.coach.moments")}</h2>
        <a class="button small" data-do="analyse" href=${pageUrl(address)}>${icon("eye")} ${t("web.analysis.short")}</a>
      </header>
      ${saying(this.#cleanText())}
      <ol>
        ${turningPoints.map((ply, index) => {
          const reason = moveReviews.get(ply)?.played.reason;
          return html`<li><button class="bare" aria-current=${ply === this.ply} @click=${() => this.go(ply)}>
            <span class="mark">${index + 1}</span>
            <span><b>${turningPointName(evaluation, ply)}</b><br />${words(reason ?? "")}</span>
            ${pictureRow(reason?.pictures)}
          </button></li>`;
        })}
      </ol>
    </section>`;
  }
}
