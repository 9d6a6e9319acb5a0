/** The coach's page about a finished game. */

/** @import { BoardModule, Frame, GameEntry, Page, Snapshot } from "../types.js" */
/** @import { BestLine, GameRecord, Lesson } from "./asking.js" */
import { Refusal, reasonOf } from "../api.js";
import { NAME, topBar } from "../pages/frame.js";
import { icon, picture, pictureRow } from "../pictures.js";
import { redraw, saying } from "../screen.js";
import { speak } from "../sound.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t, words } from "../words.js";
import { Appraisal } from "./appraisal.js";
import { patiently, playOn, studyAddress } from "./asking.js";
import { Desk } from "./desk.js";
import { graph, momentName, placeName } from "./graph.js";
import { action } from "./parts.js";

const STEP_MS = 600;
const LAST_LOOK_MS = 1800;

/**
 * @param {GameEntry} game
 * @param {BoardModule} module
 * @returns {Promise<Page>}
 */
export async function reviewPage(game, module) {
  const path = `/tables/${encodeURIComponent(new URLSearchParams(location.search).get("table") || "none")}`;
  /** @type {[Snapshot, GameRecord]} */
  const [snapshot, record] = await Promise.all([patiently(path), patiently(`${path}/record`)]);
  if (snapshot.game !== game.id) throw new Refusal("not_found", { key: "web.no_page" });
  /** @type {Frame[]} */
  const frames = [];
  while (frames.length <= record.moves.length) {
    const page = (await patiently(`${path}/frames?start=${frames.length}`)).frames;
    if (!page.length) throw new Refusal("conflict", { key: "table.unfinished" });
    frames.push(...page);
  }
  return new ReviewPage(game, module, snapshot, record, frames);
}

class ReviewPage {
  /**
   * The opinion on the move that was played from the position shown, while it is being told.
   * @type {Lesson | null}
   */
  lesson = null;
  /**
   * The line of the lesson that is being acted out.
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
    this.desk = new Desk(game, module, { options, seats, reference: snapshot.reference, frame: frames[this.ply] });
    this.appraisal = new Appraisal(game.id, record, this.desk.stage.viewpoint.mine);
  }

  async enter() {
    const { appraisal } = this;
    this.desk.show(this.frames[this.ply]);
    await appraisal.run();
    const own = appraisal.moments.find((ply) => appraisal.mine.includes(appraisal.record.moves[ply][0]));
    const first = own ?? appraisal.moments.at(0);
    if (appraisal.done && !this.#visits && first !== undefined) this.go(first);
  }

  leave() {
    this.#visits++;
    this.appraisal.stopped = true;
    this.desk.stage.stop();
  }

  title() {
    return `${t("web.coach.title")} · ${t(`${this.game.id}.title`)} · ${NAME}`;
  }

  /**
   * @param {number} ply
   * @param {Lesson} [lesson] By default, that of a turning point.
   */
  go(ply, lesson = this.appraisal.moments.includes(ply) ? this.appraisal.lessons.get(ply) : undefined) {
    const { desk } = this;
    const step = ply === this.ply + 1 && !this.showing && !desk.stage.acting && !lesson;
    this.#visits++;
    this.ply = ply;
    this.lesson = lesson ?? null;
    this.showing = null;
    if (step) desk.act(this.frames[ply]);
    else desk.show(this.frames[ply]);
    if (lesson?.better) speak(`${words(lesson.played.reason)} ${words(lesson.better.reason)}`);
    redraw();
  }

