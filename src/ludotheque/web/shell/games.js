/** The list of games, loading their boards, and listing and starting the visitor's tables. */

/** @import { GameProgress } from "./protocol.js" */
/** @import { BoardModule, GameEntry, ListedTable } from "./types.js" */
/** @import { SeatChoice } from "./setup/defaults.js" */
import { Refusal, reasonOf, request } from "./api.js";
import { navigate } from "./navigation.js";
import { stylesLoaded } from "./pictures.js";
import { loadProgress } from "./players/progress.js";
import { currentPlayer } from "./players/store.js";
import { recall } from "./preferences.js";
import { showError } from "./render.js";
import { defaultPreset, defaultSeats } from "./setup/defaults.js";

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
  const board = await import(`../games/${gameEntry(id).id}/board/board.js`);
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

/** @returns {SeatChoice} The current player, or else someone with the name that was last typed. */
export function ownSeat() {
  const player = currentPlayer();
  return player ? { who: "person", name: "", player: player.id } : { who: "person", name: recall("name", "") };
}

/**
 * A player's results in a game, and their next opponent. A table can be set without them, so a failure gives null too.
 * @param {GameEntry} game
 * @param {string} [player]
 * @returns {Promise<GameProgress | null>}
 */
export async function progressIn(game, player) {
  const progress = player ? await loadProgress(player).catch(() => null) : null;
  return progress?.[game.id] ?? null;
}

/**
 * Opens a new table and goes there, or says why not. What is not chosen is as set-up first offers it.
 * @param {string} id
 * @param {{options?: object, seats?: SeatChoice[], aids?: object, open_hands?: boolean}} [choices]
 */
export async function startTable(id, choices = {}) {
  const game = gameEntry(id);
  const person = ownSeat();
  const seats =
    choices.seats ??
    defaultSeats(game, game.default_players, person, (await progressIn(game, person.player))?.next ?? "easy");
  const options = game.presets[seats.length]?.[defaultPreset(game, seats.length)] ?? {};
  const usual = { game: id, seats, options, aids: defaultAids(game), winning_seat: true };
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
