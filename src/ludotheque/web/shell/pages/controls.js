/** The few controls that set-up and settings are made of. */

import { icon } from "../pictures.js";
import { redraw } from "../render.js";
import { t } from "../sentences.js";
import { html, live, nothing } from "../vendor/lit-html.js";

/**
 * A row of radio buttons that look like tiles.
 * @template T
 * @param {string} name Unique on the page.
 * @param {string} label
 * @param {[T, unknown][]} choices Each value, and what shows it.
 * @param {T} current
 * @param {(value: T) => unknown} pick
 */
export function tiles(name, label, choices, current, pick) {
  return html`<div class="tiles" role="radiogroup" aria-label=${label}>
    ${choices.map(
      ([value, face]) => html`<label>
        <input type="radio" name=${name} value=${String(value)} .checked=${live(value === current)}
          @change=${() => changed(pick, value)} />
        <span>${face}</span>
      </label>`,
    )}
  </div>`;
}

/**
 * @param {string} name
 * @param {string} label
 * @param {string} help
 * @param {boolean} on
 * @param {(on: boolean) => unknown} set
 */
export function toggle(name, label, help, on, set) {
  return html`<label class="setting toggle">
    ${caption(label, help)}
    <input type="checkbox" role="switch" name=${name} .checked=${live(on)} @change=${() => changed(set, !on)} />
  </label>`;
}

/**
 * @param {string} name
 * @param {string} label
 * @param {number} value
 * @param {[number, number]} bounds
 * @param {(value: number) => unknown} set
 */
export function stepper(name, label, value, [least, most], set) {
  /** @param {number} wanted */
  const step = (wanted) => changed(set, Math.min(most, Math.max(least, Math.round(wanted) || least)));
  return html`<span class="stepper">
    <button type="button" class="round" data-repeat aria-label=${t("web.fewer", { label })} ?disabled=${value <= least}
      @click=${() => step(value - 1)}>${icon("minus")}</button>
    <input type="number" name=${name} aria-label=${label} min=${least} max=${most} .value=${live(String(value))}
      class=${most > 99 ? "wide" : ""} @change=${(/** @type {Event} */ event) => step(Number(typed(event)))} />
    <button type="button" class="round" data-repeat aria-label=${t("web.more", { label })} ?disabled=${value >= most}
      @click=${() => step(value + 1)}>${icon("plus")}</button>
  </span>`;
}

/**
 * @param {string} label
 * @param {string} help
 * @param {unknown} control
 */
export function setting(label, help, control) {
  return html`<div class="setting">${caption(label, help)}${control}</div>`;
}

/** @param {Event} event */
export function typed(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/**
 * @param {string} label
 * @param {string} help
 */
function caption(label, help) {
  return html`<span class="caption"><b>${label}</b>${help ? html`<small>${help}</small>` : nothing}</span>`;
}

/**
 * @template T
 * @param {(value: T) => unknown} set
 * @param {T} value
 */
async function changed(set, value) {
  await set(value);
  redraw();
}
