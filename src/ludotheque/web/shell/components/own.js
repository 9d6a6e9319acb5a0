/** The owner's components, which this browser remembers, and the choice between each and its stand-in. */

/** @import { Box, GameEntry, Text } from "../types.js" */
import { reasonOf, request } from "../api.js";
import { tiles } from "../pages/controls.js";
import { recall, remember } from "../preferences.js";
import { html } from "../vendor/lit-html.js";
import { t } from "../words.js";

/** @typedef {{file: string, contents: unknown, used: boolean}} Own `file` is empty for a stand-in with pictures added. */

/**
 * @param {Box} box
 * @param {string} name
 * @returns {Own | null}
 */
export function own(box, name) {
  return recall(`own.${box.folder}.${name}`, null);
}

/**
 * @param {Box} box
 * @param {string} name
 * @param {Own | null} value
 */
export function keep(box, name, value) {
  remember(`own.${box.folder}.${name}`, value);
}

/** @param {Own} mine */
export function nameOf(mine) {
  return mine.file || t("components.edited");
}

/**
 * The contents of the owner's components that are in use, by option.
 * @param {Box | null} box
 * @returns {Record<string, unknown>}
 */
export function inUse(box) {
  const all = box?.parts.map(({ name }) => /** @type {const} */ ([name, own(box, name)])) ?? [];
  return Object.fromEntries(all.flatMap(([name, mine]) => (mine?.used ? [[name, mine.contents]] : [])));
}

/**
 * A game's entry under the components in use. If it cannot be played with them it keeps the stand-ins, and says why.
 * @param {GameEntry} game
 * @returns {Promise<{game: GameEntry, components: Record<string, unknown>, misfit: Text | null}>}
 */
export async function fitted(game) {
  const components = inUse(game.box);
  if (!Object.keys(components).length) return { game, components, misfit: null };
  const { refusal, ...forms } = await request("POST", `/games/${game.id}/components/forms`, { components }).catch(
    (error) => ({ refusal: reasonOf(error), players: [] }),
  );
  if (forms.players.length) return { game: { ...game, ...forms }, components, misfit: refusal };
  return { game, components: {}, misfit: { key: "components.unused", values: { why: refusal } } };
}

/**
 * Tiles that choose between the stand-in and the owner's component. Null if there is only the stand-in.
 * @param {string} place Tells these tiles from the same ones in another dialog.
 * @param {Box} box
 * @param {string} name
 * @param {() => unknown} changed
 */
export function ownChoice(place, box, name, changed) {
  const mine = own(box, name);
  if (!mine) return null;
  /** @type {[boolean, unknown][]} */
  const faces = [
    [false, t("components.stand_in")],
    [true, html`<span class="file-name">${nameOf(mine)}</span>`],
  ];
  return tiles(`${place}-${name}`, t(`${box.folder}.component.${name}.label`), faces, mine.used, (used) => {
    keep(box, name, { ...mine, used });
    return changed();
  });
}
