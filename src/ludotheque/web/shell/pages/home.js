/** The home page: the tables in progress, the list of games, and the finished tables. */

/** @import { GameEntry, ListedTable, Page } from "../types.js" */
import { reasonOf, request } from "../api.js";
import { oneAtATime } from "../double-tap.js";
import { games, goToTable, listTables } from "../games.js";
import { lessonList, lessonOffer } from "../lessons/links.js";
import { icon, picture } from "../pictures.js";
import { prefaceDialog, redraw, showError } from "../render.js";
import { language, seatName, t, words } from "../sentences.js";
import { leaveTable } from "../table/leaving.js";
import { html, nothing } from "../vendor/lit-html.js";
import { openSetup } from "./setup.js";
import { NAME, topBar } from "./top-bar.js";

const AT_FIRST = 3;
const AT_A_TIME = 24;

/** The visitor's tables of one kind, a few more at each request. */
class Tables {
  /** @type {ListedTable[]} */
  shown = [];
  more = false;

  /** @param {boolean} finished */
  constructor(finished) {
    this.finished = finished;
  }

  /** @param {number} count */
  async fetch(count) {
    const found = await listTables({ finished: this.finished, start: this.shown.length, count: count + 1 });
    this.more = found.length > count;
    this.shown.push(...found.slice(0, count));
    redraw();
  }

  /** @param {ListedTable} table */
  async delete(table) {
    if (!(await leaveTable(table.id, { game: titleOf(table), names: namesOf(table), shared: table.shared }))) return;
    this.shown = this.shown.filter((other) => other !== table);
    await this.fetch(this.more ? 1 : 0);
  }

  render() {
    const kind = this.finished ? "finished" : "playing";
    const fail = (/** @type {unknown} */ error) => showError(reasonOf(error));
    if (!this.shown.length) return nothing;
    return html`<section data-list=${kind}>
      <h2>${t(`web.tables.${kind}`)}</h2>
      <ul class="tables">
        ${this.shown.map(
          (table) => html`<li>
            ${tableLink(table)}
            <button class="round" data-do="delete" aria-label=${t("web.tables.delete", { game: titleOf(table) })}
              @click=${oneAtATime(() => this.delete(table).catch(fail))}>${icon("delete")}</button>
          </li>`,
        )}
      </ul>
      ${
        this.more
          ? html`<button data-do="more" @click=${oneAtATime(() => this.fetch(AT_A_TIME).catch(fail))}>${t("web.tables.more")}</button>`
          : nothing
      }
    </section>`;
  }
}

/** @returns {Promise<Page>} */
export async function homePage() {
  const [playing, finished] = [new Tables(false), new Tables(true)];
  await Promise.all([playing.fetch(AT_FIRST), finished.fetch(AT_FIRST)]);
  return {
    title: () => NAME,
    render: () => html`${topBar(null)}
      <main class="home">
        ${playing.render()}
        <section>
          <h2>${t("web.shelf.title")}</h2>
          <ul class="game-list">${games.map(gameTile)}</ul>
        </section>
        ${lessonList()} ${finished.render()}
        <label class="button upload">
          ${icon("upload")} ${t("web.tables.load")}
          <input type="file" class="unseen" accept=".json,application/json" @change=${loadRecord} />
        </label>
      </main>`,
  };
}

/** @param {GameEntry} game */
async function openGame(game) {
  await openSetup(game);
  prefaceDialog(() => lessonOffer(game.id));
}

/** @param {GameEntry} game */
function gameTile(game) {
  const [least, most] = [game.players[0], game.players[game.players.length - 1]];
  const players = least === most ? t("web.shelf.players", { count: most }) : t("web.shelf.range", { least, most });
  return html`<li>
    <button class="box" data-game=${game.id} @click=${oneAtATime(() => openGame(game))}>
      ${picture(`${game.id}/cover`)}
      <b>${t(`${game.id}.title`)}</b>
      <span class="tagline">${t(`${game.id}.tagline`)}</span>
      <span class="facts">
        <span>${icon("people")}${players}</span>
        <span>${icon("age")}${t("web.shelf.age", { age: game.age })}</span>
        <span>${icon("clock")}${t("web.shelf.minutes", { minutes: game.minutes })}</span>
      </span>
    </button>
  </li>`;
}

/** @param {ListedTable} table */
function titleOf(table) {
  return games.some((game) => game.id === table.game) ? t(`${table.game}.title`) : table.game;
}

/** @param {ListedTable} table */
function namesOf(table) {
  return table.damaged ? [] : table.seats.map((_, seat) => seatName(seat, table.seats));
}

/** @param {ListedTable} table */
function tableLink(table) {
  const when = new Date(table.updated * 1000).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  const names = namesOf(table);
  return html`<a href="/table/${table.id}">
    ${picture(`${table.game}/cover`)}
    <span>
      <b>${titleOf(table)}</b>
      <span>${table.damaged ? t("web.tables.damaged") : progressText(table, names)}</span>
      <small>${[words(names), when].filter(Boolean).join(" · ")}</small>
    </span>
  </a>`;
}

/**
 * @param {ListedTable} table
 * @param {string[]} names
 */
function progressText(table, names) {
  if (table.outcome) {
    const winners = table.outcome.winners.map((seat) => names[seat]);
    if (winners.length) return t("core.ending.wins", { winners, count: winners.length });
    return t(names.length > 1 ? "core.ending.draw" : "core.ending.unsolved");
  }
  const mine = table.to_move.some((seat) => table.seats[seat].mine);
  return mine ? t("web.turn.yours") : t("web.turn.waiting", { players: table.to_move.map((seat) => names[seat]) });
}

/** @param {Event} event */
async function loadRecord(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const file = input.files?.[0];
  if (file) await goToTable(request("POST", "/records", file));
  input.value = "";
}
