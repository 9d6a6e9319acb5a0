/** The WebSocket of one table. It reconnects by itself, and resends a move until it is answered. */

/** @import { Socket } from "../transport.js" */
/** @import { Answer, Message } from "../types.js" */
import { Refusal, request } from "../api.js";
import { transport } from "../transport.js";

/** The server speaks at least every ten seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 25_000;
const LONGEST_RETRY_MS = 3000;
const CATCH_UP_MS = 1500;
const ANSWER_MS = 8000;
/** A socket that has never opened is given up after so many tries, so that the page can say so. */
const FIRST_TRIES = 4;

export class TableSocket {
  online = true;
  #revision = -1;
  #failures = 0;
  #timer = 0;
  #unreported = false;
  /** @type {Socket | null} */
  #webSocket = null;
  #listening = new AbortController();
  /**
   * What came while the board was loading, the first message included.
   * @type {Message[]}
   */
  #early = [];
  /**
   * What to do with the answer to each move on the socket, by its id.
   * @type {Map<string | null, (answer: Answer | null) => void>}
   */
  #pendingMoves = new Map();
  /** @type {(message: Message) => void} */
  #deliver = () => {};

  /**
   * @param {string} id
   * @param {() => void} onOnlineChange
   */
  constructor(id, onOnlineChange) {
    this.id = id;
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
    window.addEventListener("offline", () => transport.remote && this.#lost(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.reconnect(), { signal });
    this.reconnect();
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
    this.#disconnect();
  }

  /** Opens a new socket, which starts with a snapshot. */
  reconnect() {
    this.#disconnect();
    if (this.closed) return;
    const webSocket = transport.socket(`/tables/${this.id}/live`);
    this.#webSocket = webSocket;
    this.#expectWithin(SILENCE_MS / 3);
    webSocket.onclose = () => this.#lost();
    webSocket.onmessage = ({ data }) => {
      /** @type {Message | Answer} */
      const message = JSON.parse(data);
      this.#expectWithin(SILENCE_MS);
      this.#failures = 0;
      this.#setOnline(true);
      if (message.type === "answer") return this.#pendingMoves.get(message.id)?.(message);
      this.#unreported = true;
      if ("revision" in message) this.#revision = message.revision;
      if (message.type === "gone" || message.type === "refused") this.close();
      this.#deliver(message);
    };
  }

  /**
   * @param {string} action
   * @param {object} [body]
   * @param {number} [seconds]
   */
  async post(action, body, seconds) {
    const answer = await request("POST", `/tables/${this.id}/${action}`, body, seconds);
    if (answer.revision > this.#revision) {
      setTimeout(() => answer.revision > this.#revision && this.reconnect(), CATCH_UP_MS);
    }
    return answer;
  }

  /**
   * Sends moves until the server answers. Their id makes it play them once, however often they arrive.
   * @param {number} seat
   * @param {number} counter
   * @param {string[]} moves
   */
  async play(seat, counter, moves) {
    // crypto.randomUUID does not exist on plain HTTP away from localhost.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    while (!this.closed) {
      try {
        return await this.#send({ seat, counter, id, moves });
      } catch (error) {
        if (error instanceof Refusal && error.code === "stale") this.reconnect();
        if (!(error instanceof Refusal) || !["unreachable", "over_limit"].includes(error.code)) throw error;
        if (error.code === "unreachable" && this.online) this.#lost();
        await new Promise((resolve) => setTimeout(resolve, 700));
      }
    }
  }

  /**
   * By the socket, or else by a request if that is down or breaks first.
   * @param {{seat: number, counter: number, id: string, moves: string[]}} batch
   */
  async #send(batch) {
    /** @type {Answer | null} */
    const answer = await new Promise((resolve) => {
      if (this.#webSocket?.readyState !== WebSocket.OPEN) return resolve(null);
      this.#pendingMoves.set(batch.id, resolve);
      this.#expectWithin(ANSWER_MS);
      this.#webSocket.send(JSON.stringify(batch));
    });
    this.#pendingMoves.delete(batch.id);
    if (answer?.error) throw new Refusal(answer.error.code, answer.error.text);
    if (!answer) await this.post("moves", batch, ANSWER_MS / 1000);
  }

  /**
   * Tells the server how far the screen has got, so that bots leave time for a move out of turn.
   * @param {number} ply
   */
  report(ply) {
    if (this.#webSocket?.readyState === WebSocket.OPEN && this.#unreported) this.#webSocket.send(String(ply));
    this.#unreported = false;
  }

  /** @param {number} milliseconds A longer silence means that the connection is lost. */
  #expectWithin(milliseconds) {
    if (transport.remote) this.#after(milliseconds, () => this.#lost());
  }

  #lost() {
    this.#disconnect();
    this.#setOnline(false);
    if (this.#revision < 0 && this.#failures + 1 >= FIRST_TRIES) {
      this.close();
      const text = { key: "web.table.no_socket", values: {}, pictures: [] };
      return this.#deliver({ type: "refused", error: { code: "unreachable", message: "", text } });
    }
    this.#after(Math.min(LONGEST_RETRY_MS, 200 * 2 ** this.#failures++), () => this.reconnect());
  }

  #disconnect() {
    clearTimeout(this.#timer);
    if (this.#webSocket) Object.assign(this.#webSocket, { onclose: null, onmessage: null }).close();
    this.#webSocket = null;
    this.#unreported = false;
    for (const giveUp of this.#pendingMoves.values()) giveUp(null);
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
