/** Turns the mistakes that the coach found in a game into puzzles for the player who made them. */

/** @import { GameEvaluation } from "../coach/evaluation.js" */
/** @import { Seat } from "../types.js" */
import { Refusal } from "../api.js";
import { askCoach } from "../coach/requests.js";
import { currentPlayer } from "../players/store.js";
import { keepMistake, ownSeats } from "./mistakes.js";

/**
 * @param {GameEvaluation} evaluation
 * @param {Seat[]} seats
 */
export async function keepOwnMistakes(evaluation, seats) {
  const { game, record, moveReviews } = evaluation;
  const player = currentPlayer()?.id;
  const own = ownSeats(seats, player);
  try {
    for (const ply of evaluation.turningPoints) {
      const [[seat, move], better] = [record.moves[ply], moveReviews.get(ply)?.better?.moves[0]];
      if (!better || !own.includes(seat)) continue;
      const { position } = await askCoach(game, "study", evaluation.study(ply));
      if (player === currentPlayer()?.id) keepMistake(game, { options: record.options, position, move, better });
    }
  } catch (error) {
    // The review stands without them, and finds them again the next time that it is opened.
    if (!(error instanceof Refusal)) throw error;
  }
}
