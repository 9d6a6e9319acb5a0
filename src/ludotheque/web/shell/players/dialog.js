/** The dialogs in which a player is made, and renamed. */

/** @import { Player } from "../types.js" */
import { reasonOf } from "../api.js";
import { oneAtATime } from "../double-tap.js";
import { tiles, typed } from "../pages/controls.js";
import { icon } from "../pictures.js";
import { recall } from "../preferences.js";
import { openDialog, redraw, showError } from "../render.js";
import { t } from "../sentences.js";
import { speak } from "../sound.js";
import { html } from "../vendor/lit-html.js";
import { changePlayer, createPlayer, FACES, facePicture, isFirstPlayer, playerName, players } from "./store.js";

const NAME_LENGTH = 24;

/**
 * One tap on a face makes the player. The faces of the device's other players are kept for them while any is free.
 * @param {string[]} [taken] Other faces to keep, such as those in a room.
 * @returns {Promise<Player | null>} Null if the dialog was dismissed.
 */
export async function openNewPlayer(taken = []) {
  const draft = { name: isFirstPlayer() ? recall("name", "") : "" };
  const free = FACES.filter((face) => !taken.includes(face) && !players().some((player) => player.face === face));
  /** @type {Promise<Player | null> | null} */
  let making = null;
  /** @param {string} face */
  const make = async (face) => {
    making ??= createPlayer(draft.name.trim(), face).catch((error) => {
      making = null;
      showError(reasonOf(error));
      return null;
    });
    if (await making) close();
  };
  speak(t("web.players.pick"));
  const { answer, close } = openDialog({
    title: () => t("web.players.pick"),
    kind: "new-player",
    body: () => html`<div class="dialog-body">
      ${nameField(draft)}
      <div class="face-choices">
        ${FACES.map(
          (face) => html`<button data-face=${face} aria-label=${playerName({ name: "", face })}
            ?disabled=${free.length > 0 && !free.includes(face)} @click=${oneAtATime(() => make(face))}>
            ${facePicture(face)}
          </button>`,
        )}
      </div>
    </div>`,
  });
  await answer;
  return making;
}

/** @param {Player} player */
export function openRename({ id, name, face }) {
  const draft = { name, face };
  /** @type {[string, unknown][]} */
  const faces = FACES.map((face) => [
    face,
    html`${facePicture(face)}<span class="unseen">${playerName({ name: "", face })}</span>`,
  ]);
  const save = async () => {
    try {
      await changePlayer(id, { ...draft, name: draft.name.trim() });
      close();
      redraw();
    } catch (error) {
      showError(reasonOf(error));
    }
  };
  const { close } = openDialog({
    title: () => t("web.players.rename"),
    kind: "rename",
    body: () => html`<div class="dialog-body">
        ${nameField(draft)}
        ${tiles("face", t("web.players.pick"), faces, draft.face, (face) => Object.assign(draft, { face }))}
      </div>
      <footer>
        <button class="primary" data-do="save" @click=${oneAtATime(save)}>${icon("check")} ${t("web.players.save")}</button>
      </footer>`,
  });
}

/** @param {{name: string}} draft */
function nameField(draft) {
  return html`<label class="text-field">
    ${t("web.players.name")}
    <input name="name" autocomplete="off" maxlength=${NAME_LENGTH} .value=${draft.name}
      @input=${(/** @type {Event} */ event) => Object.assign(draft, { name: typed(event) })} />
  </label>`;
}
