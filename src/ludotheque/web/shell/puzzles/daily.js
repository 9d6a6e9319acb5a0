/** The puzzle of the day, which depends only on the device's date. */

/** @import { GameEntry } from "../types.js" */
/** @import { PuzzleEntry } from "../protocol.js" */
import { recall, remember } from "../preferences.js";

const DAY_MS = 86_400_000;
/** The share of the levels that it comes from, since it is the same for all ages. */
const EASIER_LEVELS = 0.6;
/** A prime, so that every puzzle has its day before one comes back. */
const STRIDE = 7919;

/** @param {Date} date */
export function dayNumber(date = new Date()) {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

/**
 * The games take turns.
 * @param {GameEntry[]} games
 * @param {number} day
 * @returns {{game: GameEntry | undefined, turn: number}}
 */
export function dailyGame(games, day) {
  const offered = games.filter((game) => game.puzzles);
  return { game: offered[day % offered.length], turn: Math.floor(day / offered.length) };
}

/**
 * @param {PuzzleEntry[]} puzzles A game's, from the easiest.
 * @param {number} turn
 */
export function dailyPuzzle(puzzles, turn) {
  const hardest = Math.ceil(puzzles[puzzles.length - 1].level * EASIER_LEVELS);
  const pool = puzzles.filter(({ level }) => level <= hardest);
  return pool[(turn * STRIDE) % pool.length];
}

/** @param {number} day */
export function isDailySolved(day) {
  return recall("puzzles.daily", 0) === day;
}

/** @param {number} day */
export function noteDailySolved(day) {
  remember("puzzles.daily", day);
}
