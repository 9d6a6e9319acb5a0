/** Leaving a table, which deletes it if nobody else keeps it. */

import { reasonOf, request } from "../api.js";
/** @import { TableClient } from "./client.js" */
import { oneAtATime } from "../double-tap.js";
import { navigate } from "../navigation.js";
import { confirm, showError } from "../render.js";
import { seatName, t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * Asks first, naming the game and its players. Resolves to whether the table is off the visitor's list.
 * @param {string} id
 * @param {object} table
 * @param {string} table.game Its title.
 * @param {string[]} table.names None if the table is damaged.
 * @param {boolean} table.shared Whether others keep it.
 */
export async function leaveTable(id, { game, names, shared }) {
  const key = `web.tables.${names.length ? (shared ? "leave_named" : "delete_named") : "delete_question"}`;
  const question = { key, values: { game, names }, pictures: [shared ? "shell/house" : "shell/warning"] };
  if (!(await confirm(question, t(shared ? "web.table.leave" : "web.delete")))) return false;
  await request("DELETE", `/tables/${id}`);
  return true;
}

/** @param {TableClient} client */
export function leaveButton({ socket, game, status }) {
  const leave = async () => {
    const names = status.seats.map((_, seat) => seatName(seat));
    try {
      const table = { game: t(`${game.id}.title`), names, shared: status.shared };
      if (await leaveTable(socket.id, table)) await navigate("/");
    } catch (error) {
      showError(reasonOf(error));
    }
  };
  return status.shared && !status.room
    ? html`<button class="small" data-do="leave" @click=${oneAtATime(leave)}>${t("web.tables.leave")}</button>`
    : nothing;
}
