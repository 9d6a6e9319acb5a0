/** The rules of a table or of the analysis board, in words. */

/** @import { GameEntry, OptionForm } from "./types.js" */
import { capitalised, hasSentence, t, words } from "./sentences.js";

/**
 * @param {unknown} a
 * @param {unknown} b
 */
export function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/**
 * The preset that these options amount to, if any. Options that no preset sets do not count.
 * @param {GameEntry} game
 * @param {number} players
 * @param {Record<string, any>} options One that is left out has its default.
 */
export function presetOf(game, players, options) {
  /** @type {Record<string, Record<string, any>>} */
  const presets = { default: {}, ...game.presets[players] };
  const forms = (game.options[players] ?? []).filter((form) => Object.values(presets).some((it) => form.name in it));
  return Object.keys(presets).find((name) =>
    forms.every((form) => same(options[form.name] ?? form.default, presets[name][form.name] ?? form.default)),
  );
}

/**
 * The preset's name, then each option that departs from it, apart from those about seats. Empty for the usual rules of
 * a game without presets.
 * @param {GameEntry} game
 * @param {number} players
 * @param {Record<string, any>} options
 */
export function rulesName(game, players, options) {
  const [presets, preset] = [game.presets[players] ?? {}, presetOf(game, players, options)];
  const usual = (/** @type {OptionForm} */ form) => presets[preset ?? ""]?.[form.name] ?? form.default;
  const changed = (game.options[players] ?? [])
    .filter((form) => form.kind !== "per_seat" && !form.first_seat)
    .filter((form) => !same(options[form.name] ?? form.default, usual(form)))
    .map((form) => optionInWords(`${game.id}.option.${form.name}`, options[form.name] ?? form.default));
  const named = preset && Object.keys(presets).length ? [t(`${game.id}.preset.${preset}`)] : [];
  return [...named, ...changed].join(" · ");
}

/**
 * @param {string} prefix Of the option's sentences.
 * @param {string | boolean | number | number[]} value
 */
function optionInWords(prefix, value) {
  const key = typeof value === "boolean" ? (value ? "web.yes" : "web.no") : `${prefix}.${value}`;
  const shown = hasSentence(key) ? t(key) : capitalised(words(/** @type {string} */ (value)));
  return t("web.rules.option", { label: t(`${prefix}.label`), value: shown });
}
