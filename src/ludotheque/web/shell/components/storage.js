/** The owner's components as this browser stores them, and the choice between each and its stand-in. */

/** @import { ComponentSet, GameEntry, Text } from "../types.js" */
import { reasonOf, request } from "../api.js";
import { tiles } from "../pages/controls.js";
import { addOwnPictures } from "../pictures.js";
import { recall, remember } from "../preferences.js";
import { t } from "../sentences.js";
import { html } from "../vendor/lit-html.js";

/** @typedef {{file: string, contents: unknown, used: boolean}} OwnComponent `file` is empty for a stand-in with pictures added. */

/**
 * @param {ComponentSet} componentSet
 * @param {string} name
 * @returns {OwnComponent | null}
 */
export function loadOwn(componentSet, name) {
  return recall(`own.${componentSet.folder}.${name}`, null);
}

/**
 * @param {ComponentSet} componentSet
 * @param {string} name
 * @param {OwnComponent | null} value
 */
export function saveOwn(componentSet, name, value) {
  return remember(`own.${componentSet.folder}.${name}`, value);
}

/** @param {OwnComponent} mine */
export function nameOf(mine) {
  return mine.file || t("components.edited");
}

/**
 * The contents of the owner's components that are in use, by option.
 * @param {ComponentSet | null} componentSet
 * @returns {Record<string, unknown>}
 */
export function inUse(componentSet) {
  const all = componentSet?.parts.map(({ name }) => /** @type {const} */ ([name, loadOwn(componentSet, name)])) ?? [];
  return Object.fromEntries(all.flatMap(([name, mine]) => (mine?.used ? [[name, mine.contents]] : [])));
}

/**
 * A game's entry under the components in use. If it cannot be played with them it keeps the stand-ins, and says why.
 * @param {GameEntry} game
 * @returns {Promise<{game: GameEntry, components: Record<string, unknown>, misfit: Text | null}>}
 */
export async function withOwnComponents(game) {
  const components = inUse(game.box);
  if (!Object.keys(components).length) return { game, components, misfit: null };
  const { refusal, ...forms } = await request("POST", `/games/${game.id}/components/forms`, { components }).catch(
    (error) => ({ refusal: reasonOf(error), players: [] }),
  );
  if (forms.players.length) return { game: { ...game, ...forms }, components, misfit: refusal };
  return { game, components: {}, misfit: { key: "components.unused", values: { why: refusal } } };
}

/**
 * What a game's board draws with the components in use, and whether those are the stand-ins.
 * @param {GameEntry} game
 * @returns {Promise<{reference: unknown, standIn: boolean}>}
 */
export async function referenceInUse(game) {
  const { components } = await withOwnComponents(game);
  if (!Object.keys(components).length)
    return { reference: await request("GET", `/games/${game.id}/reference`), standIn: true };
  const { reference, pictures } = await request("POST", `/games/${game.id}/components/reference`, { components });
  addOwnPictures(pictures);
  return { reference, standIn: false };
}

/**
 * Tiles that choose between the stand-in and the owner's component. Null if there is only the stand-in.
 * @param {string} place Tells these tiles from the same ones in another dialog.
 * @param {ComponentSet} componentSet
 * @param {string} name
 * @param {() => unknown} changed
 */
export function ownChoice(place, componentSet, name, changed) {
  const mine = loadOwn(componentSet, name);
  if (!mine) return null;
  /** @type {[boolean, unknown][]} */
  const faces = [
    [false, t("components.stand_in")],
    [true, html`<span class="file-name">${nameOf(mine)}</span>`],
  ];
  return tiles(`${place}-${name}`, t(`${componentSet.folder}.component.${name}.label`), faces, mine.used, (used) => {
    const latest = loadOwn(componentSet, name);
    saveOwn(componentSet, name, latest && { ...latest, used });
    return changed();
  });
}
