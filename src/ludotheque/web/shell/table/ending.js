/** The end screen: who won and why, and what to do next. */

/** @import { Outcome } from "../types.js" */
/** @import { Replay } from "./replay.js" */
/** @import { TableClient } from "./client.js" */
import { oneAtATime } from "../double-tap.js";
import { goToTable } from "../games.js";
import { lessonLink } from "../lessons/links.js";
import { navigate, pageUrl } from "../navigation.js";
import { icon, picture } from "../pictures.js";
import { openDialog, redraw } from "../render.js";
import { backToRoomButton, eveningScore, roomOf, whatNext } from "../rooms/at-table.js";
import { seatName, t, words } from "../sentences.js";
import { playSound, speak } from "../sound.js";
import { html, nothing } from "../vendor/lit-html.js";
import { faceAndBadge } from "./faces.js";
import { nextOpponentButton, suggestedLevel } from "./next-opponent.js";
import { placesOf, resultOf } from "./result.js";

const [CONFETTI, MEDALS] = [20, 3];

/** @param {TableClient} client */
export function rematchButton(client) {
  const { status, playback, socket } = client;
  const room = roomOf(client);
  if (status.room) return room ? backToRoomButton(room, t("rooms.title")) : nothing;
  const plays = status.host || playback.curtain.mine.length > 0;
  if (!plays && !status.rematch) return nothing;
  const go = () => (plays ? goToTable(socket.post("rematch")) : navigate(`/table/${status.rematch}`));
  return html`<button class="primary" data-do="rematch" autofocus @click=${oneAtATime(go)}>
    ${icon("again")}<span>${t(status.rematch ? "web.ending.join_rematch" : "web.ending.rematch")}</span>
  </button>`;
}

/** @param {TableClient} client */
export function coachButton({ game, playback, socket }) {
  if (!game.coach && !(game.moments && playback.curtain.mine.length)) return nothing;
  return html`<button data-do="coach" @click=${oneAtATime(() => navigate(`/game/${game.id}/review?table=${socket.id}`))}>
    ${picture("shell/hard")}<span>${t("web.coach.open")}</span>
  </button>`;
}

/**
 * The result in pictures alone: the winners crowned in confetti, a heart for those who lost, or a handshake.
 * @param {TableClient} client
 * @param {number[]} winners
 * @param {ReturnType<typeof resultOf>} result
 */
export function stage(client, winners, result) {
  const seats = [...client.status.seats.keys()];
  /** @param {number} seat */
  const portrait = (seat) =>
    html`<span class="portrait" data-seat=${seat}>
      ${faceAndBadge(client, seat)}${winners.includes(seat) ? picture("shell/crown") : nothing}
    </span>`;
  const half = Math.ceil(seats.length / 2);
  const consoled = seats.filter((seat) => client.status.seats[seat].mine);
  const row = {
    win: () => [winners.map(portrait), picture("shell/trophy")],
    loss: () => [winners.map(portrait), picture("shell/heart"), consoled.map(portrait)],
    draw: () => [seats.slice(0, half).map(portrait), picture("shell/handshake"), seats.slice(half).map(portrait)],
  }[result]();
  const confetti = html`<span class="confetti">${Array.from({ length: CONFETTI }, () => html`<i></i>`)}</span>`;
  return html`<div class="stage" data-result=${result} aria-hidden="true">${result === "win" ? confetti : nothing}${row}</div>`;
}

/**
 * Everyone's place, score and wins so far, the winners first.
 * @param {TableClient} client
 * @param {Outcome} outcome
 */
export function standings(client, outcome) {
  const { seats, room } = client.status;
  // A room keeps a score of its own.
  const tally = room ? null : client.status.tally;
  const places = placesOf(outcome, seats.length);
  /** @param {number} number */
  const medal = (number) => {
    if (!outcome.winners.length) return picture("shell/handshake");
    const label = t("web.ending.place", { number });
    return number <= MEDALS
      ? picture(`shell/place-${number}`, label)
      : html`<span role="img" aria-label=${label}>${number}</span>`;
  };
  /** @param {number} count */
  const wins = (count) =>
    html`<span class="tally" role="img" aria-label=${t("web.ending.tally", { count })} data-wins=${count}
      >${picture("shell/trophy")}${count}</span>`;
  return html`<ol class="scores">
    ${[...seats.keys()]
      .sort((one, other) => places[one] - places[other])
      .map(
        (seat) => html`<li data-seat=${seat} data-place=${places[seat]}>
          <span class="place">${medal(places[seat])}</span>
          ${faceAndBadge(client, seat)}
          <span class="name">${seatName(seat)}</span>
          <b>${words(outcome.scores?.[seat] ?? "")}</b>
          ${typeof tally?.[seat] === "number" ? wins(tally[seat]) : nothing}
        </li>`,
      )}
  </ol>`;
}

/**
 * @param {TableClient} client
 * @param {Replay} replay
 */
export function openEnding(client, replay) {
  const { ending, seats } = client.status;
  if (!ending) return null;
  const result = resultOf(ending, seats);
  const lost = result === "loss" && client.playback.curtain.mine.length > 0;
  // Where nobody chooses anything, there is nothing to learn from a loss.
  const encouraged = lost && client.game.choices;
  /** @type {string | null} */
  let next = null;
  suggestedLevel(client).then((level) => {
    next = level;
    if (level) redraw();
  });
  playSound(result);
  speak([words(ending.verdict), words(ending.why), ...(encouraged ? [t("web.ending.kind")] : [])].join(" "));
  return openDialog({
    title: () => words(ending.verdict),
    kind: "ending result",
    body: (close) => html`
      ${stage(client, ending.winners, result)}
      <div class="dialog-body" tabindex="0">
        <p class="why">${words(ending.why)}</p>
        ${encouraged ? html`<p class="kind">${picture("shell/seedling")}${t("web.ending.kind")}</p>` : nothing}
        ${seats.length > 1 ? standings(client, ending) : nothing}
        ${client.playback.board.ending?.() ?? nothing} ${eveningScore(client)}
      </div>
      <footer>
        <div class="again">${whatNext(client) ?? rematchButton(client)} ${next ? nextOpponentButton(client, next) : nothing}</div>
        ${encouraged && !roomOf(client) ? lessonLink(client.game.id) : nothing} ${coachButton(client)}
        <button data-do="review" @click=${() => {
          close();
          replay.start();
        }}>${icon("watch")} ${t("web.ending.review")}</button>
        ${roomOf(client) ? nothing : html`<a class="button" href=${pageUrl("/")}>${icon("home")} ${t("web.home")}</a>`}
      </footer>`,
  });
}
