/** Runs the Python app, and carries the page's requests and sockets to it. It needs no browser, so Node can test it. */

/** @import { Python } from "./python.js" */
/** @import { PageStore } from "./store.js" */
/** @import { BotWorker } from "./bot-worker.js" */
import { toJsAndFree } from "./python.js";

const DATABASE = "/tmp/ludotheque.sqlite3";

/**
 * @typedef {{type: "request", id: number, method: string, path: string, body: ArrayBuffer | null}
 *   | {type: "open", id: number, path: string}
 *   | {type: "send", id: number, text: string}
 *   | {type: "close", id: number}} PageMessage
 */

/**
 * Returns the function that takes the page's messages.
 * @param {object} parts
 * @param {Python} parts.python
 * @param {Uint8Array} parts.file The database, as the store holds it.
 * @param {Pick<PageStore, "write" | "keepSpareRoom" | "releaseSpareRoom">} parts.store
 * @param {Pick<BotWorker, "start" | "call" | "stop">} parts.bots
 * @param {string} parts.games The site's answer to `/api/games`.
 * @param {(message: object) => void} parts.post
 * @returns {Promise<(message: PageMessage) => Promise<void>>}
 */
export async function startTable({ python, file, store, bots, games, post }) {
  python.FS.writeFile(DATABASE, file, { canOwn: true });
  const app = await python.pyimport("ludotheque.pocket.worker").start(
    DATABASE,
    {
      write: (/** @type {any} */ pages, /** @type {number} */ count) => store.write(pages.toJs(), count),
      keepSpareRoom: () => store.keepSpareRoom(),
      releaseSpareRoom: () => store.releaseSpareRoom(),
    },
    {
      start: () => bots.start(),
      call: (/** @type {any} */ request) => bots.call(request.toJs()),
      stop: () => bots.stop(),
    },
    {
      message: (/** @type {number} */ id, /** @type {string} */ text) => post({ type: "message", id, text }),
      closed: (/** @type {number} */ id) => post({ type: "closed", id }),
    },
    games,
  );
  return async (message) => {
    if (message.type === "request") {
      const sent = new Uint8Array(message.body ?? new ArrayBuffer(0));
      const [status, headers, body] = toJsAndFree(await app.request(message.method, message.path, sent));
      post({ type: "response", id: message.id, status, headers: JSON.parse(headers), body });
    } else if (message.type === "open") app.open(message.id, message.path);
    else if (message.type === "send") app.send(message.id, message.text);
    else app.close(message.id);
  };
}
