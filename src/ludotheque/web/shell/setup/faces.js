/** Faces to tap for a seat, in set-up and at a table that has one free. */

/** @import { SeatChoice } from "./defaults.js" */
import { oneAtATime } from "../double-tap.js";
import { opponentName, opponentPicture } from "../opponents.js";
import { typed } from "../pages/controls.js";
import { icon, picture } from "../pictures.js";
import { openNewPlayer } from "../players/dialog.js";
import { facePicture, playerName, players } from "../players/store.js";
import { t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";

const NAME_LENGTH = 24;

/**
 * The picture and the name of whoever a choice stands for.
 * @param {SeatChoice} seat
 */
export function faceAndName({ who, name, player }) {
  const known = players().find(({ id }) => id === player);
  if (known) return html`${facePicture(known.face)}<span>${playerName(known)}</span>`;
  if (who === "person") return html`${picture("shell/person")}<span>${name || t("web.setup.someone")}</span>`;
  if (who === "guest") return html`${picture("shell/guest")}<span>${t("web.who.guest")}</span>`;
  return html`${opponentPicture(who)}<span>${opponentName(who)}</span>`;
}

/**
 * @param {SeatChoice} seat
 * @param {(seat: SeatChoice) => unknown} pick
 * @param {SeatChoice} [current] Who has the seat now.
 * @param {unknown} [marks]
 */
export function faceButton(seat, pick, current, marks = nothing) {
  const chosen = seat.who === current?.who && seat.player === current.player;
  return html`<button class="face-button" data-who=${seat.player ? nothing : seat.who} data-player=${seat.player ?? nothing}
    aria-current=${chosen ? "true" : nothing} ?autofocus=${chosen} @click=${oneAtATime(() => pick(seat))}>
    ${faceAndName(seat)}${marks}
  </button>`;
}

/**
 * This device's players, and a button that makes a new one and picks them.
 * @param {(seat: SeatChoice) => unknown} pick
 * @param {{current?: SeatChoice, without?: unknown[], taken?: string[]}} [given] `without` has the ids of players to
 *   leave out, and `taken` the faces that a new one should avoid.
 */
export function playerButtons(pick, { current, without = [], taken } = {}) {
  const seatOf = (/** @type {{id: string}} */ { id }) => ({ who: "person", name: "", player: id });
  const add = async () => {
    const made = await openNewPlayer(taken);
    if (made) await pick(seatOf(made));
  };
  const offered = players().filter(({ id }) => !without.includes(id));
  return html`${offered.map((player) => faceButton(seatOf(player), pick, current))}
    <button class="face-button empty" data-do="new-player" @click=${oneAtATime(add)}>
      ${icon("plus")}<span>${t("web.players.new")}</span>
    </button>`;
}

/**
 * The name of someone who has no player.
 * @param {string} name
 * @param {(name: string) => void} set
 * @param {() => unknown} enter
 */
export function nameField(name, set, enter) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter") return;
    // Or the key would press the button that gets the focus back.
    event.preventDefault();
    enter();
  };
  return html`<label class="name-field">${t("web.setup.name")}
    <input name="name" maxlength=${NAME_LENGTH} .value=${name} @keydown=${onKey}
      @input=${(/** @type {Event} */ event) => set(typed(event))} />
  </label>`;
}
