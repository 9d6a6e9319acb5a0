/** The page of a guided lesson: the guide, with one sentence at a time, over the game's own board. */

/** @import { BoardModule, GameEntry, Page } from "../types.js" */
/** @import { StepSetup, Step } from "./runner.js" */
/** @import { Pointer } from "./pointer.js" */
import { request } from "../api.js";
import { gameEntry, loadBoard, startTable } from "../games.js";
import { here, pageUrl, replaceAddress } from "../navigation.js";
import { openSetup } from "../pages/setup.js";
import { NAME, topBar } from "../pages/top-bar.js";
import { icon, picture, pictureRow } from "../pictures.js";
import { recall, remember } from "../preferences.js";
import { openDialog, redraw, saying } from "../render.js";
import { t, words } from "../sentences.js";
import { hush, setMuted, speak } from "../sound.js";
import { drawer, drawerButton } from "../table/drawer.js";
import { muteButton } from "../table/mute.js";
import { seatsPanel } from "../table/panels.js";
import { classMap, html, keyed, nothing } from "../vendor/lit-html.js";
import { noteProgress } from "./links.js";
import { LessonRunner, loadStep } from "./runner.js";
import "./pointer.js";

/**
 * @param {string} id
 * @returns {Promise<Page>}
 */
export async function lessonPage(id) {
  const game = gameEntry(id);
  const [module, { steps }] = await Promise.all([loadBoard(id), request("GET", `/lessons/${id}`)]);
  const wanted = Number(here().searchParams.get("step"));
  const number = steps[wanted - 1] ? wanted : 1;
  return new LessonPage(game, module, steps, { number, setup: await loadStep(id, number) });
}

class LessonPage {
  /**
   * @param {GameEntry} game
   * @param {BoardModule} module
   * @param {Step[]} steps
   * @param {{number: number, setup: StepSetup}} first
   */
  constructor(game, module, steps, first) {
    this.game = game;
    this.runner = new LessonRunner(game, module, steps, first, (patient) => this.#announce(patient));
  }

  enter() {
    noteProgress(this.game.id, "begun");
    this.#announce(false);
  }

  leave() {
    this.runner.leave();
    hush();
  }

  title() {
    return `${t("lessons.title")} · ${t(`${this.game.id}.title`)} · ${NAME}`;
  }

  render() {
    const { game, runner } = this;
    const { standalone, step, number } = runner;
    const phase = runner.animating ? "acting" : runner.busy ? "waiting" : step.plays ? "turn" : "reading";
    const still = !runner.animating && !standalone.client.awaitingPreview;
    const aim = { points: still ? step.points : [], tap: step.plays, moment: `${number} ${phase}` };
    const again = html`<button class="round" data-do="again" aria-label=${t("lessons.again")} title=${t("lessons.again")}
      @click=${() => runner.goTo(1)}>${icon("again")}</button>`;
    return html`<main class="table lesson" data-game=${game.id} data-step=${number} data-phase=${phase}>
      ${seatsPanel(standalone.client)} ${this.#guide()}
      ${standalone.render([], html`<lesson-pointer .aim=${aim}></lesson-pointer>`)}
      <div class="actions">
        <button class="round" data-do="previous" aria-label=${t("lessons.previous")} title=${t("lessons.previous")}
          aria-disabled=${number === 1} @click=${() => number > 1 && runner.goTo(number - 1)}>${icon("previous")}</button>
        ${"speechSynthesis" in window ? this.#listenButton() : nothing} ${this.#onwardButton()} ${muteButton()} ${drawerButton()}
      </div>
      ${drawer(topBar(t(`${game.id}.title`), again))}
    </main>`;
  }

  #guide() {
    const { step, steps, number } = this.runner;
    const place = t("lessons.place", { number, last: steps.length });
    return html`<fitted-text class="banner guide" role="region" aria-label=${t("lessons.title")}>
      <div class="progress" role="progressbar" aria-label=${t("lessons.title")} aria-valuemin="0"
        aria-valuemax=${steps.length} aria-valuenow=${number} aria-valuetext=${place} title=${place}>
        ${steps.map((_, index) => html`<span class=${index < number ? "reached" : ""}></span>`)}
      </div>
      <div class="saying">${pictureRow(step.pictures)}<p class="sentence" role="status">${words(step.sentence)}</p></div>
      ${this.#news()}
    </fitted-text>`;
  }

