/** Who sits where in a room's next game. No DOM. */

/** @import { RoomStatus } from "../protocol.js" */
/** @import { Choices } from "../setup/choices.js" */
/** @import { GameEntry } from "../types.js" */

/**
 * A seat for everyone if the game allows it. Someone alone gets the game's usual number of bots.
 * @param {GameEntry} game
 * @param {number} people
 */
function seatsFor({ players, default_players }, people) {
  const wanted = people > 1 ? people : default_players;
  return players.find((count) => count >= wanted) ?? players[players.length - 1];
}

/**
 * Seats the first of the queue, and bots in the gaps. The first seat moves on with each game.
 * @param {Choices} choices
 * @param {RoomStatus} status
 */
export function seatQueue(choices, status) {
  const count = seatsFor(choices.game, status.queue.length);
  const seated = status.queue.slice(0, count).sort((one, other) => one - other);
  choices.keepingPreset(() => {
    choices.seats = seated.map((_, index) => personSeat(seated[(index + status.games_played) % seated.length]));
    choices.resize(count);
  });
  choices.placeLonePerson();
}

/**
 * In a room, a seat's `player` is a person's number.
 * @param {number} person
 */
export function personSeat(person) {
  return { who: "person", name: "", player: String(person) };
}

/**
 * By seat, with null for a bot.
 * @param {Choices} choices
 */
export function seatedPeople({ seats }) {
  return seats.map(({ player }) => (player ? Number(player) : null));
}
