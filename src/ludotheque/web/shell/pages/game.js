/** A game's rules, its coach, and the extra pages that its board supplies. */

/** @import { Kind } from "../printing/buttons.js" */
/** @import { BoardModule, GameEntry, Page } from "../types.js" */
import { Refusal, request } from "../api.js";
import { inUse, referenceInUse } from "../components/storage.js";
import { oneAtATime } from "../double-tap.js";
import { gameEntry, loadBoard } from "../games.js";
import { lessonLink } from "../lessons/links.js";
import { icon, picture } from "../pictures.js";
import { printButtons } from "../printing/buttons.js";
import { puzzlesLink } from "../puzzles/links.js";
import { hasSentence, keysUnder, t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";
import { openSetup } from "./setup.js";
import { NAME, topBar } from "./top-bar.js";

/**
 * @param {string} id
 * @param {string} name
 * @returns {Promise<Page>}
 */
export async function gamePage(id, name) {
  const game = gameEntry(id);
  if (game.coach && name === "analysis")
    return (await import("../coach/analysis.js")).analysisPage(game, await loadBoard(id));
  if (game.coach && name === "review")
    return (await import("../coach/review.js")).reviewPage(game, await loadBoard(id));
  if (game.moments && name === "review")
    return (await import("../coach/moments.js")).momentsPage(game, await loadBoard(id));
  if (game.puzzles && name === "puzzles") return (await import("../puzzles/map.js")).mapPage(game);
  if (game.puzzles && name === "puzzle") return (await import("../puzzles/page.js")).puzzlePage(game);
  const [board, { reference, standIn }, paper] = await Promise.all([
    loadBoard(id),
    referenceInUse(game),
    name === "rules" ? request("GET", `/games/${id}/printouts`) : null,
  ]);
  const { title, render } = gameDocument(id, name, board, reference, standIn);
  return {
    title: () => `${title()} · ${t(`${id}.title`)} · ${NAME}`,
    render: () => html`${topBar(t(`${id}.title`))}
      <main class="document" data-region tabindex="-1">
        <div class="document-heading">
          <h2>${title()}</h2>
          <button class="primary" data-do="play" @click=${oneAtATime(() => openSetup(game))}>
            ${icon("play")} ${t("web.setup.start")}
          </button>
        </div>
        ${paper ? lessonAndPrintLinks(game, paper.printouts) : nothing}
        ${render()}
      </main>`,
  };
}

/**
 * The other ways to take the rules in: by playing, and on paper.
 * @param {GameEntry} game
 * @param {Kind[]} printouts
 */
function lessonAndPrintLinks(game, printouts) {
  return html`<div class="rules-offers">${lessonLink(game.id)}${puzzlesLink(game)}${printButtons(game.id, inUse(game.box), printouts)}</div>`;
}

/**
 * The rules or an extra page, for a page of its own or for a dialog at the table.
 * @param {string} id
 * @param {string} name
 * @param {BoardModule} board
 * @param {unknown} reference
 * @param {boolean} [standIn] Whether the default components are those in use.
 */
export function gameDocument(id, name, board, reference, standIn = true) {
  if (name === "rules")
    return { title: () => t("web.rules.title"), render: () => rules(id, board, reference, standIn) };
  if (!gameEntry(id).pages.includes(name) || !board.pages) throw new Refusal("not_found", { key: "web.no_page" });
  const page = board.pages[name]({ game: id, reference });
  return { title: () => t(`${id}.page.${name}`), render: () => page.render() };
}

/**
 * @param {string} id
 * @param {BoardModule} board
 * @param {unknown} reference
 * @param {boolean} standIn
 */
function rules(id, board, reference, standIn) {
  const sections = new Set(keysUnder(`${id}.rules.`).map((key) => key.split(".")[0]));
  const rulings = keysUnder(`${id}.house.`);
  return html`<div class="rules">
    ${[...sections].map(
      (name) => html`<section>
        ${board.figures?.[name] ? html`<div class="figure" inert>${board.figures[name](reference)}</div>` : nothing}
        <div><h3>${t(`${id}.rules.${name}.title`)}</h3><p>${t(`${id}.rules.${name}.text`)}</p></div>
      </section>`,
    )}
    ${
      rulings.length
        ? html`<aside aria-label=${t("web.rules.house")}>
            <h3>${picture("shell/house")}${t("web.rules.house")}</h3>
            <p>${t("web.rules.house_help")}</p>
            <ul>${rulings.map((name) => html`<li>${t(`${id}.house.${name}`)}</li>`)}</ul>
          </aside>`
        : nothing
    }
    ${
      standIn && hasSentence(`${id}.stand_in`)
        ? html`<aside aria-label=${t("web.rules.stand_in")}>
            <h3>${picture("shell/warning")}${t("web.rules.stand_in")}</h3>
            <p>${t(`${id}.stand_in`)}</p>
          </aside>`
        : nothing
    }
    <p class="credit">${t(`${id}.credit`)}</p>
  </div>`;
}
