/** The dialog that a seat's face opens in set-up: who takes the seat, and whether it goes first or is removed. */

import { hasFeature } from "../features.js";
/** @import { GameProgress } from "../protocol.js" */
/** @import { GameEntry } from "../types.js" */
/** @import { Choices } from "./choices.js" */
/** @import { SeatChoice } from "./defaults.js" */
import { icon, picture } from "../pictures.js";
import { openDialog, redraw } from "../render.js";
import { t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";
import { faceButton, nameField, playerButtons } from "./faces.js";

/**
 * @param {Choices} choices
 * @param {number} index
 * @param {GameProgress | null} progress Of the player whose ladder is shown.
 * @param {(pick: (seat: SeatChoice) => void) => unknown} [people] Buttons in place of this device's players.
 * @returns {Promise<unknown>} Settles when the dialog closes.
 */
export function openSeatPicker(choices, index, progress, people) {
  // The choices change before the dialog has gone.
  const [current, alone] = [choices.seats[index], choices.seats.length === 1];
  const someone = current.who === "person" && !current.player ? current : { who: "person", name: "" };
  const [canGoFirst, canRemove] = [index !== choices.firstSeat, choices.allows(-1)];
  const rename = (/** @type {string} */ name) => {
    someone.name = name;
  };
  return openDialog({
    title: () => (alone ? t("web.setup.who") : t("web.setup.seat", { number: index + 1 })),
    kind: "seat-picker",
    body: (close) => {
      const finish = (/** @type {() => void} */ change) => {
        change();
        close();
        redraw();
      };
      const pick = (/** @type {SeatChoice} */ seat) => finish(() => choices.sit(index, seat));
      const first = html`<button data-do="first" @click=${() => finish(() => choices.goFirst(index))}>
        ${icon("first")} ${t("web.setup.go_first")}
      </button>`;
      const remove = html`<button data-do="remove-seat" @click=${() => finish(() => choices.removeSeat(index))}>
        ${icon("minus")} ${t("web.setup.remove_seat")}
      </button>`;
      const own = html`${playerButtons(pick, { current })} ${faceButton(someone, pick, current)}
        ${alone || !hasFeature("invitations") ? nothing : faceButton({ who: "guest", name: "" }, pick, current, html`<b class="unseen">${t("web.setup.guest")}</b>`)}`;
      return html`<div class="dialog-body">
          <div class="face-buttons">${people ? people(pick) : own}</div>
          ${someone === current ? nameField(someone.name, rename, close) : nothing}
          ${alone ? nothing : ladder(choices.game, progress, current, pick)}
        </div>
        ${canGoFirst || canRemove ? html`<footer>${canGoFirst ? first : nothing}${canRemove ? remove : nothing}</footer>` : nothing}`;
    },
  }).answer;
}

/**
 * The opponents from the weakest, and then the operator's own bots.
 * @param {GameEntry} game
 * @param {GameProgress | null} progress
 * @param {SeatChoice} current
 * @param {(seat: SeatChoice) => void} pick
 */
function ladder(game, progress, current, pick) {
  const levels = game.choices ? game.ladder : ["easy"];
  const own = game.choices ? game.own_bots : [];
  /**
   * @param {string} level
   * @param {number} index
   */
  const rung = (level, index) => {
    const marks = html`
      ${game.choices ? strength(index + 1, levels.length) : nothing}
      ${progress?.beaten.includes(level) ? html`<i class="beaten">${picture("shell/trophy", t("web.setup.beaten"))}</i>` : nothing}
      ${progress?.next === level ? html`<i class="suggested">${picture("shell/point", t("web.setup.suggested"))}</i>` : nothing}`;
    return faceButton({ who: level, name: "" }, pick, current, marks);
  };
  return html`<h3>${t(game.choices ? "web.setup.ladder" : "web.who.bot")}</h3>
    <div class="face-buttons ladder">${levels.map(rung)} ${own.map((who) => faceButton({ who, name: "" }, pick, current))}</div>`;
}

/**
 * A bar that grows along the ladder.
 * @param {number} rung
 * @param {number} rungs
 */
function strength(rung, rungs) {
  return html`<svg class="strength" viewBox="0 0 ${rungs} 1" preserveAspectRatio="none" aria-hidden="true">
    <rect width=${rung} height="1" />
  </svg>`;
}
