/** The list of games, loading their boards, and listing and starting the visitor's tables. */

/** @import { BoardModule, GameEntry, ListedTable } from "./types.js" */
import { Refusal, reasonOf, request } from "./api.js";
import { navigate } from "./navigation.js";
import { stylesLoaded } from "./pictures.js";
import { recall } from "./preferences.js";
import { showError } from "./render.js";

/** @type {GameEntry[]} */
export let games = [];

export async function loadGames() {
  games = (await request("GET", "/games")).games;
}

/** @param {string} id */
export function gameEntry(id) {
  const entry = games.find((game) => game.id === id);
  const values = { value: id, games: games.map((game) => game.id).join(", ") };
  if (!entry) throw new Refusal("not_found", { key: "core.game.unknown", values });
  return entry;
}

/**
 * @param {string} id
 * @returns {Promise<BoardModule>}
 */
export async function loadBoard(id) {
  const board = await import(`/games/${gameEntry(id).id}/board/board.js`);
  await stylesLoaded();
  return board;
}

/**
 * The visitor's tables, the latest first.
 * @param {{game?: string, finished?: boolean, start?: number, count?: number, player?: string}} filter
 * @returns {Promise<ListedTable[]>}
 */
export async function listTables(filter) {
  const query = new URLSearchParams(Object.entries(filter).map(([name, value]) => [name, String(value)]));
  return (await request("GET", `/tables?${query}`)).tables;
}

/** @param {GameEntry} game */
export function defaultAids(game) {
  const phone = matchMedia("(max-width: 640px), (max-height: 480px)").matches;
  return Object.fromEntries(Object.entries(game.aids).map(([name, on]) => [name, on === "phone" ? phone : on]));
}

/**
 * You, then easy bots.
 * @param {number} players
 */
export function defaultSeats(players) {
  return Array.from({ length: players }, (_, seat) =>
    seat ? { who: "easy", name: "" } : { who: "person", name: recall("name", "") },
  );
}

/**
 * Opens a new table and goes there, or says why not.
 * @param {string} id
 * @param {{options?: object, seats?: {who: string, name: string}[], aids?: object, open_hands?: boolean}} [choices]
 */
export async function startTable(id, choices = {}) {
  const game = gameEntry(id);
  const usual = { game: id, seats: defaultSeats(game.default_players), aids: defaultAids(game) };
  await goToTable(request("POST", "/tables", { ...usual, ...choices }));
}

/** @param {Promise<{id: string}>} creation */
export async function goToTable(creation) {
  try {
    await navigate(`/table/${(await creation).id}`);
  } catch (error) {
    showError(reasonOf(error));
  }
}
