/** Rendering the current page, and the dialogs above it. */

import { edition } from "./edition.js";
/** @import { Page, Text } from "./types.js" */
import { keepingFocus } from "./keyboard.js";
import { icon, pictureRow } from "./pictures.js";
import { t, words } from "./sentences.js";
import { speak } from "./sound.js";
import { withSymbols } from "./symbols.js";
import { html, keyed, nothing, render } from "./vendor/lit-html.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
/** @type {Page | null} */
let page = null;
/** @type {Map<HTMLDialogElement, () => unknown>} */
const dialogs = new Map();
/** @type {WeakMap<HTMLDialogElement, () => unknown>} */
const prefaces = new WeakMap();

/** Draws everything again, at once. */
export function redraw() {
  keepingFocus(() => {
    if (page) {
      document.title = page.title();
      render(keyed(page, page.render()), root);
    }
    for (const [element, draw] of dialogs) render(draw(), element);
    edition.onRedraw();
  });
}

/** @param {Page} next */
export function showPage(next) {
  page?.leave?.();
  closeDialogs();
  page = next;
  redraw();
  window.scrollTo(0, 0);
  next.enter?.();
}

/** @param {Page} next The page that is shown, with newer contents. The focus, scrolling and dialogs stay. */
export function refreshPage(next) {
  if (!page) return;
  page.leave?.();
  Object.assign(page, next);
  redraw();
  next.enter?.();
}

export function closeDialogs() {
  for (const element of dialogs.keys()) element.close();
}

/**
 * Opens a dialog, which is drawn again with the page.
 * @param {object} parts
 * @param {() => string} parts.title
 * @param {(close: (answer?: string) => void) => unknown} parts.body
 * @param {string} [parts.kind] A class for the dialog.
 * @returns {{answer: Promise<string>, close: () => void}} The answer is empty if the dialog was dismissed.
 */
export function openDialog({ title, body, kind = "" }) {
  const element = Object.assign(document.createElement("dialog"), { className: kind });
  const close = (answer = "") => element.close(answer);
  dialogs.set(element, () => {
    element.setAttribute("aria-label", title());
    return html`
      <header>
        <h2>${title()}</h2>
        <button class="round" data-do="close" aria-label=${t("web.close")} @click=${() => close()}>
          ${icon("close")}
        </button>
      </header>
      ${prefaces.get(element)?.()} ${body(close)}`;
  });
  /** @type {Promise<string>} */
  const answer = new Promise((resolve) => {
    element.addEventListener("close", () => {
      dialogs.delete(element);
      element.remove();
      resolve(element.returnValue);
    });
  });
  document.body.append(element);
  redraw();
  element.showModal();
  return { answer, close };
}

/**
 * Puts something under the title of the dialog that was opened last.
 * @param {() => unknown} draw
 */
export function prefaceDialog(draw) {
  const element = [...dialogs.keys()].at(-1);
  if (element) prefaces.set(element, draw);
  redraw();
}

/**
 * Asks a question in large type, with its pictures.
 * @param {Text} question
 * @param {string} yes The label of the button that goes ahead.
 */
export async function confirm(question, yes) {
  speak(words(question));
  const { answer } = openDialog({
    title: () => t("web.sure"),
    kind: "question",
    body: (close) => html`
      ${saying(question)}
      <footer>
        <button data-do="no" autofocus @click=${() => close()}>${icon("undo")} ${t("web.cancel")}</button>
        <button class="primary" data-do="yes" @click=${() => close("yes")}>${icon("check")} ${yes}</button>
      </footer>`,
  });
  return (await answer) === "yes";
}

/**
 * Says why something failed, outside a game.
 * @param {Text} text
 */
export function showError(text) {
  const pictures = text.pictures?.length ? text.pictures : ["shell/warning"];
  openDialog({ title: () => t("web.sorry"), kind: "question", body: () => saying({ ...text, pictures }) });
}

/** @param {Text | null} text */
export function saying(text) {
  return text ? html`<p class="saying">${pictureRow(text.pictures)}<span>${withSymbols(text)}</span></p>` : nothing;
}
