/** The players of this device, which of them is playing, and saving their settings on the server. */

/** @import { ListedTable, Player } from "../types.js" */
import { Refusal, request } from "../api.js";
import { picture } from "../pictures.js";
import { personalPreferences, recall, remember, usePreferencesOf } from "../preferences.js";
import { t } from "../sentences.js";

export const FACES = "cat dog fox rabbit bear panda koala lion tiger frog monkey pig".split(" ");

/** @type {Player[]} */
let all = [];
/** @type {string | null} */
let chosen = null;
let onChange = async () => {};
/** Settings are sent one request after another, so that the last change wins. */
let sending = Promise.resolve();

export function players() {
  return all;
}

/** Null while people play without a player. */
export function currentPlayer() {
  return all.find((player) => player.id === chosen) ?? null;
}

/** @param {string} face */
export function facePicture(face) {
  return picture(`shell/face-${face}`);
}

/** @param {{name: string, face: string}} player */
export function playerName({ name, face }) {
  return name || t(`web.players.face.${face}`);
}

/** @param {() => Promise<void>} listener Applies the preferences of whoever plays now. */
export function onPlayerChange(listener) {
  onChange = listener;
}

export async function loadPlayers() {
  await sending;
  all = (await request("GET", "/players")).players;
  for (const player of all) {
    Object.assign(player.settings, unsent(player.id));
    sendSettings(player.id);
  }
  use(chosen ?? recall("player", null));
}

/** @param {string | null} id */
export async function choosePlayer(id) {
  remember("player", id);
  use(id);
  await onChange();
}

/**
 * Makes a player, without choosing them. A device's first takes over what was set, learnt and played on it until then.
 * @param {string} name
 * @param {string} face
 */
export async function createPlayer(name, face) {
  const language = recall("language", null);
  const first = isFirstPlayer();
  const settings = first ? personalPreferences() : language ? { language } : {};
  const player = keep(await request("POST", "/players", { name, face }));
  if (first) remember("first_player", { id: player.id, since: Date.now() / 1000 });
  saveSettings(player, settings);
  return player;
}

/** Whether the next player made is this device's first. */
export function isFirstPlayer() {
  return !all.length && !firstPlayer();
}

/** @returns {{id: string, since: number} | null} The first player made on this device, and when. */
function firstPlayer() {
  return recall("first_player", null);
}

/**
 * Whether a table is this player's. One without players is nobody's, and also the first player's unless it was finished
 * after they were made.
 * @param {ListedTable} table
 * @param {string | null} [id] Null for nobody.
 */
export function belongsTo(table, id = currentPlayer()?.id ?? null) {
  const seated = table.seats.flatMap((seat) => seat.player || []);
  if (seated.length) return id !== null && seated.includes(id);
  const first = firstPlayer();
  return id === null || (id === first?.id && (!table.finished || table.updated < first.since));
}

/**
 * @param {string} id
 * @param {{name: string, face: string}} changes
 */
export async function changePlayer(id, changes) {
  await sending;
  keep(await request("POST", `/players/${id}`, changes));
}

/** @param {string} code Shown by another device. */
export async function joinPlayer(code) {
  return keep(await request("POST", "/players/join", { code }));
}

/** @param {File} file */
export async function importPlayer(file) {
  return keep(await request("POST", "/players/import", file));
}

/** @param {string} id */
export async function deletePlayer(id) {
  await request("DELETE", `/players/${id}`);
  if (id === chosen) await choosePlayer(null);
  all = all.filter((player) => player.id !== id);
}

/** @param {Player} player As the server has just given it. */
function keep(player) {
  Object.assign(player.settings, unsent(player.id));
  const known = all.some(({ id }) => id === player.id);
  all = known ? all.map((other) => (other.id === player.id ? player : other)) : [...all, player];
  use(chosen);
  return player;
}

/** @param {string | null} id */
function use(id) {
  chosen = id;
  const player = currentPlayer();
  usePreferencesOf(player && { ...player, save: (name, value) => saveSettings(player, { [name]: value }) });
}

/**
 * The changes that the server has not acknowledged. They wait in the browser, through a reload or a lost connection.
 * @param {string} id
 * @returns {Record<string, unknown>}
 */
function unsent(id) {
  return recall(`unsent.${id}`, {});
}

/**
 * @param {Player} player
 * @param {Record<string, unknown>} changes
 */
export function saveSettings(player, changes) {
  Object.assign(player.settings, structuredClone(changes));
  remember(`unsent.${player.id}`, { ...unsent(player.id), ...structuredClone(changes) });
  sendSettings(player.id);
}

/** @param {string} id */
function sendSettings(id) {
  sending = sending.then(async () => {
    const settings = unsent(id);
    if (!Object.keys(settings).length) return;
    try {
      await request("POST", `/players/${id}`, { settings }, 10);
      if (unsent(id) === settings) remember(`unsent.${id}`, null);
    } catch (error) {
      // They go again with the next change, or at the next visit.
      if (!(error instanceof Refusal)) throw error;
    }
  });
}
