/** The part of a backup that only the page knows: own components, and the progress made without a player. */

/** @import { OwnComponent } from "../components/storage.js" */
/** @import { ImportedCollection } from "../protocol.js" */
/** @import { Player, Text } from "../types.js" */
import { reasonOf, request } from "../api.js";
import { loadOwn, saveOwn } from "../components/storage.js";
import { games } from "../games.js";
import { players, saveSettings } from "../players/store.js";
import { progressOnDevice, rememberOnDevice } from "../preferences.js";
import { progressGained } from "./progress.js";

/** Each component that an owner can replace, by its key in the file, with one of the games that use it. */
function replaceable() {
  const all = games.flatMap(({ id, box }) => box?.parts.map(({ name }) => ({ gameId: id, box, name })) ?? []);
  return [...new Map(all.map((part) => [`${part.box.folder}.${part.name}`, part]))];
}

export function browserPart() {
  const own = replaceable().map(([key, { box, name }]) => [key, loadOwn(box, name)]);
  return { progress: progressOnDevice(), components: Object.fromEntries(own.filter(([, mine]) => mine)) };
}

/**
 * Returns whether anyone gained some.
 * @param {ImportedCollection} imported
 * @param {Player[]} before The players as they were before the file came in.
 */
export function mergeProgress({ settings, browser }, before) {
  const onDevice = Object.entries(progressGained(progressOnDevice(), browser.progress));
  for (const [name, value] of onDevice) rememberOnDevice(name, value);
  let gained = onDevice.length > 0;
  for (const player of players()) {
    const known = before.find(({ id }) => id === player.id) ?? player;
    const gains = progressGained(known.settings, settings[player.id] ?? {});
    if (!Object.keys(gains).length) continue;
    saveSettings(player, gains);
    gained = true;
  }
  return gained;
}

/**
 * Stores those that the device lacks. Returns the lines that tell of them, and of those that stay out.
 * @param {Record<string, OwnComponent>} components
 */
export async function mergeComponents(components) {
  /** @type {{added: Text[], problems: Text[]}} */
  const { added, problems } = { added: [], problems: [] };
  for (const [key, { gameId, box, name }] of replaceable()) {
    const [given, mine] = [components[key], loadOwn(box, name)];
    if (!given || JSON.stringify(given.contents) === JSON.stringify(mine?.contents)) continue;
    const why = mine ? null : await faultIn(gameId, { [name]: given.contents });
    const values = { name: { key: `${box.folder}.component.${name}.label` }, why };
    if (mine || why) problems.push({ key: `web.collection.component.${mine ? "kept" : "refused"}`, values });
    else if (saveOwn(box, name, given)) added.push({ key: "web.collection.component.added", values });
    else problems.push({ key: "components.unsaved" });
  }
  return { added, problems };
}

/**
 * @param {string} gameId
 * @param {Record<string, unknown>} components
 */
function faultIn(gameId, components) {
  return request("POST", `/games/${gameId}/components/forms`, { components }).then(() => null, reasonOf);
}
