/** The WebSocket of one table. It resends a move until it is answered. */

/** @import { Answer, Message } from "../types.js" */
import { Refusal, request } from "../api.js";
import { LiveSocket } from "../live-socket.js";

const CATCH_UP_MS = 1500;
const ANSWER_MS = 8000;

/** @extends {LiveSocket<Message>} */
export class TableSocket extends LiveSocket {
  #unreported = false;
  /**
   * What to do with the answer to each move on the socket, by its id.
   * @type {Map<string | null, (answer: Answer | null) => void>}
   */
  #pendingMoves = new Map();

  /**
   * @param {string} id
   * @param {() => void} onOnlineChange
   */
  constructor(id, onOnlineChange) {
    super(`/tables/${id}/live`, onOnlineChange);
    this.id = id;
  }

  /** @param {Message} message */
  receive(message) {
    if (message.type === "answer") return this.#pendingMoves.get(message.id)?.(message);
    this.#unreported = true;
    super.receive(message);
  }

  /**
   * @param {string} action
   * @param {object} [body]
   * @param {number} [seconds]
   */
  async post(action, body, seconds) {
    const answer = await request("POST", `/tables/${this.id}/${action}`, body, seconds);
    if (answer.revision > this.revision) {
      setTimeout(() => answer.revision > this.revision && this.reconnect(), CATCH_UP_MS);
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
        return await this.#sendBatch({ seat, counter, id, moves });
      } catch (error) {
        if (error instanceof Refusal && error.code === "stale") this.reconnect();
        if (!(error instanceof Refusal) || !["unreachable", "over_limit"].includes(error.code)) throw error;
        if (error.code === "unreachable" && this.online) this.lost();
        await new Promise((resolve) => setTimeout(resolve, 700));
      }
    }
  }

  /**
   * By the socket, or else by a request if that is down or breaks first.
   * @param {{seat: number, counter: number, id: string, moves: string[]}} batch
   */
  async #sendBatch(batch) {
    /** @type {Answer | null} */
    const answer = await new Promise((resolve) => {
      this.#pendingMoves.set(batch.id, resolve);
      if (this.send(JSON.stringify(batch))) this.expectWithin(ANSWER_MS);
      else resolve(null);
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
    if (this.#unreported) this.send(String(ply));
    this.#unreported = false;
  }

  disconnect() {
    super.disconnect();
    this.#unreported = false;
    for (const giveUp of this.#pendingMoves.values()) giveUp(null);
  }
}
