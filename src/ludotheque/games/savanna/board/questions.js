/** Question tokens: the pad from which one is picked, and the list of those that were answered. */

import { classMap, html, nothing, picture, t, useStyles } from "../../../shell/kit.js";
import { cardById, cardPicture, weightText } from "../../animals/board/card.js";

useStyles(new URL("questions.css", import.meta.url));

/** @import { Deck } from "../../animals/board/card.js" */

/**
 * @typedef {{id: string, topic: string, subject: string, pictures: string[], yes: string[]}} Question
 * @typedef {{question: string, yes: boolean, missed?: string}} Answer `missed` is a card that was wrongly named.
 */

/** The pad's rows, each of two topics. None has more than eight places, which is what a phone has room for. */
const ROWS = [
  ["territory", "above"],
  ["diet", "weight"],
  ["power", "red"],
  ["group", "role"],
];

/** The move that ends the questions. It is picked from the pad and sent as they are. */
export const STOP = "stop";

/** @param {string} id */
export const questionText = (id) => t(`savanna.question.${id}`);

/** @param {boolean} yes */
export const answerText = (yes) => t(yes ? "savanna.answer.yes" : "savanna.answer.no");

/** @param {boolean} yes */
export const mark = (yes) => html`<span class="sv-mark">${picture(yes ? "savanna/yes" : "savanna/no")}</span>`;

/** @param {number} count */
const stakeText = (count) => t("savanna.board.at_stake", { count });

/** What a right name would score now. @param {number} points */
export const coin = (points) =>
  html`<b class="sv-coin" role="img" aria-label=${stakeText(points)} title=${stakeText(points)}>${points}</b>`;

/** A control's label, which tells a screen reader of the hint too. @param {string} label @param {boolean} hinted */
export const labelled = (label, hinted) => (hinted ? `${label} (${t("web.board.hinted")})` : label);

/** How many of the animals would answer yes, and how many no. @param {Question} question @param {string[]} cards */
export function tally(question, cards) {
  const yes = cards.filter((card) => question.yes.includes(card)).length;
  const no = cards.length - yes;
  return html`<span class="sv-tally" role="img" aria-label=${t("savanna.board.tally", { yes, no })}>
    ${mark(true)}${yes} ${mark(false)}${no}
  </span>`;
}

/** @param {Question[]} questions @param {string} id */
export function questionById(questions, id) {
  return /** @type {Question} */ (questions.find((question) => question.id === id));
}

/** What `cardFace` should ring, for the Master to find the answer. @param {Question} question */
export function placeOnCard({ topic, subject }) {
  if (topic === "territory" || topic === "diet") return subject;
  return topic === "above" || topic === "red" ? "power" : topic;
}

/** @param {number} kilograms */
const shortWeight = (kilograms) => (kilograms === 1000 ? t("savanna.board.tonne") : weightText(kilograms));

/** @param {Question} question */
export function token({ topic, subject, pictures }) {
  return html`<span class="sv-token" data-topic=${topic}>
    ${pictures.map((name) => picture(name))}
    ${topic === "weight" ? html`<small>${shortWeight(Number(subject))}</small>` : nothing}
  </span>`;
}

/** The word under a token, where there is room for one. @param {Question} question */
function caption({ topic, subject }) {
  const worded = ["territory", "diet", "group"].includes(topic);
  const key = topic === "diet" ? `savanna.board.diet.${subject}` : `animals.${topic}.${subject}`;
  return worded ? html`<small class="sv-word">${t(key)}</small>` : nothing;
}

/**
 * @param {Question[]} questions
 * @param {object} state
 * @param {Answer[]} state.answers
 * @param {string | null} state.picked
 * @param {string | undefined} state.hinted
 * @param {boolean} state.open Whether a question can be asked now.
 * @param {boolean} state.early Whether the Trackers may stop asking.
 * @param {number | null} state.atStake What a right name would score.
 * @param {(id: string, click: MouseEvent) => void} state.onPick
 */
export function pad(questions, { answers, picked, hinted, open, early, atStake, onPick }) {
  const picks = (/** @type {string} */ id) => (/** @type {MouseEvent} */ click) => onPick(id, click);
  const button = (/** @type {Question} */ question) => {
    const { id } = question;
    const answer = answers.find((given) => given.question === id);
    return html`<button class=${classMap({ bare: true, "sv-question": true, asked: !!answer, hinted: id === hinted })}
      data-question=${id} aria-pressed=${id === picked} aria-disabled=${!open || !!answer}
      aria-label=${answer ? `${questionText(id)} ${answerText(answer.yes)}` : labelled(questionText(id), id === hinted)}
      title=${questionText(id)} @click=${picks(id)}>
      ${token(question)}${caption(question)}${answer ? mark(answer.yes) : nothing}
    </button>`;
  };
  const tray = (/** @type {string} */ topic) => {
    const held = questions.filter((question) => question.topic === topic);
    return html`<div class="sv-tray" .style=${`flex-grow: ${held.length}`}>
      <span class="sv-topic" aria-hidden="true">${held.length > 1 ? t(`savanna.board.topic.${topic}`) : nothing}</span>
      <div>${held.map(button)}</div>
    </div>`;
  };
  const stop = html`<div class="sv-tray" .style=${"flex-grow: 2"}>
    <span class="sv-topic"></span>
    <div><button class=${classMap({ bare: true, "sv-question": true, "sv-stop": true, hinted: hinted === STOP })}
      data-do="stop" aria-pressed=${picked === STOP} aria-disabled=${!open}
      aria-label=${labelled(`${t("savanna.board.stop")} ${atStake ? stakeText(atStake) : ""}`.trim(), hinted === STOP)} @click=${picks(STOP)}>
      ${atStake ? coin(atStake) : picture("savanna/idea")}${t("savanna.board.stop")}
    </button></div>
  </div>`;
  const row = (/** @type {string[]} */ topics) =>
    html`<div class="sv-row">${topics.map(tray)}${early && topics === ROWS.at(-1) ? stop : nothing}</div>`;
  return html`<div class=${classMap({ "sv-pad": true, open })} role="group" aria-label=${t("savanna.board.questions")}
    data-arrows>${ROWS.map(row)}</div>`;
}

/**
 * One place for each question about the card.
 * @param {{deck: Deck, questions: Question[], questions_per_card: number}} reference
 * @param {Answer[]} answers
 * @param {string | null} waiting The question that has no answer yet.
 */
export function answerList({ deck, questions, questions_per_card }, answers, waiting) {
  const place = (/** @type {number} */ index) => {
    const answer = answers.at(index);
    const id = answer?.question ?? (index === answers.length ? waiting : null);
    if (!id) return html`<li class="empty" aria-hidden="true">${index + 1}</li>`;
    const missed = answer?.missed ? cardById(deck, answer.missed) : null;
    const asked = missed ? t("savanna.is_it", { animal: missed.phrase }) : questionText(id);
    const label = `${asked} ${answer ? answerText(answer.yes) : ""}`;
    const face = missed
      ? html`<span class="sv-token">${cardPicture(missed)}</span>`
      : token(questionById(questions, id));
    return html`<li data-answer=${answer ? String(answer.yes) : "waiting"} data-place=${index} title=${label}>
      <span role="img" aria-label=${label}>${face}${answer ? mark(answer.yes) : nothing}</span>
    </li>`;
  };
  return html`<ol class="sv-trail" aria-label=${t("savanna.board.answers")}>
    ${Array.from({ length: questions_per_card }, (_, index) => place(index))}
  </ol>`;
}
