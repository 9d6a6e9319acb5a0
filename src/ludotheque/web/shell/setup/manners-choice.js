/** Which of a table's manners fit a game. No DOM. */

/** @import { TableManners } from "../protocol.js" */
/** @import { GameEntry } from "../types.js" */

/** @type {Readonly<TableManners>} */
export const NO_LIMITS = {
  turn_seconds: null,
  clock_seconds: null,
  increment_seconds: 0,
  hints: true,
  takebacks: true,
  coach: true,
};

/**
 * @param {GameEntry} game
 * @param {number} players
 */
export function hasClocks(game, players) {
  return game.choices && players === 2;
}

/**
 * Without the clocks, if they were chosen for another game or number of players.
 * @param {TableManners} manners
 * @param {GameEntry} game
 * @param {number} players
 * @returns {TableManners}
 */
export function mannersFor(manners, game, players) {
  return hasClocks(game, players) ? manners : { ...manners, clock_seconds: null, increment_seconds: 0 };
}