  #listenButton() {
    const on = recall("voice", /** @type {boolean} */ (false));
    const toggle = () => {
      remember("voice", !on);
      if (!on) setMuted(false);
      hush();
      this.#announce(false);
    };
    return html`<button class="round" data-do="listen" aria-pressed=${on} aria-label=${t("lessons.listen")}
      title=${t("lessons.listen")} @click=${toggle}>${icon("voice")}</button>`;
  }

  /** One button for both jobs, so that it keeps the focus from a step that is read to one that is played. */
  #onwardButton() {
    const { plays } = this.runner.step;
    const lead = () => /** @type {Pointer | null} */ (document.querySelector("lesson-pointer"))?.lead();
    return html`<button class=${classMap({ onward: true, primary: !plays })} data-do=${plays ? "where" : "next"}
      aria-label=${plays ? t("lessons.show_label") : nothing} @click=${plays ? lead : () => this.#next()}>
      ${t(plays ? "lessons.show" : "lessons.next")}${icon(plays ? "eye" : "next")}
    </button>`;
  }

  /** A refusal, or what has just happened in the game, or else how to go on. */
  #news() {
    const { standalone, step, animating } = this.runner;
    const { playback } = standalone;
    const event = playback.log.at(-1);
    const latest = event && playback.curtain.event(event).line;
    const text = playback.message?.text ?? latest;
    const nudge = Boolean(text?.key.startsWith("lessons.nudge."));
    const refusal = Boolean(playback.message?.refusal) && !nudge;
    const advice = animating ? nothing : html`<p>${t(step.plays ? "lessons.follow" : "lessons.go_on")}</p>`;
    return html`<div class=${classMap({ news: true, refusal, nudge })}>
      <div role="status">${keyed(playback.message, saying(text ?? null))}</div>
      ${text ? nothing : advice}
    </div>`;
  }

  #next() {
    const { runner } = this;
    if (runner.busy) return;
    if (runner.number < runner.steps.length) runner.goTo(runner.number + 1);
    else this.#finish();
  }

  /**
   * Shows the step, says it, and keeps its number in the address, so that a reload comes back to it.
   * @param {boolean} patient
   */
  #announce(patient) {
    const { step, number } = this.runner;
    replaceAddress(here().pathname + (number > 1 ? `?step=${number}` : ""));
    redraw();
    if (patient && !step.plays) /** @type {HTMLElement} */ (document.querySelector(".onward")).focus();
    // After the rule against a forbidden move, which is said once the refusal reaches the board.
    if (patient) setTimeout(() => speak(words(step.sentence), { patient }));
    else speak(words(step.sentence));
  }

  #finish() {
    const { game, runner } = this;
    noteProgress(game.id, "done");
    speak(`${t("lessons.end.title")} ${t("lessons.end.text")}`);
    openDialog({
      title: () => t("lessons.end.title"),
      kind: "ending",
      body: (close) => {
        const instead = (/** @type {() => unknown} */ act) => () => {
          close();
          act();
        };
        return html`
          <div class="dialog-body" tabindex="0">
            <div class="ending-pictures">${picture("shell/star")}</div>
            <p class="why">${t("lessons.end.text")}</p>
          </div>
          <footer>
            <button class="primary" data-do="play" autofocus @click=${instead(() => startTable(game.id))}>
              ${icon("play")} ${t("lessons.end.play")}
            </button>
            <button data-do="setup" @click=${instead(() => openSetup(game))}>
              ${icon("settings")} ${t("lessons.end.setup")}
            </button>
            <button data-do="again" @click=${instead(() => runner.goTo(1))}>${icon("again")} ${t("lessons.again")}</button>
            <a class="button" href=${pageUrl("/")}>${icon("home")} ${t("web.home")}</a>
          </footer>`;
      },
    });
  }
}
