/** The buttons that download a game's rule sheet and its cards as PDFs, and the choice of paper. */

import { reasonOf, requestFile } from "../api.js";
import { saveFile } from "../downloads.js";
import { hasFeature } from "../features.js";
import { tiles } from "../pages/controls.js";
import { icon, useStyles } from "../pictures.js";
import { recall, remember } from "../preferences.js";
import { redraw, showError } from "../render.js";
import { language, t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";

useStyles(new URL("buttons.css", import.meta.url));

/** @typedef {"rules" | "cards" | "puzzles"} Kind */

const PAPERS = ["a4", "letter"];
const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE)\b/i;

/** @type {Set<Kind>} */
const making = new Set();

/**
 * @param {string} gameId
 * @param {Record<string, unknown>} components The contents of the options that are not the defaults.
 * @param {Kind[]} [kinds]
 * @param {number} [level] Of a sheet of puzzles, or 0 for all.
 */
export function printButtons(gameId, components, kinds = ["cards"], level = 0) {
  if (!kinds.length || (Object.keys(components).length && !hasFeature("own_pdfs"))) return nothing;
  const papers = PAPERS.map((name) => /** @type {[string, string]} */ ([name, t(`printing.paper.${name}`)]));
  return html`<div class="print-buttons" role="group" aria-label=${t("printing.title")}>
    ${kinds.map(
      (kind) => html`<button type="button" data-do="print-${kind}" aria-disabled=${making.has(kind)}
        @click=${() => download(gameId, kind, components, level)}>
        ${icon(making.has(kind) ? "clock" : "download")} ${t(`printing.${kind}`)}
      </button>`,
    )}
    ${tiles(`paper-${kinds.join("-")}`, t("printing.paper.label"), papers, paper(), (name) => remember("paper", name))}
    <span role="status">${kinds.some((kind) => making.has(kind)) ? t("printing.making") : ""}</span>
  </div>`;
}

function paper() {
  const chosen = recall("paper", LETTER_REGIONS.test(navigator.language) ? "letter" : "a4");
  return PAPERS.includes(chosen) ? chosen : "a4";
}

/**
 * @param {string} gameId
 * @param {Kind} kind
 * @param {Record<string, unknown>} components
 * @param {number} level
 */
async function download(gameId, kind, components, level) {
  if (making.has(kind)) return;
  making.add(kind);
  redraw();
  const name = `${gameId}-${t(`printing.file.${kind}`)}${level ? `-${level}` : ""}-${paper()}.pdf`;
  try {
    const path = `/games/${gameId}/${kind}.pdf?paper=${paper()}&language=${language()}${level ? `&level=${level}` : ""}`;
    const own = Object.keys(components).length > 0;
    saveFile(name, await (own ? requestFile("POST", path, { options: components }) : requestFile("GET", path)));
  } catch (error) {
    showError(reasonOf(error));
  } finally {
    making.delete(kind);
    redraw();
  }
}
