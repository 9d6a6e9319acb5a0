/** What the coach says of a game in which it found no turning point. */

/** @import { Text } from "../types.js" */

/** The share of the points under which a side is far behind. */
export const FAR_BEHIND = 0.15;

/**
 * @param {number} firstChance The first seat's, before any move.
 * @param {number[]} winners
 * @param {number[]} mine The seats at this screen: none for a spectator.
 * @returns {Text}
 */
export function cleanGameText(firstChance, winners, mine) {
  const loser = 1 - winners[0];
  const chance = loser ? 1 - firstChance : firstChance;
  const concerned = winners.length === 1 && (!mine.length || mine.includes(loser));
  if (!concerned || chance >= FAR_BEHIND) return { key: "web.coach.clean", pictures: ["shell/star"] };
  const key = chance ? "web.coach.behind_from_start" : "web.coach.lost_from_start";
  return { key, values: { player: { seat: loser } }, pictures: ["shell/hard"] };
}
