/** The end screen: who won and why, and what to do next. */

/** @import { Replay } from "./replay.js" */
/** @import { TableClient } from "./client.js" */
import { oneAtATime } from "../double-tap.js";
import { goToTable } from "../games.js";
import { navigate } from "../navigation.js";
import { icon, picture, pictureRow, seatPicture } from "../pictures.js";
import { openDialog } from "../render.js";
import { seatName, t, words } from "../sentences.js";
import { speak } from "../sound.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @param {TableClient} client */
export function rematchButton({ status, playback, socket }) {
  const plays = status.host || playback.curtain.mine.length > 0;
  if (!plays && !status.rematch) return nothing;
  const go = () => (plays ? goToTable(socket.post("rematch")) : navigate(`/table/${status.rematch}`));
  return html`<button class="primary" data-do="rematch" autofocus @click=${oneAtATime(go)}>
    ${icon("again")}<span>${t(status.rematch ? "web.ending.join_rematch" : "web.ending.rematch")}</span>
  </button>`;
}

/** @param {TableClient} client */
export function coachButton({ game, socket }) {
  if (!game.coach) return nothing;
  return html`<button data-do="coach" @click=${oneAtATime(() => navigate(`/game/${game.id}/review?table=${socket.id}`))}>
    ${picture("shell/hard")}<span>${t("web.coach.open")}</span>
  </button>`;
}

/**
 * @param {TableClient} client
 * @param {Replay} replay
 */
export function openEnding(client, replay) {
  const { ending, seats } = client.status;
  if (!ending) return null;
  const { board } = client.playback;
  speak(`${words(ending.verdict)} ${words(ending.why)}`);
  const scores = seats.map(
    (seat, number) => html`<li>
      ${board.badge?.(number) ?? seatPicture(seat)}
      <span>${seatName(number)}</span>
      ${ending.winners.includes(number) ? picture("shell/trophy", t("web.ending.winner")) : nothing}
      <b>${words(ending.scores?.[number] ?? "")}</b>
    </li>`,
  );
  return openDialog({
    title: () => words(ending.verdict),
    kind: "ending",
    body: (close) => html`
      <div class="dialog-body" tabindex="0">
        <div class="ending-pictures">${pictureRow(ending.verdict.pictures)}</div>
        <p class="why">${words(ending.why)}</p>
        ${ending.scores && seats.length > 1 ? html`<ol class="scores">${scores}</ol>` : nothing}
        ${board.ending?.() ?? nothing}
      </div>
      <footer>
        ${rematchButton(client)} ${coachButton(client)}
        <button data-do="review" @click=${() => {
          close();
          replay.start();
        }}>${icon("watch")} ${t("web.ending.review")}</button>
        <a class="button" data-do="download" download href="/api/tables/${client.socket.id}/record">
          ${icon("download")} ${t("web.ending.download")}
        </a>
        <a class="button" href="/">${icon("home")} ${t("web.home")}</a>
      </footer>`,
  });
}
