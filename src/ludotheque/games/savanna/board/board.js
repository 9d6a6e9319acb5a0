/** The board of Master of the Savanna: the answers so far, the animals left, and what this seat can do. */

/** @import { Board, SeenEvent, Table } from "/shell/kit.js" */
/** @import { Card, Deck } from "../../animals/board/card.js" */
/** @import { Answer, Question } from "./questions.js" */
import {
  animate,
  classMap,
  html,
  icon,
  nothing,
  pause,
  picture,
  redraw,
  seatName,
  speak,
  t,
  travel,
  useStyles,
} from "/shell/kit.js";
import { book } from "../../animals/board/book.js";
import { cardBack, cardById, cardFace, cardName, cardPicture, sign } from "../../animals/board/card.js";
import { candidates, fallAway, inspect } from "./candidates.js";
import {
  answerList,
  answerText,
  labelled,
  mark,
  pad,
  placeOnCard,
  questionById,
  questionText,
  tally,
  token,
} from "./questions.js";

export { figures } from "./figures.js";
export * from "./secrets.js";
export const pages = { book };

useStyles(new URL("board.css", import.meta.url));

/**
 * @typedef {{deck: Deck, questions: Question[], questions_per_card: number, cards: number}} Reference
 * @typedef {object} Scene
 * @property {number} master
 * @property {"ask" | "answer" | "suggest" | "name" | "over"} step
 * @property {number} number
 * @property {string | null} card
 * @property {string | null} question
 * @property {Answer[]} answers
 * @property {{seat: number, card: string}[]} suggestions
 * @property {string[][]} kept
 * @property {string[]} found
 * @property {string[]} in_play
 * @property {string[]} possible
 * @property {{named: string, card?: string, right?: boolean}} [showing] Only staged: the name, then the card beside it.
 */

/** @param {Table} table @returns {Board} */
export const createBoard = (table) => new SavannaBoard(table);

