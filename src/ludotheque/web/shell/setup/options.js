/** The controls of a game's presets, options and aids, in set-up. */

/** @import { BoardModule, OptionForm } from "../types.js" */
/** @import { Choices } from "./choices.js" */
import { setting, stepper, tiles, toggle } from "../pages/controls.js";
import { icon, picture } from "../pictures.js";
import { redraw } from "../render.js";
import { capitalised, hasSentence, t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @param {Choices} choices
 * @param {BoardModule} board
 */
export function optionRows(choices, board) {
  const { game } = choices;
  const say = (/** @type {string} */ key) => t(`${game.id}.${key}`);
  const aid = (/** @type {string} */ name) =>
    toggle(name, say(`aid.${name}.label`), say(`aid.${name}.help`), choices.aids[name], (on) => {
      choices.aids[name] = on;
    });
  const openHands = () =>
    toggle("open_hands", t("web.setup.open_hands"), t("web.setup.open_hands_help"), choices.openHands, (on) => {
      choices.openHands = on;
    });
  return html`${presetRow(choices)} ${choices.forms.map((form) => optionRow(choices, board, form))}
    ${Object.keys(game.aids).map(aid)} ${game.open_hands ? openHands() : nothing}`;
}

/** The contest's switch, which stays in sight. @param {Choices} choices */
export function contestSwitch(choices) {
  if (!choices.contestOptions) return nothing;
  const { game, contest } = choices;
  const flip = () => {
    choices.setContest(!contest);
    redraw();
  };
  return html`<button class="contest-switch" data-do="contest" role="switch" aria-checked=${contest} @click=${flip}>
    ${picture("shell/trophy")}
    <span>
      <span><b>${t(`${game.id}.preset.contest`)}</b> <em>${picture("shell/house")}${t("web.setup.house")}</em></span>
      <small>${t(`${game.id}.contest`)}</small>
    </span>
    <i>${icon("check")}</i>
  </button>`;
}

/** @param {Choices} choices */
function presetRow(choices) {
  const names = Object.keys(choices.presets);
  if (names.length < 2) return nothing;
  /** @type {[string, string][]} */
  const presets = names.map((name) => [name, t(`${choices.game.id}.preset.${name}`)]);
  const label = t("web.setup.preset");
  const pick = (/** @type {string} */ name) => choices.setPreset(name);
  return setting(label, "", tiles("preset", label, presets, choices.preset ?? "", pick));
}

/**
 * @param {Choices} choices
 * @param {BoardModule} board
 * @param {OptionForm} form
 */
function optionRow(choices, board, form) {
  const prefix = `${choices.game.id}.option.${form.name}`;
  // Words that come from an owner's file have no sentence, and the help is about the stand-ins.
  const foreign = form.words?.some((word) => !hasSentence(`${prefix}.${word}`) || ["label", "help"].includes(word));
  const [label, help, value] = [t(`${prefix}.label`), foreign ? "" : t(`${prefix}.help`), choices.value(form)];
  const set = (/** @type {unknown} */ chosen) => choices.set(form, chosen);
  /** @type {[string, string][]} */
  const words = (form.words ?? []).map((word) => [word, foreign ? capitalised(word) : t(`${prefix}.${word}`)]);
  switch (form.kind) {
    case "flag":
      return toggle(form.name, label, help, value, set);
    case "choice":
      return setting(label, help, tiles(form.name, label, words, value, set));
    case "number": {
      const shift = form.first_seat ? 1 : 0;
      const step = (/** @type {number} */ shown) => set(shown - shift);
      return setting(
        label,
        help,
        stepper(form.name, label, value + shift, [form.least + shift, form.most + shift], step),
      );
    }
    case "counts":
      return setting(label, help, countSteppers(board, form, label, value, set));
    case "per_seat":
      return setting(label, help, perSeat(form, words, value, set));
  }
}

/**
 * A stepper for each kind in use, and one more for a new kind. A count of zero drops its kind.
 * @param {BoardModule} board
 * @param {OptionForm} form
 * @param {string} label
 * @param {number[]} counts
 * @param {(counts: number[]) => void} set
 */
function countSteppers(board, form, label, counts, set) {
  const spare = form.most_in_all - counts.reduce((sum, count) => sum + count, 0);
  const shown = counts.length < form.most_kinds ? [...counts, 0] : counts;
  return html`<div class="counts">
    ${shown.map((count, index) => {
      const step = (/** @type {number} */ wanted) => set(shown.with(index, wanted).filter(Boolean));
      const least = counts.length === 1 && index === 0 ? 1 : 0;
      return html`<span>
        ${board.countPicture ? picture(board.countPicture(form.name, index)) : nothing}
        ${stepper(`${form.name}-${index}`, `${label} ${index + 1}`, count, [least, count + spare], step)}
      </span>`;
    })}
  </div>`;
}

/**
 * Picking another seat's word swaps the two.
 * @param {OptionForm} form
 * @param {[string, string][]} words
 * @param {string[]} picks
 * @param {(picks: string[]) => void} set
 */
function perSeat(form, words, picks, set) {
  return picks.map((own, seat) => {
    const label = t("web.setup.seat", { number: seat + 1 });
    const swap = (/** @type {string} */ word) =>
      set(picks.map((other) => (other === word ? own : other)).with(seat, word));
    return html`<div class="per-seat">
      <span class="number" aria-hidden="true">${seat + 1}</span>${tiles(`${form.name}-${seat}`, label, words, own, swap)}
    </div>`;
  });
}
