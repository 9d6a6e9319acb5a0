/** The lists of games in progress and finished, in the grown-ups' corner, and the words that tell one from another. */

/** @import { ListedTable } from "../types.js" */
import { reasonOf } from "../api.js";
import { oneAtATime } from "../double-tap.js";
import { download } from "../downloads.js";
import { games, listTables } from "../games.js";
import { pageUrl } from "../navigation.js";
import { icon, picture, seatPicture } from "../pictures.js";
import { redraw, showError } from "../render.js";
import { language, seatName, t } from "../sentences.js";
import { leaveTable } from "../table/leaving.js";
import { html, nothing } from "../vendor/lit-html.js";

const AT_FIRST = 3;
const AT_A_TIME = 24;

/** Tables of one kind, a few more at each request. */
class TableList {
  /** @type {ListedTable[]} */
  shown = [];
  more = false;

  /**
   * @param {boolean} finished
   * @param {string | null} player
   */
  constructor(finished, player) {
    this.finished = finished;
    this.player = player;
  }

  /** @param {number} count */
  async fetch(count) {
    const { finished, player } = this;
    const found = await listTables({ finished, ...(player && { player }), start: this.shown.length, count: count + 1 });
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
    const deleteButton = (/** @type {ListedTable} */ table) => html`<button class="round" data-do="delete"
      aria-label=${t("web.tables.delete", { game: titleOf(table) })}
      @click=${oneAtATime(() => this.delete(table).catch(fail))}>${icon("delete")}</button>`;
    if (!this.shown.length) return nothing;
    return html`<section data-list=${kind}>
      <h2>${t(`web.tables.${kind}`)}</h2>
      <ul class="tables">
        ${this.shown.map(
          (table) => html`<li>
            ${tableLink(table)} ${table.finished && !table.damaged ? downloadButton(table) : nothing}
            ${table.elsewhere ? nothing : deleteButton(table)}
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

/**
 * Resolves to what draws both lists.
 * @param {string | null} player Whose tables, or null for all of the visitor's.
 */
export async function tableLists(player) {
  const lists = [new TableList(false, player), new TableList(true, player)];
  await Promise.all(lists.map((list) => list.fetch(AT_FIRST)));
  return () => lists.map((list) => list.render());
}

/** @param {ListedTable} table */
export function titleOf(table) {
  return games.some((game) => game.id === table.game) ? t(`${table.game}.title`) : table.game;
}

/** @param {ListedTable} table */
export function namesOf(table) {
  return table.damaged ? [] : table.seats.map((_, seat) => seatName(seat, table.seats));
}

/**
 * Who won, or whose turn it is.
 * @param {ListedTable} table
 */
export function standing(table) {
  const names = namesOf(table);
  if (table.damaged) return t("web.tables.damaged");
  if (table.outcome?.reason === "abandoned") return t("table.stopped");
  if (table.outcome) {
    const winners = table.outcome.winners.map((seat) => names[seat]);
    if (winners.length) return t("core.ending.wins", { winners, count: winners.length });
    return t(names.length > 1 ? "core.ending.draw" : "core.ending.unsolved");
  }
  const mine = table.to_move.some((seat) => table.seats[seat].mine || table.seats[seat].player);
  return mine ? t("web.turn.yours") : t("web.turn.waiting", { players: table.to_move.map((seat) => names[seat]) });
}

/** @param {ListedTable} table */
function tableLink(table) {
  const when = new Date(table.updated * 1000).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  const scores = table.outcome?.scores;
  return html`<a href=${pageUrl(`/table/${table.id}`)}>
    ${picture(`${table.game}/cover`)}
    <span>
      <b>${titleOf(table)}</b>
      <span>${standing(table)}</span>
      <span class="seated">
        ${namesOf(table).map(
          (name, seat) =>
            html`<span>${seatPicture(table.seats[seat])}${name}${scores ? ` (${scores[seat]})` : ""}</span>`,
        )}
      </span>
      <small>${when}${table.uploaded ? ` · ${t("web.tables.uploaded")}` : ""}</small>
    </span>
  </a>`;
}

/** @param {ListedTable} table */
function downloadButton(table) {
  return html`<button class="round" data-do="download" @click=${oneAtATime(() => download(`/tables/${table.id}/record`))}
    aria-label=${t("web.tables.download", { game: titleOf(table) })}>${icon("download")}</button>`;
}
