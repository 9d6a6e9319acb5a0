/** The pages under /room/<id>. */

/** @import { Page } from "../types.js" */
import { noticePage } from "../pages/top-bar.js";
import { roomConnection } from "./connection.js";
import { lobbyPage } from "./lobby.js";
import { whoPage } from "./who.js";

/**
 * @param {string} id
 * @param {string} [name]
 * @returns {Promise<Page>}
 */
export async function roomPage(id, name) {
  if (!name) return lobbyPage(await roomConnection(id));
  if (name === "who") return whoPage(await roomConnection(id));
  if (name === "organiser")
    return (await import("../tournaments/organiser.js")).organiserPage(await roomConnection(id));
  if (name === "screen") return (await import("../big-screen/page.js")).bigScreenPage(id);
  return noticePage({ key: "web.no_page" });
}
