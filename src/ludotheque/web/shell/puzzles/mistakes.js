/** A player's own mistakes, which wait among their preferences to come back as puzzles. */

/** @import { Seat } from "../types.js" */
import { recall, remember } from "../preferences.js";

/** @typedef {{options: Record<string, unknown>, position: string, move: string, better: string}} Mistake */

/** In each game. The oldest make room. */
export const MOST_MISTAKES = 10;

/**
 * The oldest first.
 * @param {string} game
 * @returns {Mistake[]}
 */
export function mistakesIn(game) {
  const stored = recall(`puzzles.${game}.mistakes`, /** @type {unknown} */ (null));
  return Array.isArray(stored) ? stored.filter(isMistake) : [];
}

/**
 * The seats of a table whose mistakes are a player's: their own, or else the one person's at this screen.
 * @param {Seat[]} seats
 * @param {string} [player] Left out while nobody is chosen.
 */
export function ownSeats(seats, player) {
  const alone = seats.filter((seat) => seat.mine).length === 1;
  const isOwn = (/** @type {Seat} */ seat) => (seat.player ? seat.player === player : seat.mine && (alone || !player));
  return seats.flatMap((seat, number) => (isOwn(seat) ? [number] : []));
}

/** @param {any} value */
function isMistake(value) {
  return [value?.position, value?.move, value?.better].every((text) => typeof text === "string");
}

/**
 * Puts a mistake last in the queue.
 * @param {string} game
 * @param {Mistake} mistake
 */
export function keepMistake(game, mistake) {
  remember(`puzzles.${game}.mistakes`, [...without(game, mistake), mistake].slice(-MOST_MISTAKES));
}

/**
 * @param {string} game
 * @param {Mistake} mistake
 */
export function forgetMistake(game, mistake) {
  remember(`puzzles.${game}.mistakes`, without(game, mistake));
}

/**
 * @param {string} game
 * @param {Mistake} mistake
 */
function without(game, { position }) {
  return mistakesIn(game).filter((other) => other.position !== position);
}
