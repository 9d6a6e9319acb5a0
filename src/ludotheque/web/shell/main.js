/** Starts the page, and picks what to show from the address. */

/** @import { Page } from "./types.js" */
import { reasonOf } from "./api.js";
import { loadShelf } from "./games.js";
import { loadLessons } from "./lessons/offer.js";
import { applyTheme, noticePage } from "./pages/frame.js";
import { gamePage } from "./pages/game.js";
import { homePage } from "./pages/home.js";
import { showPage } from "./screen.js";
import { tablePage } from "./table/page.js";
import { loadLanguage } from "./words.js";

let visits = 0;

/** @returns {Promise<Page>} */
async function pageHere() {
  const [, kind, id, name] = location.pathname.split("/");
  if (kind === "table") return tablePage(id);
  if (kind === "game" && name === "lesson") return (await import("./lessons/page.js")).lessonPage(id);
  return kind === "game" ? gamePage(id, name) : homePage();
}

async function visit() {
  const number = ++visits;
  const page = await pageHere().catch((error) => noticePage(reasonOf(error)));
  if (number === visits) showPage(page);
  else page.leave?.();
}

applyTheme();
await Promise.all([loadLanguage(), loadShelf(), loadLessons()]);
window.addEventListener("popstate", visit);
await visit();
