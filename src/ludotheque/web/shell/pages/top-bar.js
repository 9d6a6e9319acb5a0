/** The bar at the top of every page, the settings dialog, and the error page. */

/** @import { Page, Text } from "../types.js" */
import { reasonOf } from "../api.js";
import { PACES } from "../motion.js";
import { pageUrl } from "../navigation.js";
import { icon, picture } from "../pictures.js";
import { recall, remember } from "../preferences.js";
import { openDialog, redraw, saying, showError } from "../render.js";
import { language, loadLanguage, t } from "../sentences.js";
import { chime, setMuted, speak } from "../sound.js";
import { html, nothing } from "../vendor/lit-html.js";
import { setting, tiles, toggle } from "./controls.js";

export const NAME = "Ludothèque";

const PREFERS_DARK = matchMedia("(prefers-color-scheme: dark)");
PREFERS_DARK.addEventListener("change", applyTheme);

/** Stylesheets read `data-theme`, which is "light" or "dark". */
export function applyTheme() {
  const chosen = recall("theme", "auto");
  document.documentElement.dataset.theme = chosen !== "auto" ? chosen : PREFERS_DARK.matches ? "dark" : "light";
}

/**
 * @param {string | null} title Null on the home page.
 * @param {unknown} [buttons]
 * @param {() => unknown} [settings] The page's own, shown above the usual ones.
 */
export function topBar(title, buttons = nothing, settings = () => nothing) {
  const other = language() === "fr" ? "en" : "fr";
  return html`<header class="top-bar">
    ${
      title === null
        ? picture("shell/logo")
        : html`<a class="round" href=${pageUrl("/")} data-do="home" aria-label=${t("web.home")}>${icon("home")}</a>`
    }
    <h1>${title ?? NAME}</h1>
    ${buttons}
    <button class="round" data-do="language" lang=${other} aria-label=${t("web.settings.other_language")}
      @click=${() => switchLanguage(other)}>${other.toUpperCase()}</button>
    <button class="round" data-do="settings" aria-label=${t("web.settings.title")} @click=${() => openSettings(settings)}>
      ${icon("settings")}
    </button>
  </header>`;
}

/**
 * A page that only says why another cannot be shown.
 * @param {Text} text
 * @returns {Page}
 */
export function noticePage(text) {
  return {
    title: () => NAME,
    render: () => html`${topBar(NAME)}
      <main class="document notice">
        ${saying({ ...text, pictures: ["shell/warning"] })}
        <a class="button primary" href=${pageUrl("/")}>${icon("home")} ${t("web.home")}</a>
      </main>`,
  };
}

/** @param {string} code */
async function switchLanguage(code) {
  remember("language", code);
  await loadLanguage().catch((error) => showError(reasonOf(error)));
  redraw();
}

/** @param {() => unknown} more */
function openSettings(more) {
  /**
   * @param {string} name
   * @param {string[]} values
   * @param {string} usual
   */
  const choice = (name, values, usual) => {
    const label = t(`web.settings.${name}.label`);
    /** @type {[string, string][]} */
    const faces = values.map((value) => [value, t(`web.settings.${name}.${value}`)]);
    const pick = (/** @type {string} */ value) => {
      remember(name, value);
      applyTheme();
    };
    return setting(label, "", tiles(name, label, faces, recall(name, usual), pick));
  };
  /**
   * @param {string} name
   * @param {() => unknown} sample
   */
  const sound = (name, sample) =>
    toggle(name, t(`web.settings.${name}.label`), t(`web.settings.${name}.help`), recall(name, false), (on) => {
      remember(name, on);
      if (on) setMuted(false);
      sample();
    });
  openDialog({
    title: () => t("web.settings.title"),
    body: () => html`<div class="dialog-body">
      ${more()} ${choice("pace", Object.keys(PACES), "normal")} ${choice("theme", ["auto", "light", "dark"], "auto")}
      ${sound("voice", () => speak(t("web.settings.voice.help")))} ${sound("chime", chime)}
    </div>`,
  });
}
