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
 * The options of the preset `contest`, if these have them all. It is laid over another preset, such as a short game.
 * @param {GameEntry} game
 * @param {number} players
 * @param {Record<string, any>} options
 * @returns {Record<string, any> | null}
 */
export function contestIn(game, players, options) {
  const contest = game.presets[players]?.contest;
  const agrees = (/** @type {OptionForm} */ { name, default: usual }) =>
    !(name in contest) || same(options[name] ?? usual, contest[name]);
  return contest && game.options[players].every(agrees) ? contest : null;
}

/**
 * The presets of which one is picked: `default`, and all but the contest.
 * @param {GameEntry} game
 * @param {number} players
 * @returns {Record<string, Record<string, any>>}
 */
export function basePresets(game, players) {
  const { contest: _, ...others } = game.presets[players] ?? {};
  return { default: {}, ...others };
}

/**
 * The base preset that these options amount to, if any. Options that none sets, or that a contest has set, do not count.
 * @param {GameEntry} game
 * @param {number} players
 * @param {Record<string, any>} options One that is left out has its default.
 */
export function presetOf(game, players, options) {
  const [presets, contest] = [basePresets(game, players), contestIn(game, players, options) ?? {}];
  const forms = (game.options[players] ?? []).filter(
    ({ name }) => !(name in contest) && Object.values(presets).some((it) => name in it),
  );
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
  const contest = contestIn(game, players, options);
  const usual = (/** @type {OptionForm} */ form) =>
    contest?.[form.name] ?? presets[preset ?? ""]?.[form.name] ?? form.default;
  const changed = (game.options[players] ?? [])
    .filter((form) => form.kind !== "per_seat" && !form.first_seat)
    .filter((form) => !same(options[form.name] ?? form.default, usual(form)))
    .map((form) => optionInWords(`${game.id}.option.${form.name}`, options[form.name] ?? form.default));
  const base = preset && Object.keys(presets).length && !(contest && preset === "default") ? [preset] : [];
  const named = [...base, ...(contest ? ["contest"] : [])].map((name) => t(`${game.id}.preset.${name}`));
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