class SavannaBoard {
  /** The question or the animal in hand, not yet sent. @type {string | null} */
  picked = null;
  /** Whether the Master has slipped on this question, and is shown where to look. */
  slipped = false;
  /** Whether the Master has turned the card up, out of turn. */
  peeking = false;
  /** What the events animated so far have changed in the scene. @type {Partial<Scene>} */
  staged = {};

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    /** @type {Reference} */
    this.reference = table.reference;
  }

  /** @returns {Scene} */
  get scene() {
    return { ...this.table.scene, ...this.staged };
  }

  /** Whether the Trackers are choosing an animal. */
  get naming() {
    return ["suggest", "name"].includes(this.scene.step);
  }

  /** The animals on the field. */
  get left() {
    return this.table.aids.herd ? this.scene.possible : this.scene.in_play;
  }

  /** What the hint says to pick. */
  get hintedPick() {
    return this.table.hint?.[0].split(" ").at(-1);
  }

  /** @param {string} id */
  card(id) {
    return cardById(this.reference.deck, id);
  }

  /** @param {string} id */
  question(id) {
    return questionById(this.reference.questions, id);
  }

  render() {
    const { scene, naming } = this;
    if (scene.step === "over") return html`<div class="sv over">${this.wonCards()}</div>`;
    const layout = scene.card ? "master" : naming ? "naming" : "asking";
    const asking = layout === "asking";
    const weighed = asking && this.table.aids.herd && this.picked;
    return html`<div class="sv" data-layout=${layout}>
      <div class="sv-play" ?inert=${!!scene.showing}>
        <div class="sv-top">
          <div class="sv-secret" role="img"
            aria-label=${t("savanna.board.card", { number: scene.number, cards: this.reference.cards })}>
            ${cardBack({ silent: true })}<b>${scene.number}/${this.reference.cards}</b>
          </div>
          ${answerList(this.reference, scene.answers, scene.question)}
        </div>
        ${candidates(
          this.left.map((id) => this.card(id)),
          {
            choosing: layout === "naming",
            yes: weighed ? this.question(weighed).yes : undefined,
            picked: this.picked,
            suggested: scene.suggestions.map((suggestion) => suggestion.card),
            hinted: naming ? this.hintedPick : undefined,
            onPick: (card) => (layout === "naming" ? this.pick(card.id) : inspect(card)),
          },
        )}
        ${scene.card ? this.masterPanel(this.card(scene.card)) : this.bar()}
        ${
          asking
            ? pad(this.reference.questions, {
                answers: scene.answers,
                picked: this.picked ?? scene.question,
                hinted: this.hintedPick,
                open: this.table.moves.length > 0,
                onPick: (id) => this.pick(id),
              })
            : nothing
        }
      </div>
      ${this.showingPanel()} ${this.wonCards()}
    </div>`;
  }

  /** A Tracker's pick and the button that sends it, or else how things stand. */
  bar() {
    const { picked, naming, scene, table } = this;
    if (!picked) {
      const stop = html`<button class=${classMap({ "sv-stop": true, hinted: this.hintedPick === "stop" })} data-do="stop"
        aria-label=${labelled(t("savanna.board.stop"), this.hintedPick === "stop")}
        @click=${() => table.play("stop")}>${picture("savanna/idea")} ${t("savanna.board.stop")}</button>`;
      const count = html`<p>${picture("savanna/track")} ${t("savanna.board.left", { count: this.left.length })}</p>`;
      return html`<div class="sv-bar">
        ${scene.suggestions.length ? this.suggestions() : count} ${table.moves.includes("stop") ? stop : nothing}
      </div>`;
    }
    const card = naming ? this.card(picked) : null;
    return html`<div class="sv-bar holding">
      <button class="round" data-do="cancel" aria-label=${t("web.cancel")} @click=${() => this.hold(null)}>
        ${icon("close")}
      </button>
      ${card ? cardFace(card) : nothing}
      <p role="status">${card ? cardName(card) : questionText(picked)}</p>
      ${card || !table.aids.herd ? nothing : tally(this.question(picked), this.left)}
      <button class="primary" data-do="send" @click=${() => this.pick(picked)}>
        ${icon("check")} ${t(`savanna.board.send.${scene.step}`)}
      </button>
    </div>`;
  }

  suggestions() {
    const idea = (/** @type {Scene["suggestions"][0]} */ { seat, card }) => {
      const said = t("savanna.log.suggest", { player: { seat }, animal: this.card(card).phrase });
      return html`<li title=${said}><span role="img" aria-label=${said}>
        ${cardPicture(this.card(card))}<small>${seatName(seat)}</small>
      </span></li>`;
    };
    return html`<ul class="sv-suggestions">${this.scene.suggestions.map(idea)}</ul>`;
  }

  /** On a shared screen the card lies face down again as soon as the Master has answered. @param {Card} card */
  masterPanel(card) {
    const { scene, table } = this;
    const question = scene.question ? this.question(scene.question) : null;
    const faceUp = table.mine.length === 1 || question || this.peeking;
    const peek = () => {
      this.peeking = true;
      redraw();
    };
    const reply = (/** @type {boolean} */ yes) => {
      const move = yes ? "yes" : "no";
      return html`<button class=${classMap({ "sv-reply": true, hinted: this.hintedPick === move })} data-reply=${move}
        aria-label=${labelled(answerText(yes), this.hintedPick === move)} aria-disabled=${!table.moves.length}
        @click=${() => this.reply(move)}>${mark(yes)} ${answerText(yes)}</button>`;
    };
    const waiting = scene.suggestions.length
      ? this.suggestions()
      : html`${picture("savanna/track")}<p>${t("savanna.board.tracked")}</p>`;
    return html`<div class="sv-master">
      <div class="sv-held">
        ${
          faceUp
            ? cardFace(card, { lit: question && this.slipped ? [placeOnCard(question)] : [] })
            : html`<button class="bare" data-do="peek" aria-label=${t("savanna.board.peek")} @click=${peek}>
                ${cardBack({ silent: true })}
              </button>`
        }
      </div>
      <div class="sv-bubble">${question ? html`${token(question)}<p>${questionText(question.id)}</p>` : waiting}</div>
      <div class="sv-replies">${[true, false].map(reply)}</div>
    </div>`;
  }

  showingPanel() {
    const { showing } = this.scene;
    if (!showing) return nothing;
    const { named, card, right } = showing;
    return html`<div class="sv-showing">
      <figure class="named">${cardFace(this.card(named))}<figcaption>${picture("savanna/track")}</figcaption></figure>
      ${right === undefined ? html`<span class="sv-mark">${picture("savanna/question")}</span>` : mark(right)}
      <figure class="secret">
        ${card ? cardFace(this.card(card)) : cardBack()}<figcaption>${picture("savanna/master")}</figcaption>
      </figure>
    </div>`;
  }

  /** The cards that have been shown: those that each player kept, then those that were found. */
  wonCards() {
    const { kept, found, step } = this.scene;
    const shown = (/** @type {Card} */ card) =>
      html`<button class="bare" aria-label=${cardName(card)} title=${cardName(card)} @click=${() => inspect(card)}>
        ${step === "over" ? cardFace(card, { silent: true }) : cardPicture(card)}
      </button>`;
    /** @param {string} title @param {string} symbol @param {string[]} cards */
    const cardRow = (title, symbol, cards) =>
      cards.length
        ? html`<div class="sv-won-row" role="group" aria-label=${title}>
            <span aria-hidden="true">${picture(symbol)} ${title}</span>
            <div>${cards.map((id) => shown(this.card(id)))}</div>
          </div>`
        : nothing;
    return html`<div class="sv-won" data-arrows>
      ${kept.map((cards, seat) => cardRow(t("savanna.board.kept", { player: { seat } }), "savanna/master", cards))}
      ${cardRow(t("savanna.board.found"), "savanna/track", found)}
    </div>`;
  }

  /** A first tap takes a question or an animal in hand and says it aloud; a second sends it. @param {string} id */
  pick(id) {
    const { table, scene } = this;
    const move = `${scene.step} ${id}`;
    if (!table.moves.length) table.notNow();
    else if (!table.moves.includes(move)) table.attempt(move);
    else if (id === this.picked) table.play(move);
    else {
      speak(this.naming ? cardName(this.card(id)) : questionText(id));
      this.hold(id);
    }
  }

  /** @param {string | null} id */
  hold(id) {
    this.picked = id;
    redraw();
  }

  /** @param {string} move */
  async reply(move) {
    const { table } = this;
    if (!table.moves.length) return table.notNow();
    this.slipped ||= !table.moves.includes(move);
    await table.play(move);
  }

  /** @param {SeenEvent} event @param {Scene} after */
  async animate({ kind, data }, after) {
    // The table may jump to another scene meanwhile. This object is then dropped, with whatever is staged on it later.
    const { table, staged } = this;
    const stage = (/** @type {Partial<Scene>} */ changes) => {
      Object.assign(staged, changes);
      this.hold(null);
    };
    const place = `[data-place="${this.scene.answers.length}"]`;
    if (kind === "ask") {
      stage({ question: data.question });
      const from = travel(table.find(place), table.find(`[data-question="${data.question}"], .sv-bubble .sv-token`));
      await animate(table.find(place), [{ translate: from }, {}], 450);
    } else if (kind === "answer") {
      stage({ question: null, answers: after.answers });
      await this.pop(`${place} .sv-mark`);
      if (table.aids.herd && staged === this.staged) {
        await fallAway(table.find(".sv-herd"), after.possible, () => stage({ possible: after.possible }));
      }
    } else if (kind === "suggest") {
      stage({ suggestions: after.suggestions });
      await this.pop(".sv-suggestions li:last-child");
    } else if (kind === "name") {
      stage({ showing: { named: data.card } });
      await animate(table.find(".sv-showing .named"), [{ translate: "0 60px", opacity: 0 }, {}], 450);
    } else if (kind === "show") await this.show(data.right, () => stage({ showing: data }));
  }

  /** @param {string} selector */
  pop(selector) {
    return animate(this.table.find(selector), [{ scale: 0 }, { scale: 1.5, offset: 0.6 }, {}], 420);
  }

  /**
   * Turns the secret card over beside the name, and leaves time to compare the two.
   * @param {boolean} right
   * @param {() => void} turnUp
   */
  async show(right, turnUp) {
    const secret = () => this.table.find(".sv-showing .secret .animal-card");
    await animate(secret(), [{}, { scale: "0 1" }], 260);
    turnUp();
    await animate(secret(), [{ scale: "0 1" }, { scale: "1 1" }], 260);
    await this.pop(".sv-showing > .sv-mark");
    await pause(right ? 1300 : 2300);
    const away = right ? "0 -200px" : travel(secret(), this.table.find(".sv-won"));
    await animate(secret(), [{}, { translate: away, scale: 0.2, opacity: 0 }], 500);
  }

  settled() {
    this.staged = {};
  }

  reset() {
    this.picked = null;
    this.slipped = this.peeking = false;
  }

  /** @param {string[]} moves */
  hinted([move]) {
    this.picked = move.split(" ").at(1) ?? null;
    this.slipped = this.scene.step === "answer";
  }

  prompt() {
    const { step, answers } = this.scene;
    return t(`savanna.board.prompt.${step}`, { number: answers.length + 1, all: this.reference.questions_per_card });
  }

  /** The Master wears the hat. @param {number} seat */
  badge(seat) {
    const { master, step } = this.scene;
    return seat === master && step !== "over" ? picture("savanna/master", t("savanna.board.master")) : undefined;
  }

  /** @param {number} seat */
  detail(seat) {
    const count = this.scene.kept[seat].length;
    const label = t("savanna.board.score", { count });
    return html`<span class="sv-score" role="img" aria-label=${label}>${sign("back")}${count}</span>`;
  }
}
