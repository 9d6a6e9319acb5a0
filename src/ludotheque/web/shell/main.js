/** The entry point and router: loads what every page needs, and picks the page from the URL. */

/** @import { Page } from "./types.js" */
import { reasonOf } from "./api.js";
import { guardAgainstDoubleTaps } from "./double-tap.js";
import { edition } from "./edition.js";
import { hasFeature, loadFeatures } from "./features.js";
import { loadGames } from "./games.js";
import { loadLessons } from "./lessons/links.js";
import { here, startRouting } from "./navigation.js";
import { gamePage } from "./pages/game.js";
import { homePage } from "./pages/home.js";
import { applyTheme, noticePage } from "./pages/top-bar.js";
import { loadPlayers, onPlayerChange } from "./players/store.js";
import { redraw, refreshPage, showPage } from "./render.js";
import { loadLanguage } from "./sentences.js";
import { unlockSoundOnTaps } from "./sound.js";
import { tablePage } from "./table/page.js";

let visits = 0;

/** @returns {Promise<Page>} */
async function pageHere() {
  const [, kind, id, name] = here().pathname.split("/");
  if (kind === "grown-ups") {
    await loadPlayers();
    return id
      ? (await import("./pages/progress.js")).progressPage(id)
      : (await import("./pages/grown-ups.js")).grownUpsPage();
  }
  if ((kind === "join" || kind === "tv") && hasFeature("rooms")) return (await import("./rooms/join.js")).joinPage();
  if (kind === "room" && hasFeature("rooms")) return (await import("./rooms/pages.js")).roomPage(id, name);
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

/** Replaces the last known answers with the app's own. */
async function catchUp() {
  await loadPlayers().then(applyTheme).then(loadLanguage);
  const number = visits;
  const home = here().pathname === "/" && (await homePage());
  if (home && number === visits) refreshPage(home);
  else redraw();
}

applyTheme();
guardAgainstDoubleTaps();
unlockSoundOnTaps();
onPlayerChange(async () => {
  applyTheme();
  await loadLanguage();
  redraw();
});
await Promise.all([loadPlayers().then(applyTheme).then(loadLanguage), loadFeatures(), loadGames(), loadLessons()]);
redraw();
edition.started?.then(catchUp);
await startRouting(visit);
