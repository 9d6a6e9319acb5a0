/** The offer, at the end of a game against bots, to play the opponent that the player's progress suggests. */

/** @import { TableClient } from "./client.js" */
import { request } from "../api.js";
import { oneAtATime } from "../double-tap.js";
import { startTable } from "../games.js";
import { opponentName, opponentPicture } from "../opponents.js";
import { t } from "../sentences.js";
import { html } from "../vendor/lit-html.js";

/**
 * @param {TableClient} client
 * @returns {Promise<string | null>} A level, unless a rematch would be against that one already.
 */
export async function suggestedLevel({ status, game, ownComponents }) {
  const [person, ...others] = status.seats.filter((seat) => !seat.level);
  if (!person?.player || others.length || ownComponents || status.room) return null;
  // The end screen is whole without the offer.
  const progress = await request("GET", `/players/${person.player}/progress`).catch(() => null);
  const next = progress?.games[game.id]?.next;
  return next && status.seats.some(({ level }) => level && level !== next) ? next : null;
}

/**
 * @param {TableClient} client
 * @param {string} level
 */
export function nextOpponentButton({ status, game }, level) {
  const { options, aids, manners } = status;
  const seats = status.seats.map(({ player, name }) =>
    player ? { who: "person", name, player } : { who: level, name: "" },
  );
  const choices = { options, aids, manners, seats };
  return html`<button class="next-opponent" data-do="next-opponent"
    @click=${oneAtATime(() => startTable(game.id, choices))}>
    ${opponentPicture(level)}<span>${t("web.ending.next_opponent", { name: opponentName(level) })}</span>
  </button>`;
}
