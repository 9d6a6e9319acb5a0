/** The daily puzzle, and personal bests, which are worked out from the player's own tables. */

/** @import { ListedTable, Table } from "../../../shell/kit.js" */
import {
  belongsTo,
  html,
  icon,
  language,
  listTables,
  nothing,
  oneAtATime,
  pageUrl,
  picture,
  redraw,
  startTable,
  t,
} from "../../../shell/kit.js";

const MODES = ["rows", "columns", "both"];
const AT_A_TIME = 200;
const WHOLE = "6x10";
const LISTED_GRIDS = 3;

/** The tables at which a player plays the Ark. They are fetched once, and the page is drawn again when they come. */
export class PersonalBests {
  /** @type {ListedTable[] | null} */
  tables = null;
  failed = false;

  /** @param {string | null} [player] By default, the one who is chosen. */
  constructor(player) {
    this.#fetch(player)
      .catch(() => {
        this.failed = true;
      })
      .then(redraw);
  }

  /** @param {string | null} [player] */
  async #fetch(player) {
    const all = [];
    for (let more = true; more; ) {
      const found = await listTables({ game: "ark", start: all.length, count: AT_A_TIME });
      all.push(...found);
      more = found.length === AT_A_TIME;
    }
    this.tables = all
      .filter((table) => !table.damaged && !table.custom && !table.uploaded && table.seats[0].mine)
      .filter((table) => belongsTo(table, player));
  }

  /** @param {string} grid As `gridOf` names it. */
  on(grid) {
    return (this.tables ?? []).filter((table) => gridOf(table) === grid);
  }

  /**
   * The whole Arks.
   * @param {string} mode
   */
  played(mode) {
    return (this.tables ?? []).filter(({ options }) => options.mode === mode && (options.size ?? WHOLE) === WHOLE);
  }
}

/**
 * A name that tables share if they start from the same grid, under the same rule. A shuffle belongs to one table.
 * @param {{id?: string, options: Record<string, any>}} table
 */
function gridOf({ id = "", options: { mode, size = WHOLE, puzzle } }) {
  return puzzle ? `${mode} ${size} ${puzzle}` : id;
}

/** @param {ListedTable} table */
const solved = (table) => table.outcome?.reason === "peace";

/**
 * The fewest swaps in which one of these was solved, or infinity.
 * @param {ListedTable[]} tables
 */
const fewest = (tables) => Math.min(...tables.filter(solved).map((table) => table.plies));

/** @param {ListedTable[]} tables */
const bestOf = (tables) => fewest(tables.filter((table) => !table.hints));

/** @param {number} count */
const swaps = (count) => t("ark.swaps", { count });

/** @param {Date} day */
function puzzleOf(day) {
  return day.getFullYear() * 10000 + (day.getMonth() + 1) * 100 + day.getDate();
}

/**
 * How a solved table compares with the player's others on the same grid, for the end screen.
 * @param {Table} table
 * @param {PersonalBests} bests
 */
export function comparison(table, bests) {
  const played = bests.on(gridOf(table));
  const own = played.find(({ id }) => id === table.id);
  const before = bestOf(played.filter((other) => other !== own));
  const lines = [];
  if (own && solved(own)) {
    if (own.hints) lines.push(["shell/hint", t("ark.bests.hinted", { count: own.hints })]);
    if (table.options.puzzle && bestOf([own]) < before) lines.push(["shell/star", t("ark.bests.new")]);
    else if (before < Infinity) lines.push(["shell/trophy", t("ark.bests.to_beat", { swaps: swaps(before) })]);
  }
  return html`<div class="ark-result">
    ${lines.map(([name, line]) => html`<p>${picture(name)} ${line}</p>`)}
    <a href=${pageUrl("/game/ark/daily")}>${picture("ark/calendar")} ${t("ark.page.daily")}</a>
  </div>`;
}

/**
 * @param {PersonalBests} bests
 * @param {string} mode
 * @param {number} puzzle
 */
function today(bests, mode, puzzle) {
  const played = bests.on(gridOf({ options: { mode, puzzle } }));
  const [unaided, aided] = [bestOf(played), fewest(played)];
  const begun = played.find((table) => !table.finished);
  const done = aided < Infinity;
  const result =
    unaided < Infinity
      ? t("ark.daily.solved", { swaps: swaps(unaided) })
      : t("ark.daily.helped", { swaps: swaps(aided) });
  const start = () => startTable("ark", { options: { mode, puzzle } });
  return html`<p class="result">${done ? html`${picture("shell/star")} ${result}` : t("ark.daily.waiting")}</p>
    ${
      begun
        ? html`<a class="button primary" data-do="resume" href=${pageUrl(`/table/${begun.id}`)}>${icon("play")} ${t("ark.daily.resume")}</a>`
        : html`<button class=${done ? "" : "primary"} data-do="daily" @click=${oneAtATime(start)}>
            ${icon(done ? "again" : "play")} ${t(done ? "ark.daily.again" : "ark.daily.play")}
          </button>`
    }`;
}

/**
 * The grids that were solved in the fewest swaps, each with its own best.
 * @param {ListedTable[]} played
 */
function quickestGrids(played) {
  const unaided = played.filter((table) => bestOf([table]) < Infinity).sort((a, b) => a.plies - b.plies);
  const bests = unaided.filter((table) => unaided.find((other) => gridOf(other) === gridOf(table)) === table);
  /** @param {ListedTable} table */
  const line = ({ id, options, plies, updated }) => {
    const values = {
      number: options.puzzle,
      date: new Date(updated * 1000).toLocaleDateString(language()),
      swaps: swaps(plies),
    };
    return html`<a href=${pageUrl(`/table/${id}`)}>${t(options.puzzle ? "ark.bests.numbered" : "ark.bests.shuffled", values)}</a>`;
  };
  return bests.length ? html`<p class="grids">${bests.slice(0, LISTED_GRIDS).map(line)}</p>` : nothing;
}

/**
 * @param {PersonalBests} bests
 * @param {string} mode
 * @param {number} puzzle
 */
function record(bests, mode, puzzle) {
  const played = bests.played(mode);
  const best = bestOf(bests.on(gridOf({ options: { mode, puzzle } })));
  return html`<p class="best">
    ${picture("shell/trophy")}
    <span>
      <b>${best < Infinity ? t("ark.bests.best", { swaps: swaps(best) }) : t("ark.bests.none")}</b>
      <small>${t("ark.bests.solved", { count: played.filter(solved).length })}</small>
    </span>
  </p>
  ${quickestGrids(played)}`;
}

export function daily() {
  const bests = new PersonalBests();
  return {
    render() {
      const day = new Date();
      const date = day.toLocaleDateString(language(), { dateStyle: "full" });
      return html`<div class="ark-daily">
        <p class="date">${picture("ark/calendar")}<span><b>${date}</b>${t("ark.daily.help")}</span></p>
        ${bests.failed ? html`<p role="alert">${t("ark.bests.failed")}</p>` : nothing}
        <ul>
          ${MODES.map(
            (mode) => html`<li data-mode=${mode}>
              <h3>
                ${picture(`ark/mode-${mode}`)}
                <span><small>${t(`ark.daily.level.${mode === "both" ? 2 : 1}`)}</small>${t(`ark.option.mode.${mode}`)}</span>
              </h3>
              ${today(bests, mode, puzzleOf(day))} ${bests.tables ? record(bests, mode, puzzleOf(day)) : nothing}
            </li>`,
          )}
        </ul>
        <p class="small-print">${t("ark.bests.help")}</p>
      </div>`;
    },
  };
}
