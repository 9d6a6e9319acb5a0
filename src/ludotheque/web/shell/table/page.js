/** The page of one table. */

/** @import { BoardModule, Message, Page, Snapshot } from "../types.js" */
import { Refusal, request } from "../api.js";
import { gameEntry, loadBoard } from "../games.js";
import { lessonLink } from "../lessons/offer.js";
import { NAME, noticePage, topBar } from "../pages/frame.js";
import { gameSheet } from "../pages/game.js";
import { icon } from "../pictures.js";
import { openDialog, redraw, showPage } from "../screen.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words.js";
import { openWelcome } from "./company.js";
import { coachButton, openEnding, rematchButton } from "./ending.js";
import { Line } from "./line.js";
import { actionsPanel, aidsPanel, bannerPanel, curtainPanel, logPanel, seatsPanel, takebackPanel } from "./panels.js";
import { Review } from "./review.js";
import { Sitting } from "./sitting.js";

/**
 * @param {string} id
 * @returns {Promise<Page>}
 */
export async function tablePage(id) {
  const code = location.hash.slice(1);
  if (code) {
    await request("POST", `/tables/${id}/join`, { code });
    history.replaceState(null, "", location.pathname);
  }
  const line = new Line(id, redraw);
  try {
    const first = await line.first;
    if (first.type !== "snapshot") throw new Refusal(first.type, farewell(first));
    return new TablePage(line, await loadBoard(first.game), first, Boolean(code));
  } catch (error) {
    line.close();
    throw error;
  }
}

/** @param {Message} message */
function farewell(message) {
  return message.type === "refused" ? message.error.text : { key: "web.table.gone" };
}

class TablePage {
  /** @type {{close: () => void} | null} */
  #ending = null;

  /**
   * @param {Line} line
   * @param {BoardModule} module
   * @param {Snapshot} snapshot
   * @param {boolean} invited
   */
  constructor(line, module, snapshot, invited) {
    this.module = module;
    this.invited = invited;
    this.sitting = new Sitting(line, gameEntry(snapshot.game), module, snapshot, () => this.#offerEnding());
    this.review = new Review(this.sitting);
  }

  enter() {
    const { sitting } = this;
    sitting.line.listen((message) => {
      if (message.type === "snapshot" || message.type === "update") sitting.receive(message);
      else if (message.type === "trouble") sitting.stage.tell(message.text, true);
      else if (message.type !== "heartbeat") showPage(noticePage(farewell(message)));
    });
    const { standing, stage } = sitting;
    const seatless = !stage.viewpoint.mine.length && !standing.ending;
    if (this.invited && seatless && standing.seats.some((seat) => seat.open)) openWelcome(this.sitting);
  }

  leave() {
    this.sitting.line.close();
    this.sitting.stage.stop();
  }

  title() {
    return `${this.sitting.awaited ? "● " : ""}${t(`${this.sitting.game.id}.title`)} · ${NAME}`;
  }

  render() {
    const { sitting } = this;
    const { game, stage, standing } = sitting;
    const rules = html`<button class="round" data-do="rules" aria-label=${t("web.rules.title")}
      @click=${() => this.#openSheet("rules")}>${icon("rules")}</button>`;
    const over = standing.ending && !stage.acting;
    return html`${topBar(t(`${game.id}.title`), rules, () => aidsPanel(sitting))}
      <main class="table" data-game=${game.id} data-ply=${stage.frame.ply} data-phase=${this.#phase()}>
        ${seatsPanel(sitting)} ${bannerPanel(sitting)}
        <div class="felt" data-region tabindex="-1">
          ${takebackPanel(sitting)} ${curtainPanel(sitting)}
          <div id="board" ?inert=${sitting.curtain !== null}>${stage.board.render()}</div>
        </div>
        <div class="actions" data-region tabindex="-1">
          ${sitting.reviewing ? this.review.render() : actionsPanel(sitting)}
          ${
            over && !sitting.reviewing
              ? html`${rematchButton(sitting)} ${coachButton(sitting)}
                  <button data-do="result" @click=${() => openEnding(sitting, this.review)}>
                    ${icon("trophy")}<span>${t("web.ending.result")}</span>
                  </button>`
              : nothing
          }
        </div>
        ${logPanel(sitting)}
      </main>`;
  }

  /** What the page is doing, in one word, for styles and tests. */
  #phase() {
    const { sitting } = this;
    if (sitting.stage.acting) return "acting";
    if (sitting.reviewing) return "review";
    if (sitting.standing.ending) return "over";
    if (sitting.curtain !== null) return "curtain";
    return sitting.awaited && sitting.moves.length ? "turn" : "waiting";
  }

  /** @param {string} name */
  #openSheet(name) {
    const { game, reference, ownComponents } = this.sitting;
    const { title, render } = gameSheet(game.id, name, this.module, reference, !ownComponents);
    const others = name === "rules" ? game.pages : [];
    openDialog({
      title,
      kind: "wide",
      body: () => html`<div class="dialog-body" data-region tabindex="0">
        <div class="links">
          ${name === "rules" ? lessonLink(game.id) : nothing}
          ${others.map(
            (other) => html`<button data-do="page-${other}" @click=${() => this.#openSheet(other)}>
              ${t(`${game.id}.page.${other}`)}
            </button>`,
          )}
        </div>
        ${render()}
      </div>`,
    });
  }

  /** Opens the end screen once for each end, and closes it if a takeback undoes that end. */
  #offerEnding() {
    if (this.sitting.standing.ending) this.#ending ??= openEnding(this.sitting, this.review);
    else {
      this.#ending?.close();
      this.#ending = null;
      if (this.sitting.reviewing) this.review.stop();
    }
  }
}
