/** The grown-ups' corner: looking after the players, the lists of games, and files. */

/** @import { Page, Player } from "../types.js" */
import { reasonOf, request } from "../api.js";
import { loadCollection, saveCollection } from "../collection/backup.js";
import { oneAtATime } from "../double-tap.js";
import { download } from "../downloads.js";
import { edition } from "../edition.js";
import { hasFeature } from "../features.js";
import { goToTable } from "../games.js";
import { navigate, pageUrl } from "../navigation.js";
import { icon } from "../pictures.js";
import { openNewPlayer, openRename } from "../players/dialog.js";
import { deletePlayer, facePicture, importPlayer, joinPlayer, playerName, players } from "../players/store.js";
import { puzzleSheets } from "../puzzles/grown-ups.js";
import { confirm, openDialog, redraw, showError } from "../render.js";
import { t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";
import { typed } from "./controls.js";
import { tableLists } from "./table-list.js";
import { NAME, topBar } from "./top-bar.js";

/** @returns {Promise<Page>} */
export async function grownUpsPage() {
  const [lists, sheets] = await Promise.all([tableLists(null), puzzleSheets()]);
  const enterCode = () =>
    html`<button data-do="enter-code" @click=${openCodeEntry}>${icon("device")} ${t("web.corner.enter_code")}</button>`;
  return {
    title: () => `${t("web.corner.title")} · ${NAME}`,
    render: () => html`${topBar(t("web.corner.title"))}
      <main class="corner">
        <section>
          <h2>${t("web.corner.players")}</h2>
          <ul class="cards">${players().map(playerCard)}</ul>
          <div class="links">
            <button data-do="new-player" @click=${() => openNewPlayer().then(redraw)}>
              ${icon("plus")} ${t("web.players.new")}
            </button>
            ${hasFeature("player_codes") ? enterCode() : nothing}
            ${fileButton("player", t("web.corner.import"), (file) => importPlayer(file).then(redraw))}
          </div>
        </section>
        ${lists()} ${sheets()}
        <section>
          <h2>${t("web.corner.files")}</h2>
          <p class="corner-help">${t("web.collection.help")} ${hasFeature("rooms") ? t("web.collection.stays") : nothing}</p>
          <div class="links">
            <button data-do="save-collection" @click=${oneAtATime(saveCollection)}>
              ${icon("download")} ${t("web.collection.save")}
            </button>
            ${fileButton("collection", t("web.collection.load"), loadCollection)}
            ${fileButton("record", t("web.tables.load"), (file) => goToTable(request("POST", "/records", file)))}
          </div>
        </section>
        ${edition.cornerNotices()}
      </main>`,
  };
}

/** @param {unknown} error */
function fail(error) {
  showError(reasonOf(error));
}

/** @param {Player} player */
function playerCard(player) {
  const code = html`<button data-do="code" @click=${oneAtATime(() => showCode(player).catch(fail))}>
    ${icon("device")} ${t("web.corner.code")}
  </button>`;
  return html`<li data-player=${player.id}>
    <div class="player-heading">
      ${facePicture(player.face)}
      <h3>${playerName(player)}</h3>
      <a class="button" data-do="progress" href=${pageUrl(`/grown-ups/${player.id}`)}>${icon("trophy")} ${t("web.progress.title")}</a>
    </div>
    <div class="player-actions">
      <button data-do="rename" @click=${() => openRename(player)}>${icon("settings")} ${t("web.players.rename")}</button>
      ${hasFeature("player_codes") ? code : nothing}
      <button data-do="export" @click=${oneAtATime(() => download(`/players/${player.id}/export`))}>
        ${icon("download")} ${t("web.corner.export")}
      </button>
      <button data-do="delete-player" @click=${oneAtATime(() => askToDelete(player).catch(fail))}>
        ${icon("delete")} ${t("web.delete")}
      </button>
    </div>
  </li>`;
}

/** @param {Player} player */
async function askToDelete(player) {
  const pictures = [`shell/face-${player.face}`, "shell/warning"];
  const question = { key: "web.corner.delete_question", values: { name: playerName(player) }, pictures };
  if (!(await confirm(question, t("web.delete")))) return;
  await deletePlayer(player.id);
  await navigate("/grown-ups");
}

/** @param {Player} player */
async function showCode(player) {
  const { code, minutes } = await request("POST", `/players/${player.id}/code`);
  openDialog({
    title: () => playerName(player),
    body: () => html`<div class="dialog-body">
      <p class="player-code">${code}</p>
      <p>${t("web.corner.code_help", { minutes })}</p>
    </div>`,
  });
}

function openCodeEntry() {
  let code = "";
  const join = async () => {
    await joinPlayer(code.trim());
    close();
    redraw();
  };
  const { close } = openDialog({
    title: () => t("web.corner.enter_code"),
    body: () => html`<form class="dialog-body" @submit=${(/** @type {Event} */ event) => event.preventDefault()}>
      <label class="text-field">
        ${t("web.corner.enter_help")}
        <input name="code" autofocus autocomplete="off" autocapitalize="characters" spellcheck="false" maxlength="40"
          @input=${(/** @type {Event} */ event) => {
            code = typed(event);
          }} />
      </label>
      <button class="primary" data-do="join" @click=${oneAtATime(() => join().catch(fail))}>
        ${icon("check")} ${t("web.corner.join")}
      </button>
    </form>`,
  });
}

/**
 * @param {string} name
 * @param {string} label
 * @param {(file: File) => Promise<unknown>} open
 */
function fileButton(name, label, open) {
  const chosen = async (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    if (file) await open(file).catch(fail);
    input.value = "";
  };
  return html`<label class="button upload">
    ${icon("upload")} ${label}
    <input type="file" name=${name} class="unseen" accept=".json,application/json" @change=${chosen} />
  </label>`;
}
