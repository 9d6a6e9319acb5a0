/** The table's web worker, which the page starts. Only the one that holds the site's lock runs Python. */

import { BotWorker } from "./bot-worker.js";
import { download, startPython } from "./python.js";
import { CHANGED, FULL, PageStore } from "./store.js";
import { startTable } from "./table.js";

/** Each site of a host has its own games. */
const NAME = `ludotheque:${new URL("..", import.meta.url).pathname}`;
/** The bots' worker starts at the first call, or so long after the table's, which it would slow down. */
const BOTS_DELAY_MS = 500;

/**
 * Tells the page, and frees the lock.
 * @param {"store_forbidden" | "store_full" | "error"} reason
 * @param {unknown} cause
 */
function fail(reason, cause) {
  postMessage({ type: "failed", reason, detail: String(cause) });
  close();
}

/** @param {string} fault The name of a `DOMException`. */
function reasonOf(fault) {
  return fault === FULL ? "store_full" : "store_forbidden";
}

/** Waits for the lock, which is then held until this worker ends. */
function takeLock() {
  return new Promise((taken, refused) => {
    const hold = () => new Promise(() => taken(null));
    navigator.locks
      .request(NAME, { ifAvailable: true }, (lock) => {
        if (lock) return hold();
        postMessage({ type: "waiting" });
        return navigator.locks.request(NAME, hold);
      })
      .catch(refused);
  });
}

async function run() {
  const store = new PageStore(NAME);
  const bots = new BotWorker();
  let fault = "";
  const locked = takeLock();
  const stored = locked
    .then(() => store.read())
    .catch((error) => {
      fault = error?.name ?? "UnknownError";
      throw error;
    });
  try {
    const [file, python, games] = await Promise.all([
      stored,
      locked.then(() => startPython(download)),
      download(new URL("../api/games.json", import.meta.url)),
    ]);
    const receive = await startTable({
      python,
      file,
      bots,
      games: new TextDecoder().decode(games),
      post: (message) => postMessage(message),
      store: {
        keepSpareRoom: () => store.keepSpareRoom(),
        releaseSpareRoom: () => store.releaseSpareRoom(),
        async write(pages, count) {
          fault = await store.write(pages, count);
          if (fault === CHANGED) fail("error", fault);
          return fault;
        },
      },
    });
    self.onmessage = ({ data }) => receive(data).catch((error) => fail("error", error));
  } catch (error) {
    return fail(fault ? reasonOf(fault) : "error", error);
  }
  postMessage({ type: "ready" });
  setTimeout(() => bots.start(), BOTS_DELAY_MS);
}

run();
