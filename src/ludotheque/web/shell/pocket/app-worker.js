/** The web worker that runs the Python app: starting it, its messages, and leaving it to another tab. */

/** @import { Socket } from "../transport.js" */
import { ROOT, setStatus, status } from "./status.js";

/** After a reload, the last page's worker takes a moment to let go of the store. */
const OTHER_TAB_MS = 2000;

const tabs = new BroadcastChannel(`ludotheque tabs ${ROOT}`);
/** @type {Worker | null} */
let worker = null;
/** @type {object[]} Messages that wait for Python. */
const unsent = [];
/** @type {Map<number, (message: any) => void>} By the id of a request or a socket. */
const receivers = new Map();
let lastId = 0;

/** Resolves once Python answers, and never if it cannot start. */
export function startWorker() {
  let timer = 0;
  worker = new Worker(new URL("pocket/worker.js", ROOT), { type: "module" });
  worker.onerror = (event) => stop("error", event.message);
  tabs.onmessage = () => {
    clearTimeout(timer);
    stop("other_tab");
  };
  return new Promise((resolve) => {
    /** @type {Worker} */ (worker).onmessage = ({ data }) => {
      if ("id" in data) return receivers.get(data.id)?.(data);
      clearTimeout(timer);
      if (data.type === "waiting") timer = setTimeout(() => setStatus({ obstacle: "other_tab" }), OTHER_TAB_MS);
      else if (data.type === "failed") stop(data.reason, data.detail);
      else if (data.type === "ready") {
        setStatus({ started: true, obstacle: null });
        unsent.splice(0).forEach(post);
        resolve(undefined);
      }
    };
  });
}

/** Has the other tabs stop their workers, so that this one's can have the store. */
export function playHere() {
  tabs.postMessage("stop");
  location.reload();
}

/**
 * @param {import("./status.js").Obstacle} obstacle
 * @param {string} [detail]
 */
function stop(obstacle, detail = "") {
  worker?.terminate();
  worker = null;
  setStatus({ obstacle, detail });
}

/** @param {object} message */
function post(message) {
  if (status.started) worker?.postMessage(message);
  else unsent.push(message);
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Blob | string} [body]
 * @returns {Promise<Response>}
 */
export async function askWorker(method, path, body) {
  const id = ++lastId;
  const bytes = typeof body === "string" ? new TextEncoder().encode(body).buffer : await body?.arrayBuffer();
  return new Promise((resolve) => {
    receivers.set(id, (answer) => {
      receivers.delete(id);
      resolve(new Response(answer.body, { status: answer.status, headers: answer.headers }));
    });
    post({ type: "request", id, method, path: `/api${path}`, body: bytes ?? null });
  });
}

/**
 * @param {string} path
 * @param {() => void} onMessage
 * @returns {Socket}
 */
export function openSocket(path, onMessage) {
  const id = ++lastId;
  /** @type {Socket} */
  const socket = {
    readyState: WebSocket.CONNECTING,
    onmessage: null,
    onclose: null,
    send: (text) => post({ type: "send", id, text }),
    close() {
      socket.readyState = WebSocket.CLOSED;
      if (receivers.delete(id)) post({ type: "close", id });
    },
  };
  receivers.set(id, ({ type, text }) => {
    if (type === "message") {
      socket.readyState = WebSocket.OPEN;
      socket.onmessage?.(new MessageEvent("message", { data: text }));
      onMessage();
    } else {
      socket.readyState = WebSocket.CLOSED;
      receivers.delete(id);
      socket.onclose?.(new CloseEvent("close"));
    }
  });
  post({ type: "open", id, path: `/api${path}` });
  return socket;
}
