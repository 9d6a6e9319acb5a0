/** The drawer that holds a table's top bar and its log. Where there is room, the stylesheet keeps it open. */

import { icon } from "../pictures.js";
import { redraw } from "../render.js";
import { t } from "../sentences.js";
import { classMap, html } from "../vendor/lit-html.js";

let open = false;

/** Takes effect at the next redraw. */
export function closeDrawer() {
  open = false;
}

/** Closes the drawer. If it had the focus, its button takes it. */
function dismiss() {
  if (!open) return;
  closeDrawer();
  if (document.activeElement?.closest("#drawer"))
    /** @type {HTMLElement | null} */ (document.querySelector("[data-do=drawer]"))?.focus();
  redraw();
}

/**
 * The last button of the actions.
 * @param {string} [label]
 */
export function drawerButton(label = t("web.table.menu")) {
  const toggle = () => {
    open = !open;
    redraw();
  };
  return html`<button data-do="drawer" aria-expanded=${open} aria-controls="drawer" @click=${toggle}>
    ${icon(open ? "close" : "menu")}<span>${label}</span>
  </button>`;
}

/**
 * @param {unknown} bar
 * @param {unknown} [content]
 */
export function drawer(bar, content) {
  return html`<div class="drawer-shade" ?hidden=${!open} @click=${dismiss}></div>
    <div id="drawer" class=${classMap({ open })}>${bar} ${content}</div>`;
}

window.addEventListener("popstate", closeDrawer);
document.addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
document.addEventListener("focusin", ({ target }) => target instanceof Element && target.closest(".felt") && dismiss());
// Before the button's own handler, so that a dialog gives the focus back to something that is still shown.
document.addEventListener(
  "click",
  ({ target }) => target instanceof Element && target.closest("a, button:not([data-do=drawer])") && dismiss(),
  { capture: true },
);
