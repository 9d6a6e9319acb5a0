/** The home page: who is playing, their games to resume, and the games' covers with their lessons and progress. */

/** @import { GameEntry, ListedTable, Page } from "../types.js" */
/** @import { Progress } from "../players/progress.js" */
import { reasonOf } from "../api.js";
import { oneAtATime } from "../double-tap.js";
import { edition } from "../edition.js";
import { games, listTables } from "../games.js";
import { lessonBadge, lessonOffer } from "../lessons/links.js";
import { navigate, pageUrl } from "../navigation.js";
import { icon, picture, seatPicture } from "../pictures.js";
import { openNewPlayer } from "../players/dialog.js";
import { loadProgress, progressBadges } from "../players/progress.js";
import { belongsTo, choosePlayer, currentPlayer, facePicture, playerName, players } from "../players/store.js";
import { dailyLink, puzzlesBadge } from "../puzzles/links.js";
import { prefaceDialog, showError } from "../render.js";
import { listRooms, recentRoom, roomsButton } from "../rooms/home.js";
import { t, words } from "../sentences.js";
import { speak } from "../sound.js";
import { html, nothing } from "../vendor/lit-html.js";
import { BoardPreview } from "./board-preview.js";
import { openSetup, playerRange } from "./setup.js";
import { namesOf, standing, titleOf } from "./table-list.js";
import { NAME, topBar } from "./top-bar.js";

const MOST_TO_RESUME = 4;
const MOST_SEARCHED = 24;

/** @returns {Promise<Page>} */
export async function homePage() {
  const player = currentPlayer();
  const [tables, progress, rooms] = await Promise.all([
    tablesToResume(),
    player && loadProgress(player.id),
    listRooms(),
  ]);
  const preview = tables.length ? new BoardPreview(tables[0]) : null;
  return {
    title: () => NAME,
    enter: () => preview?.load(),
    leave: () => preview?.stop(),
    render: () => html`${topBar(null, roomsButton(rooms))}
      <main class="home">
        ${edition.homeNotice()} ${recentRoom(rooms)}
        <div class="welcome-row">${whoIsPlaying()} ${preview ? resumeList(tables, preview) : nothing}</div>
        <section>
          <div class="shelf-heading"><h2>${t("web.shelf.title")}</h2>${dailyLink()}</div>
          <ul class="game-list">${games.map((game) => gameTile(game, progress))}</ul>
        </section>
        <a class="button corner-link" data-do="corner" href=${pageUrl("/grown-ups")}>${icon("people")} ${t("web.corner.title")}</a>
      </main>`,
  };
}

async function tablesToResume() {
  const player = currentPlayer()?.id;
  const [own, recent] = await Promise.all([
    player ? listTables({ finished: false, player, count: MOST_TO_RESUME }) : [],
    listTables({ finished: false, count: MOST_SEARCHED }),
  ]);
  // A player's own may be older than all the recent ones, which also hold those played without a player.
  return [...recent, ...own.filter((table) => !recent.some(({ id }) => id === table.id))]
    .filter((table) => !table.damaged && games.some((game) => game.id === table.game) && belongsTo(table))
    .slice(0, MOST_TO_RESUME);
}

/** @param {string | null} id */
async function switchTo(id) {
  await choosePlayer(id).catch((error) => showError(reasonOf(error)));
  await navigate("/");
  const player = currentPlayer();
  if (player) speak(greeting());
  document.querySelector(/** @type {"button"} */ (".who-plays [aria-pressed=true]"))?.focus();
}

async function addPlayer() {
  const player = await openNewPlayer();
  if (player) await switchTo(player.id);
}

function greeting() {
  const player = currentPlayer();
  return player ? t("web.players.hello", { name: playerName(player) }) : t("web.players.who");
}

function whoIsPlaying() {
  /**
   * @param {string | null} id
   * @param {unknown} face
   * @param {string} name
   */
  const choice = (id, face, name) => html`<li>
    <button class="bare" data-player=${id ?? ""} aria-pressed=${id === (currentPlayer()?.id ?? null)}
      @click=${oneAtATime(() => switchTo(id))}><span class="portrait">${face}</span><span>${name}</span></button>
  </li>`;
  const first = !players().length;
  return html`<section class="who-plays">
    <h2>${greeting()}</h2>
    <ul>
      ${players().map((player) => choice(player.id, facePicture(player.face), playerName(player)))}
      ${first ? nothing : choice(null, picture("shell/person"), t("web.players.nobody"))}
      <li>
        <button class="bare ${first ? "first" : ""}" data-do="new-player" @click=${addPlayer}>
          <span class="portrait">${first ? ["fox", "panda", "frog"].map(facePicture) : nothing}${icon("plus")}</span>
          <span>${t(first ? "web.players.first" : "web.players.new")}</span>
        </button>
      </li>
    </ul>
  </section>`;
}

/**
 * @param {ListedTable[]} tables
 * @param {BoardPreview} preview Of the first.
 */
function resumeList([latest, ...others], preview) {
  const label = (/** @type {ListedTable} */ table) =>
    t("web.tables.resume_named", { game: titleOf(table), names: namesOf(table) });
  return html`<section class="resume" data-list="playing" aria-label=${t("web.tables.playing")}>
    <ul>
      <li class="latest">
        ${preview.render()}
        <div>
          <b>${titleOf(latest)}</b>
          <span class="pictures" role="img" aria-label=${words(namesOf(latest))}>${latest.seats.map((seat) => seatPicture(seat))}</span>
          <span class="standing">${standing(latest)}</span>
          <a class="button primary" data-do="resume" href=${pageUrl(`/table/${latest.id}`)}>${icon("play")} ${t("web.tables.resume")}</a>
        </div>
      </li>
      ${others.map(
        (table) => html`<li class="earlier">
          <a href=${pageUrl(`/table/${table.id}`)} aria-label=${label(table)} title=${label(table)}>
            ${picture(`${table.game}/cover`)}${icon("play")}
          </a>
        </li>`,
      )}
    </ul>
  </section>`;
}

/** @param {GameEntry} game */
async function openGame(game) {
  await openSetup(game);
  prefaceDialog(() => lessonOffer(game.id));
}

/**
 * @param {GameEntry} game
 * @param {Progress | null} progress
 */
function gameTile(game, progress) {
  return html`<li>
    <button class="box" data-game=${game.id} @click=${oneAtATime(() => openGame(game))}>
      ${picture(`${game.id}/cover`)}
      <b>${t(`${game.id}.title`)}</b>
      <span class="tagline">${t(`${game.id}.tagline`)}</span>
      ${progress ? progressBadges(game, progress[game.id]) : nothing}
      <span class="facts">
        <span>${icon("people")}${playerRange(game)}</span>
        <span>${icon("age")}${t("web.shelf.age", { age: game.age })}</span>
        <span>${icon("clock")}${t("web.shelf.minutes", { minutes: game.minutes })}</span>
      </span>
    </button>
    ${lessonBadge(game.id)} ${puzzlesBadge(game)}
  </li>`;
}