  /** Asks about the move that has just been played. */
  async askAboutMove() {
    const [visit, ply] = [++this.#visits, this.ply - 1];
    this.desk.stage.tell({ key: "web.table.thinking", pictures: ["shell/hard", "shell/wait"] }, false);
    try {
      const lesson = await this.appraisal.lesson(ply);
      if (visit === this.#visits) this.go(ply, lesson);
    } catch (error) {
      if (visit === this.#visits) this.desk.stage.tell(reasonOf(error), true);
    }
  }

  /**
   * Acts out a line of the lesson, then comes back.
   * @param {BestLine} line
   */
  async demonstrate(line) {
    const visit = ++this.#visits;
    const stillHere = async (/** @type {number} */ milliseconds) => {
      await new Promise((resolve) => setTimeout(resolve, milliseconds));
      return visit === this.#visits;
    };
    this.showing = line;
    this.desk.show(this.frames[this.ply]);
    for (const frame of line.frames) {
      if (!(await stillHere(STEP_MS))) return;
      await this.desk.act(frame);
    }
    if (!(await stillHere(LAST_LOOK_MS))) return;
    this.showing = null;
    this.desk.show(this.frames[this.ply]);
  }

  /** The same players, with a bot for whoever was at another device. A spectator takes the seat that is to move. */
  tryAgain() {
    const { mine, record } = this.appraisal;
    const own = mine.length ? mine : this.frames[this.ply].to_move;
    const seats = this.snapshot.table.seats.map(({ level, name }, seat) =>
      own.includes(seat) ? { who: "person", name: mine.length ? name : "" } : { who: level ?? "medium" },
    );
    playOn(record, this.ply, seats);
  }

  render() {
    const { appraisal, desk, lesson, ply, game } = this;
    const last = this.frames.length - 1;
    const following = appraisal.moments.find((moment) => moment > ply) ?? appraisal.moments.at(0);
    const back = html`<a class="round" data-do="table" href="/table/${this.snapshot.id}" aria-label=${t("web.coach.back")}>
      ${icon("undo")}
    </a>`;
    /** @type {{move: string, kind: "played" | "better"}[]} */
    const marks = [];
    if (lesson && !this.showing) {
      marks.push({ move: lesson.played.moves[0], kind: ["best", "good"].includes(lesson.grade) ? "better" : "played" });
      if (lesson.better) marks.push({ move: lesson.better.moves[0], kind: "better" });
    }
    return html`${topBar(t("web.coach.title"), back)}
      <main class="table coach" data-game=${game.id} data-ply=${desk.stage.frame.ply}
        data-phase=${this.showing ? "showing" : appraisal.done ? "reviewed" : "thinking"}>
        ${graph(appraisal, desk, ply, (wanted) => this.go(wanted))}
        <div class="advice" data-region tabindex="-1" aria-live="polite">${this.#advice()}</div>
        ${desk.render(marks)}
        <div class="actions">
          ${action("previous", icon("previous"), t("web.review.previous"), ply > 0, () => this.go(ply - 1))}
          ${action("next", icon("next"), t("web.review.next"), ply < last, () => this.go(ply + 1))}
          ${action("moment", "shell/star", t("web.coach.next_moment"), following !== undefined, () => this.go(following ?? 0))}
          ${action("ask", "shell/hard", t("web.coach.ask"), ply > 0 && !lesson, () => this.askAboutMove())}
          ${action("retry", icon("again"), t("web.coach.retry"), !this.frames[ply].outcome, () => this.tryAgain())}
        </div>
        ${this.#moments()}
      </main>`;
  }

  #advice() {
    const { appraisal, desk, lesson } = this;
    if (lesson?.better) return [this.#reason("played", lesson.played), this.#reason("better", lesson.better)];
    if (appraisal.failure) {
      return html`${saying(appraisal.failure)}
        <button data-do="resume" @click=${() => this.enter()}>${icon("again")} ${t("web.coach.resume")}</button>`;
    }
    const pictures = ["shell/hard", lesson?.grade === "hopeless" ? "shell/flag" : "shell/star"];
    const opinion = lesson && { key: `web.coach.${lesson.grade}`, values: { player: { seat: lesson.seat } }, pictures };
    const idle = appraisal.done ? (appraisal.moments.length ? null : "web.coach.clean") : "web.coach.progress";
    const state = !this.#visits && idle ? { key: idle, pictures: ["shell/hard"] } : null;
    const start = { key: "web.coach.start", pictures: ["shell/point"] };
    return html`${saying(opinion ?? desk.stage.message?.text ?? state ?? desk.news ?? start)}
      ${
        appraisal.done
          ? html`<p class="place">${placeName(appraisal, this.ply)}</p>`
          : html`<progress .value=${appraisal.progress} aria-label=${t("web.coach.progress")}></progress>`
      }`;
  }

  /**
   * @param {"played" | "better"} kind
   * @param {BestLine} line
   */
  #reason(kind, line) {
    return html`<button class="reason ${kind}" data-do=${kind} aria-pressed=${this.showing === line}
      title=${t("web.coach.show")} @click=${() => this.demonstrate(line)}>
      ${pictureRow(line.reason.pictures)}
      <span><b>${t(`web.coach.${kind}`)}</b> ${words(line.reason)}</span>
      ${icon("play")}
    </button>`;
  }

  #moments() {
    const { appraisal, game } = this;
    const { moments, lessons, done } = appraisal;
    const address = studyAddress(game.id, appraisal.study(appraisal.moves.length), this.ply);
    return html`<section class="log moments" aria-label=${t("web.coach.moments")}>
      <header>
        <h2>${t("web.coach.moments")}</h2>
        <a class="button small" data-do="analyse" href=${address}>${icon("eye")} ${t("web.analysis.short")}</a>
      </header>
      ${done && !moments.length ? html`<p class="saying">${picture("shell/star")}${t("web.coach.clean")}</p>` : nothing}
      <ol>
        ${moments.map((ply, index) => {
          const reason = lessons.get(ply)?.played.reason;
          return html`<li><button class="bare" aria-current=${ply === this.ply} @click=${() => this.go(ply)}>
            <span class="mark">${index + 1}</span>
            <span><b>${momentName(appraisal, ply)}</b><br />${words(reason ?? "")}</span>
            ${pictureRow(reason?.pictures)}
          </button></li>`;
        })}
      </ol>
    </section>`;
  }
}
