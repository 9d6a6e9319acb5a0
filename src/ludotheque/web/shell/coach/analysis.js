/** The analysis board: play both sides, follow the best lines, or set a position up. Its address holds all of it. */

/** @import { BoardModule, GameEntry, Page, Text } from "../types.js" */
/** @import { BestLine, StudyResult, Study } from "./requests.js" */
import { reasonOf } from "../api.js";
import { replaceAddress } from "../navigation.js";
import { NAME, topBar } from "../pages/top-bar.js";
import { icon, pictureRow } from "../pictures.js";
import { recall } from "../preferences.js";
import { openDialog, redraw, saying } from "../render.js";
import { rulesName } from "../rules-name.js";
import { t, words } from "../sentences.js";
import { botStatusLine } from "../table/bot-status.js";
import { drawer, drawerButton } from "../table/drawer.js";
import { seatsPanel } from "../table/panels.js";
import { classMap, html, nothing } from "../vendor/lit-html.js";
import { PositionEditor } from "./position-editor.js";
import { advantageText, askCoach, playOn, studyFromUrl, studyUrl } from "./requests.js";
import { StandaloneBoard, silent } from "./standalone-board.js";
import { action, badge } from "./widgets.js";

const SEAT = { name: "", face: null, level: null, open: false, mine: true, connected: true };
const SHOWN_MOVES = 4;

/**
 * @param {GameEntry} game
 * @param {BoardModule} module
 * @returns {Promise<Page>}
 */
export async function analysisPage(game, module) {
  const [study, at] = studyFromUrl();
  const studied = await askCoach(game.id, "study", { ...study, moves: study.moves.slice(0, at) });
  return new AnalysisPage(game, module, study.moves, studied);
}

class AnalysisPage {
  /** @type {BestLine[]} */
  lines = [];
  /** @type {PositionEditor | null} */
  positionEditor = null;
  thinking = false;
  /** @type {Text | undefined} */
  botStatus;
  /** The seat at the bottom of the board. */
  facing = 0;
  #left = false;
  #requests = 0;

  /**
   * @param {GameEntry} game
   * @param {BoardModule} module
   * @param {string[]} moves Those that lead to the position shown, and any that follow it.
   * @param {StudyResult} studied
   */
  constructor(game, module, moves, studied) {
    this.game = game;
    this.module = module;
    this.moves = moves;
    this.studied = studied;
    this.standalone = this.#newStandalone();
  }

  #newStandalone() {
    const { record, reference, frame } = this.studied;
    const start = { options: record.options, seats: [SEAT, SEAT], reference, frame };
    return new StandaloneBoard(this.game, silent(this.module), start, {
      play: (_seat, _counter, moves) => this.#showStudy(this.#after(moves), true),
      post: async (_action, draft) => {
        const { moves } = /** @type {{moves: string[]}} */ (draft);
        const { frame } = await askCoach(this.game.id, "study", this.#after(moves));
        return { ...frame, played: moves.length, moves: [], unfinished: false };
      },
    });
  }

