/** What an outcome means for the people at one screen. */

/** @import { Outcome, Seat } from "../types.js" */

/**
 * A spectator is on the side of the people.
 * @param {Outcome} outcome
 * @param {Seat[]} seats
 * @returns {"win" | "loss" | "draw"}
 */
export function resultOf({ winners }, seats) {
  if (!winners.length) return seats.length > 1 ? "draw" : "loss";
  const plays = seats.some((seat) => seat.mine);
  return winners.some((number) => (plays ? seats[number].mine : !seats[number].level)) ? "win" : "loss";
}

/**
 * Each seat's place, from 1. Equals share one. The winners' scores show whether high or low ones are better.
 * @param {Outcome} outcome
 * @param {number} players
 */
export function placesOf({ winners, scores }, players) {
  const seats = Array.from({ length: players }, (_, seat) => seat);
  if (!winners.length) return seats.map(() => 1);
  const sign = scores && scores[winners[0]] === Math.min(...scores) ? -1 : 1;
  const merit = seats.map((seat) => (winners.includes(seat) ? Infinity : sign * (scores?.[seat] ?? 0)));
  return merit.map((own) => 1 + merit.filter((other) => other > own).length);
}
