/** What a table starts from before anything is chosen, as each game's presenter declares it. */

/** @import { GameEntry } from "../types.js" */

/** @typedef {{who: string, name: string, player?: string}} SeatChoice `player` is the id of one of this device's. */

/**
 * One person, and bots in the other seats.
 * @param {GameEntry} game
 * @param {number} players
 * @param {SeatChoice} person
 * @param {string} level
 * @returns {SeatChoice[]}
 */
export function defaultSeats(game, players, person, level) {
  const own = (game.person_seat ?? 0) % players;
  return Array.from({ length: players }, (_, seat) => (seat === own ? person : { who: level, name: "" }));
}

/**
 * @param {GameEntry} game
 * @param {number} players
 */
export function defaultPreset(game, players) {
  return game.table_presets[players] ?? "default";
}
