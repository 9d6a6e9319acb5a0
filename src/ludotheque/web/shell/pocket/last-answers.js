/** The app's last answers to the home page's requests, so that the next visit shows it before Python has started. */

import { recall, remember } from "../preferences.js";
import { askWorker } from "./app-worker.js";
import { ROOT } from "./status.js";

const NAME = `last_answers.${ROOT.pathname}`;
const REFRESH_MS = 3000;

/** One answer of each kind is kept. `first` is the answer on a device that has none. */
const KINDS = [
  { name: "players", pattern: /^\/players$/, first: '{"players": []}' },
  { name: "tables", pattern: /^\/tables\?finished=false&count=\d+$/, first: '{"tables": []}' },
  { name: "own", pattern: /^\/tables\?finished=false&player=[^&]+&count=\d+$/ },
  { name: "progress", pattern: /^\/players\/[^/]+\/progress$/ },
];

/** @returns {Record<string, {path: string, text: string} | undefined>} */
function kept() {
  return recall(NAME, {});
}

/** @param {string} path */
function kindOf(path) {
  return KINDS.find(({ pattern }) => pattern.test(path));
}

/**
 * @param {string} path
 * @returns {string | undefined}
 */
export function lastAnswer(path) {
  const kind = kindOf(path);
  const last = kind && kept()[kind.name];
  return last?.path === path ? last.text : kind?.first;
}

/**
 * Asks the worker, and keeps its answer if the home page needs it.
 * @param {string} path
 */
export async function askAndKeep(path) {
  const response = await askWorker("GET", path);
  const kind = kindOf(path);
  if (kind) {
    const answer = response.ok ? { path, text: await response.clone().text() } : undefined;
    remember(NAME, { ...kept(), [kind.name]: answer });
  }
  return response;
}

let due = false;

/** For after a change: an app is mostly closed in the middle of a game, and not on its home page. */
export function refreshSoon() {
  if (due) return;
  due = true;
  setTimeout(async () => {
    for (const { name } of KINDS) {
      const last = kept()[name];
      if (last) await askAndKeep(last.path);
    }
    due = false;
  }, REFRESH_MS);
}
