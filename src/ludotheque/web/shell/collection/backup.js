/** Saving all of a device's players and games in one file, and loading such a file. */

/** @import { ImportedCollection } from "../protocol.js" */
/** @import { Text } from "../types.js" */
import { reasonOf, request } from "../api.js";
import { saveFile } from "../downloads.js";
import { navigate } from "../navigation.js";
import { loadPlayers, players } from "../players/store.js";
import { openDialog, saying, showError } from "../render.js";
import { t, words } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";
import { browserPart, mergeComponents, mergeProgress } from "./browser-part.js";

/** Every game of a file is replayed, which for thousands takes minutes on a tablet. */
const PATIENCE_SECONDS = 3600;

export async function saveCollection() {
  try {
    const collection = {
      ...(await request("GET", "/collection", undefined, PATIENCE_SECONDS)),
      browser: browserPart(),
    };
    const day = new Date().toISOString().slice(0, 10);
    saveFile(`ludotheque-${day}.json`, new Blob([JSON.stringify(collection)], { type: "application/json" }));
    if (collection.left_out) tell("warning", counted("left_out", collection.left_out));
  } catch (error) {
    showError(reasonOf(error));
  }
}

/** @param {File} file */
export async function loadCollection(file) {
  const waiting = tell("wait", { key: "web.collection.loading" });
  const { lines, whole } = await merge(file).finally(async () => {
    waiting.close();
    // Even a failure may come after some games are in.
    if (document.querySelector("main.corner")) await navigate("/grown-ups");
  });
  if (whole) tell("pleased", ...(lines.length ? lines : [{ key: "web.collection.nothing" }]));
  else tell("warning", { key: "web.collection.partly" }, ...lines);
}

/**
 * Returns the lines that tell what came in, and whether that is the whole file.
 * @param {File} file
 */
async function merge(file) {
  const before = players();
  /** @type {ImportedCollection} */
  const imported = await request("POST", "/collection", file, PATIENCE_SECONDS).finally(loadPlayers);
  const counts = (/** @type {("players" | "games" | "known" | "refused")[]} */ ...names) =>
    names.filter((name) => imported[name]).map((name) => counted(name, imported[name]));
  const components = await mergeComponents(imported.browser.components);
  const problems = [...components.problems, ...counts("refused"), ...(imported.reason ? [imported.reason] : [])];
  const news = [
    ...counts("players", "games", "known"),
    ...(mergeProgress(imported, before) ? [{ key: "web.collection.progress" }] : []),
    ...components.added,
  ];
  return { lines: [...news, ...problems], whole: !problems.length };
}

/**
 * @param {string} name
 * @param {number} count
 * @returns {Text}
 */
function counted(name, count) {
  return { key: `web.collection.${name}`, values: { count } };
}

/**
 * @param {string} picture
 * @param {Text[]} lines
 */
function tell(picture, ...lines) {
  const [first, ...others] = lines;
  return openDialog({
    title: () => t("web.collection.title"),
    kind: "question",
    body: () => html`${saying({ ...first, pictures: [`shell/${picture}`] })}
      ${others.length ? html`<div class="dialog-body" tabindex="0">${others.map((line) => html`<p>${words(line)}</p>`)}</div>` : nothing}`,
  });
}