  /**
   * @param {string[]} more
   * @returns {Study}
   */
  #after(more) {
    const { options, position, moves } = this.studied.record;
    return { options, position, moves: [...moves.map(([, move]) => move), ...more] };
  }

  /**
   * Shows a study. The moves that were ahead are kept for as long as it follows them.
   * @param {Study} study
   * @param {boolean} animated Whether its last move is animated.
   * @param {boolean} [anew] Whether it starts from another position.
   */
  async #showStudy(study, animated, anew = false) {
    const number = ++this.#requests;
    /** @type {StudyResult} */
    const studied = await askCoach(this.game.id, "study", study);
    if (number !== this.#requests || this.#left) return;
    if (anew || study.moves.some((move, ply) => move !== this.moves[ply])) this.moves = study.moves;
    this.studied = studied;
    this.lines = [];
    if (anew) {
      this.standalone.playback.stop();
      this.standalone = this.#newStandalone();
      this.standalone.playback.board.face?.(this.facing);
      this.positionEditor = null;
      window.scrollTo(0, 0);
    }
    replaceAddress(studyUrl(this.game.id, { ...study, moves: this.moves }, study.moves.length));
    if (animated) this.standalone.animate(studied.frame);
    else this.standalone.show(studied.frame);
    this.#loadLines();
  }

  /**
   * @param {Study} study
   * @param {boolean} animated
   * @param {boolean} [anew]
   */
  visit(study, animated, anew) {
    return this.#showStudy(study, animated, anew).catch((error) =>
      this.standalone.playback.tell(reasonOf(error), true),
    );
  }

  /** One question at a time: a careful look at the latest position, then a deep one unless all is known. */
  async #loadLines() {
    if (this.thinking) return;
    this.thinking = true;
    /** @type {StudyResult | null} */
    let seen = null;
    let deep = false;
    try {
      while (!this.#left && !this.studied.ending) {
        const { studied } = this;
        if (studied === seen && (deep || this.lines.every((line) => line.verdict?.exact))) break;
        deep = studied === seen;
        seen = studied;
        redraw();
        const { lines, bot_status } = await askCoach(this.game.id, "lines", { ...this.#after([]), deep });
        this.botStatus = bot_status;
        if (studied === this.studied) this.lines = lines;
      }
    } catch (error) {
      this.standalone.playback.tell(reasonOf(error), true);
    }
    this.thinking = false;
    redraw();
  }

  enter() {
    this.standalone.show(this.studied.frame);
    this.#loadLines();
  }

  leave() {
    this.#left = true;
    this.standalone.playback.stop();
  }

  title() {
    return `${t("web.analysis.title")} · ${t(`${this.game.id}.title`)} · ${NAME}`;
  }

  edit() {
    this.positionEditor = new PositionEditor(this.game, this.module, this.studied, (start) => {
      if (start) return this.visit({ ...start, moves: [] }, false, true);
      this.positionEditor = null;
      redraw();
    });
    redraw();
  }

  /** Asks for the opponent, and seats the player on the side that is to move. */
  async playFromHere() {
    const { record, frame } = this.studied;
    const opponents = ["person", "easy", "medium", "hard"];
    const { answer } = openDialog({
      title: () => t("web.analysis.against"),
      body: (close) => html`<footer class="opponents">
        ${opponents.map((who) => action(who, `shell/${who}`, t(`web.who.${who}`), true, () => close(who)))}
      </footer>`,
    });
    const who = await answer;
    const you = { who: "person", name: recall("name", "") };
    if (who) await playOn(record, record.moves.length, frame.to_move[0] ? [{ who }, you] : [you, { who }]);
  }

  render() {
    const { standalone, studied, moves, game, lines } = this;
    if (this.positionEditor) return this.positionEditor.render();
    const { board, message, animating } = standalone.playback;
    const study = this.#after([]);
    const at = study.moves.length;
    const rules = rulesName(game, game.default_players, study.options);
    const turn = () => {
      this.facing = 1 - this.facing;
      board.face?.(this.facing);
      redraw();
    };
    const phase = animating ? "acting" : studied.ending ? "over" : this.thinking ? "thinking" : "turn";
    return html`<main class="table coach studying" data-game=${game.id} data-ply=${standalone.playback.frame.ply} data-phase=${phase}>
        ${seatsPanel(standalone.client)}
        <fitted-text class=${classMap({ banner: true, refusal: Boolean(message?.refusal) })}>
          <div class="news" role="status">${saying(message?.text ?? this.#summary())}</div>
          ${rules ? html`<p class="rules-name">${rules}</p>` : nothing}
          ${this.#gauge()} ${botStatusLine(this.botStatus)}
        </fitted-text>
        ${standalone.render(lines.length ? [{ move: lines[0].moves[0], kind: "better" }] : [])}
        <div class="actions">
          ${action("previous", icon("previous"), t("web.review.previous"), at > 0, () => this.visit({ ...study, moves: moves.slice(0, at - 1) }, false))}
          ${action("next", icon("next"), t("web.review.next"), at < moves.length, () => this.visit(this.#after([moves[at]]), true))}
          ${board.face ? action("turn", icon("again"), t("web.analysis.turn"), true, turn) : nothing}
          ${this.module.createEditor ? action("edit", "shell/hand", t("web.analysis.edit"), true, () => this.edit()) : nothing}
          ${action("play", icon("play"), t("web.analysis.play"), !studied.ending, () => this.playFromHere())}
          ${drawerButton(t("web.analysis.short_lines"))}
        </div>
        ${drawer(topBar(t("web.analysis.title")), this.#bestLines())}
      </main>`;
  }

  #bestLines() {
    return html`<section class="log lines" aria-label=${t("web.analysis.lines")} data-region tabindex="-1">
      <header>
        <h2>${t("web.analysis.lines")}</h2>
        ${this.thinking ? html`<progress aria-label=${t("web.table.thinking")}></progress>` : nothing}
      </header>
      <ol>${this.lines.map((line) => this.#line(line))}</ol>
    </section>`;
  }

  /** @returns {Text} */
  #summary() {
    const { ending } = this.studied;
    const [best] = this.lines;
    /** @type {(first: string, second: string, pictures?: string[]) => Text} */
    const both = (first, second, pictures) => ({ key: "web.analysis.both", values: { first, second }, pictures });
    if (ending) return both(words(ending[0]), words(ending[1]), ending[0].pictures);
    if (!best) return { key: "web.table.thinking", pictures: ["shell/hard", "shell/wait"] };
    const source = best.verdict?.exact ? t("web.analysis.certain") : t("web.analysis.opinion");
    return both(source, this.#forecastText(best), ["shell/hard"]);
  }

  #gauge() {
    const winners = this.studied.frame.outcome?.winners;
    const chance = this.lines[0]?.chance ?? (winners?.length ? 1 - winners[0] : 0.5);
    return html`<div class="gauge" aria-hidden="true"><span .style=${`width: ${100 * chance}%`}></span></div>`;
  }

  /** @param {BestLine} line */
  #forecastText({ verdict, chance }) {
    if (!verdict) return advantageText(chance);
    if (verdict.winner === null) return t("web.analysis.draw");
    const player = { seat: verdict.winner };
    if (verdict.plies === null) return t("web.analysis.wins", { player });
    const movesFirst = this.studied.frame.to_move.includes(verdict.winner);
    return t("web.analysis.wins_in", {
      player,
      count: Math.max(1, Math.floor((verdict.plies + Number(movesFirst)) / 2)),
    });
  }

  /** @param {BestLine} line */
  #line(line) {
    const { verdict, chance, frames, moves } = line;
    const leader = chance >= 0.5 ? 0 : 1;
    const percent = t("web.analysis.percent", { percent: Math.round(100 * Math.max(chance, 1 - chance)) });
    const told = frames.map((frame) => frame.events.find((event) => event.line)?.line);
    const label = t("web.analysis.line", { standing: this.#forecastText(line), move: words(told[0] ?? moves[0]) });
    return html`<li><button class="bare" data-move=${moves[0]} title=${label}
      @click=${() => this.visit(this.#after([moves[0]]), true).then(() => this.#follow(moves))}>
      <span class="evaluation">
        ${verdict?.winner === null ? nothing : badge(this.standalone, leader)}
        <b>${this.#forecastText(line)}</b>
        ${verdict ? nothing : html`<small>${percent}</small>`}
        ${verdict?.exact ? html`<small class="exact">${icon("check")}${t("web.analysis.exact")}</small>` : nothing}
      </span>
      <span class="steps">
        ${moves.slice(0, SHOWN_MOVES).map((move, ply) => html`<span>${pictureRow(told[ply]?.pictures)}${move}</span>`)}
      </span>
    </button></li>`;
  }

  /**
   * Puts the rest of a line that has just been entered under the button for the next move.
   * @param {string[]} line
   */
  #follow([first, ...rest]) {
    if (this.#after([]).moves.at(-1) === first) this.moves = this.#after(rest).moves;
    redraw();
  }
}
