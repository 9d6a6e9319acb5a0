/** The board of Master of the Savanna: the answers so far, the animals left, and what this seat can do. */

/** @import { Board, SeenEvent, Table } from "../../../shell/kit.js" */
/** @import { Card, Deck } from "../../animals/board/card.js" */
/** @import { Answer, Question } from "./questions.js" */
import {
  animate,
  classMap,
  html,
  icon,
  nothing,
  openDialog,
  pause,
  picture,
  redraw,
  seatName,
  speak,
  t,
  travel,
  useStyles,
} from "../../../shell/kit.js";
import { book } from "../../animals/board/book.js";
import { cardBack, cardById, cardFace, cardLabel, cardName, cardPicture, sign } from "../../animals/board/card.js";
import { candidates, fallAway, inspect, shownCards } from "./candidates.js";
import {
  answerList,
  answerText,
  coin,
  labelled,
  mark,
  pad,
  placeOnCard,
  questionById,
  questionText,
  STOP,
  tally,
  token,
} from "./questions.js";

export * from "./effects.js";
export { figures } from "./figures.js";
export * from "./secrets.js";
export const pages = { book };

useStyles(new URL("board.css", import.meta.url));

/**
 * @typedef {object} Reference
 * @property {Deck} deck
 * @property {Question[]} questions
 * @property {number} questions_per_card
 * @property {number} cards
 * @property {boolean} early
 * @property {boolean} master_replies
 */

