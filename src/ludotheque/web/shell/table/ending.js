/** The end screen: who won and why, and what to do next. */

/** @import { Review } from "./review.js" */
/** @import { Sitting } from "./sitting.js" */
import { goToTable } from "../games.js";
import { navigate } from "../navigation.js";
import { icon, picture, pictureRow, seatPicture } from "../pictures.js";
import { openDialog } from "../screen.js";
import { speak } from "../sound.js";
import { html, nothing } from "../vendor/lit-html.js";
import { seatName, t, words } from "../words.js";

/** @param {Sitting} sitting */
export function rematchButton({ standing, stage, line }) {
  const plays = standing.host || stage.viewpoint.mine.length > 0;
  if (!plays && !standing.rematch) return nothing;
  const go = () => (plays ? goToTable(line.post("rematch")) : navigate(`/table/${standing.rematch}`));
  return html`<button class="primary" data-do="rematch" autofocus @click=${go}>
    ${icon("again")} ${t(standing.rematch ? "web.ending.join_rematch" : "web.ending.rematch")}
  </button>`;
}

/** @param {Sitting} sitting */
export function coachButton({ game, line }) {
  if (!game.coach) return nothing;
  return html`<button data-do="coach" @click=${() => navigate(`/game/${game.id}/review?table=${line.id}`)}>
    ${picture("shell/hard")}<span>${t("web.coach.open")}</span>
  </button>`;
}

/**
 * @param {Sitting} sitting
 * @param {Review} review
 */
export function openEnding(sitting, review) {
  const { ending, seats } = sitting.standing;
  if (!ending) return null;
  const { board } = sitting.stage;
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
        <div class="laurels">${pictureRow(ending.verdict.pictures)}</div>
        <p class="why">${words(ending.why)}</p>
        ${ending.scores && seats.length > 1 ? html`<ol class="scores">${scores}</ol>` : nothing}
        ${board.ending?.() ?? nothing}
      </div>
      <footer>
        ${rematchButton(sitting)} ${coachButton(sitting)}
        <button data-do="review" @click=${() => {
          close();
          review.start();
        }}>${icon("watch")} ${t("web.ending.review")}</button>
        <a class="button" data-do="download" download href="/api/tables/${sitting.line.id}/record">
          ${icon("download")} ${t("web.ending.download")}
        </a>
        <a class="button" href="/">${icon("home")} ${t("web.home")}</a>
      </footer>`,
  });
}
