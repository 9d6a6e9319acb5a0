/** A WebSocket that reconnects by itself. Each new one starts with all that its page needs. */

/** @import { Socket } from "./transport.js" */
import { transport } from "./transport.js";

/** The server speaks at least every ten seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 25_000;
const LONGEST_RETRY_MS = 3000;
/** A socket that has never opened is given up after so many tries, so that the page can say so. */
const FIRST_TRIES = 4;

/** @template {{type: string}} Message */
export class LiveSocket {
  online = true;
  /** That of the last message. */
  revision = -1;
  #path;
  #failures = 0;
  #timer = 0;
  /** @type {Socket | null} */
  #webSocket = null;
  #listening = new AbortController();
  /**
   * What came while the page was loading, the first message included.
   * @type {Message[]}
   */
  #early = [];
  /** @type {(message: Message) => void} */
  #deliver = () => {};

  /**
   * @param {string} path
   * @param {() => void} onOnlineChange
   */
  constructor(path, onOnlineChange) {
    this.#path = path;
    /** @type {Promise<Message>} */
    this.first = new Promise((resolve) => {
      this.#deliver = (message) => {
        this.#early.push(message);
        resolve(message);
      };
    });
    this.onOnlineChange = onOnlineChange;
    const { signal } = this.#listening;
    // A phone that wakes, or finds the network again, cannot tell whether its socket still lives.
    window.addEventListener("online", () => this.reconnect(), { signal });
    window.addEventListener("offline", () => transport.remote && this.lost(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.reconnect(), { signal });
    this.#connect();
  }

  get closed() {
    return this.#listening.signal.aborted;
  }

  /** @param {(message: Message) => void} deliver Gets every message, from the first. */
  listen(deliver) {
    this.#deliver = deliver;
    for (const message of this.#early.splice(0)) deliver(message);
  }

  close() {
    this.#listening.abort();
    this.disconnect();
  }

  reconnect() {
    this.disconnect();
    if (!this.closed) this.#connect();
  }

  #connect() {
    const webSocket = transport.socket(this.#path);
    this.#webSocket = webSocket;
    this.expectWithin(SILENCE_MS / 3);
    webSocket.onclose = () => this.lost();
    webSocket.onmessage = ({ data }) => {
      this.expectWithin(SILENCE_MS);
      this.#failures = 0;
      this.#setOnline(true);
      this.receive(JSON.parse(data));
    };
  }

  /**
   * @protected
   * @param {any} message
   */
  receive(message) {
    if ("revision" in message) this.revision = message.revision;
    if (message.type === "gone" || message.type === "refused") this.close();
    this.#deliver(message);
  }

  /**
   * @param {string} text
   * @returns {boolean} False if the socket is down.
   */
  send(text) {
    if (this.#webSocket?.readyState !== WebSocket.OPEN) return false;
    this.#webSocket.send(text);
    return true;
  }

  /**
   * @protected
   * @param {number} milliseconds A longer silence means that the connection is lost.
   */
  expectWithin(milliseconds) {
    if (transport.remote) this.#after(milliseconds, () => this.lost());
  }

  /** @protected */
  lost() {
    this.disconnect();
    this.#setOnline(false);
    if (this.revision < 0 && this.#failures + 1 >= FIRST_TRIES) {
      const text = { key: "web.table.no_socket", values: {}, pictures: [] };
      return this.receive({ type: "refused", error: { code: "unreachable", message: "", text } });
    }
    this.#after(Math.min(LONGEST_RETRY_MS, 200 * 2 ** this.#failures++), () => this.reconnect());
  }

  /** @protected */
  disconnect() {
    clearTimeout(this.#timer);
    if (this.#webSocket) Object.assign(this.#webSocket, { onclose: null, onmessage: null }).close();
    this.#webSocket = null;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  /** @param {boolean} online */
  #setOnline(online) {
    if (online === this.online) return;
    this.online = online;
    this.onOnlineChange();
  }
}