/**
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
 * @property {number[]} scores
 * @property {number | null} at_stake What a right name would score, in a game for points.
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
    const weighed = asking && this.table.aids.herd && this.picked !== STOP && this.picked;
    return html`<div class="sv" data-layout=${layout}>
      <div class="sv-play" ?inert=${!!scene.showing}>
        <div class="sv-top">
          <button class="bare sv-secret" data-do="shown" aria-label=${this.progress()} @click=${() => this.openWonCards()}>
            ${cardBack({ silent: true })}<b>${scene.number}/${this.reference.cards}</b>
          </button>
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
            onPick: (card, click) => (layout === "naming" ? this.pick(card.id, click) : inspect(card)),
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
                early: this.reference.early,
                atStake: scene.at_stake,
                onPick: (id, click) => this.pick(id, click),
              })
            : nothing
        }
      </div>
      ${this.showingPanel()}
    </div>`;
  }

  /** A Tracker's pick and the button that sends it, or else how things stand. */
  bar() {
    const { picked, naming, scene, table } = this;
    if (!picked) {
      const symbol = scene.at_stake ? coin(scene.at_stake) : picture("savanna/track");
      const count = html`<p>${symbol} ${t("savanna.board.left", { count: this.left.length })}</p>`;
      return html`<div class="sv-bar">${scene.suggestions.length ? this.suggestions() : count}</div>`;
    }
    const card = naming ? this.card(picked) : null;
    const enlarge = (/** @type {Card} */ card) =>
      html`<button class="bare" aria-label=${cardLabel(card)} @click=${() => inspect(card)}>
        ${cardFace(card, { silent: true })}
      </button>`;
    const stop = picked === STOP;
    const verb = !stop ? scene.step : scene.at_stake ? "risk" : STOP;
    return html`<div class="sv-bar holding">
      <button class="round" data-do="cancel" aria-label=${t("web.cancel")} @click=${() => this.hold(null)}>
        ${icon("close")}
      </button>
      ${card ? enlarge(card) : nothing}
      <p role="status">${this.said(picked)}</p>
      ${card && scene.at_stake ? coin(scene.at_stake) : nothing}
      ${card || stop || !table.aids.herd ? nothing : tally(this.question(picked), this.left)}
      <button class="primary" data-do="send" @click=${() => this.send(picked)}>
        ${icon("check")} ${t(`savanna.board.send.${verb}`)}
      </button>
    </div>`;
  }

  /** A pick, in words. @param {string} id */
  said(id) {
    if (this.naming) return cardName(this.card(id));
    if (id !== STOP) return questionText(id);
    const count = this.scene.at_stake;
    return count ? t("savanna.board.risk", { count }) : t("savanna.board.stopping");
  }

  progress() {
    return t("savanna.board.card", { number: this.scene.number, cards: this.reference.cards });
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
    const faceUp = table.mine.length === 1 || (question && this.reference.master_replies) || this.peeking;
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
      : html`${picture("savanna/track")}<p>${t("savanna.board.tracked")}</p>${scene.at_stake ? coin(scene.at_stake) : nothing}`;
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
      ${this.reference.master_replies ? html`<div class="sv-replies">${[true, false].map(reply)}</div>` : nothing}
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
    const { kept, found } = this.scene;
    const rows = [
      ...kept.map((cards, seat) => ({ title: t("savanna.board.kept", { player: { seat } }), symbol: "master", cards })),
      { title: t("savanna.board.found"), symbol: "track", cards: found },
    ].filter((row) => row.cards.length);
    if (!rows.length) return html`<p>${t("savanna.board.none_shown")}</p>`;
    const crowded = rows.length > 3;
    const row = (/** @type {typeof rows[0]} */ { title, symbol, cards }) =>
      html`<div class="sv-won-row" .style=${`flex-grow: ${Math.ceil(cards.length / 5) ** 2}`}>
        <span aria-hidden="true">${picture(`savanna/${symbol}`)} ${title}</span>
        <div>${shownCards(
          cards.map((id) => this.card(id)),
          crowded,
          title,
        )}</div>
      </div>`;
    return html`<div class=${classMap({ "sv-won": true, crowded })}>${rows.map(row)}</div>`;
  }

  openWonCards() {
    openDialog({
      title: () => this.progress(),
      body: () =>
        html`<div class=${classMap({ "dialog-body": true, "sv-shown": this.scene.number > 1 })}>${this.wonCards()}</div>`,
    });
  }

  /** @param {string} id */
  moveOf(id) {
    return id === STOP && !this.naming ? STOP : `${this.scene.step} ${id}`;
  }

  /**
   * A tap takes a question or an animal in hand, and says it aloud. Tapping it again sends nothing, since a child taps
   * twice, but a key does, which saves the way to the button.
   * @param {string} id
   * @param {MouseEvent} click
   */
  pick(id, click) {
    const { table } = this;
    if (!table.moves.length) table.notNow();
    else if (!table.moves.includes(this.moveOf(id))) table.attempt(this.moveOf(id));
    else if (id !== this.picked) {
      speak(this.said(id));
      this.hold(id);
    } else if (click.detail === 0) this.send(id);
  }

  /** @param {string} id */
  send(id) {
    this.table.play(this.moveOf(id));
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
    } else if (kind === "answer" || kind === "miss") {
      if (kind === "miss") {
        stage({ showing: { named: data.card, right: false } });
        await this.pop(".sv-showing > .sv-mark");
        await pause(700);
      }
      stage({ showing: undefined, question: null, answers: after.answers, at_stake: after.at_stake });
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
    else if (kind === "score") stage({ scores: after.scores });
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
    const away = right ? "0 -200px" : travel(secret(), this.table.find(".sv-secret"));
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
    this.picked = move === STOP ? STOP : (move.split(" ").at(1) ?? null);
    this.slipped = this.scene.step === "answer";
  }

  prompt() {
    const { step, answers, at_stake } = this.scene;
    const all = this.reference.questions_per_card;
    const mayMiss = at_stake && answers.length < all && step !== "answer";
    const key = !mayMiss ? step : step === "ask" ? "ask_or_risk" : "risk";
    return t(`savanna.board.prompt.${key}`, { number: answers.length + 1, all });
  }

  /** The Master wears the hat. @param {number} seat */
  badge(seat) {
    const { master, step } = this.scene;
    return seat === master && step !== "over" ? picture("savanna/master", t("savanna.board.master")) : undefined;
  }

  /** @param {number} seat */
  detail(seat) {
    const { scores, at_stake } = this.scene;
    const count = scores[seat];
    const label = t(at_stake ? "savanna.board.points" : "savanna.board.score", { count });
    return html`<span class="sv-score" role="img" aria-label=${label}>${at_stake ? picture("shell/trophy") : sign("back")}${count}</span>`;
  }
}
