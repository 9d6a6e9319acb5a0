/** The pocket edition's transport: what never changes is read from the site's files, and the rest is the worker's. */

/** @import { Transport } from "../transport.js" */
import { Refusal } from "../api.js";
import { here } from "../navigation.js";
import { redraw } from "../render.js";
import { askWorker, openSocket } from "./app-worker.js";
import { askAndKeep, lastAnswer, refreshSoon } from "./last-answers.js";
import { ROOT, setStatus, status } from "./status.js";

const BLANK = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";
const SAVING_SETTINGS = /^\/players\/[^/]+$/;

/** @type {Promise<Record<string, string>>} The site's file for each request that has one. */
const answerFiles = fetch(new URL("api/answers.json", ROOT)).then((response) => response.json());
/** @type {Map<string, string>} */
const pictures = new Map();
/** @type {Promise<Response>[]} The changes that were asked for before Python had started. */
const earlyChanges = [];

/** @type {Transport} */
export const pocketTransport = {
  fetch(path, { method, body }) {
    if (method === "GET") return get(path);
    const answer = askWorker(method, path, body).finally(refreshSoon);
    if (!status.started) earlyChanges.push(answer);
    if (!SAVING_SETTINGS.test(path)) showWaiting();
    return answer;
  },
  socket(path) {
    showWaiting();
    return openSocket(path, refreshSoon);
  },
  pictureUrl(path) {
    if (!pictures.has(path)) loadPicture(path);
    return pictures.get(path) ?? BLANK;
  },
  pagePrefix: "#",
  remote: false,
};

export function earlyChangesMade() {
  return Promise.all(earlyChanges.splice(0));
}

/** @param {string} path */
async function get(path) {
  const file = (await answerFiles)[`/api${path}`];
  if (file) return fetch(new URL(file, ROOT)).catch(notStored);
  const atHome = here().pathname === "/";
  const last = !status.started && (atHome || path === "/players") && lastAnswer(path);
  if (last) return new Response(last);
  if (!atHome) showWaiting();
  return askAndKeep(path);
}

/** @returns {never} */
function notStored() {
  throw new Refusal("unreachable", { key: "web.pocket.not_stored" });
}

function showWaiting() {
  if (!status.started) setStatus({ awaited: true });
}

/** @param {string} path */
async function loadPicture(path) {
  pictures.set(path, BLANK);
  const response = await askWorker("GET", path);
  if (!response.ok) return;
  pictures.set(path, URL.createObjectURL(await response.blob()));
  redraw();
}
