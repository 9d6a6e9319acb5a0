/** The tab's connection to its room. It stays open from the lobby to the tables and back. */

/** @import { RoomMessage, RoomStatus } from "../protocol.js" */
import { Refusal, reasonOf, request } from "../api.js";
import { LiveSocket } from "../live-socket.js";
import { here } from "../navigation.js";
import { noticePage } from "../pages/top-bar.js";
import { redraw, showError, showPage } from "../render.js";
import { RoomCode } from "./code.js";
import { Follower } from "./following.js";
import { loadRoomStyles } from "./styles.js";

/** @type {RoomConnection | null} */
let current = null;

/** @param {RoomMessage} message */
export function closingText(message) {
  return message.type === "refused" ? message.error.text : { key: "table.room.missing" };
}

/** @param {string} id */
export async function roomConnection(id) {
  if (current?.id === id && !current.closed) return current;
  /** @type {LiveSocket<RoomMessage>} */
  const socket = new LiveSocket(`/rooms/${id}/live`, redraw);
  const [first] = await Promise.all([socket.first, loadRoomStyles()]);
  if (first.type !== "room") throw new Refusal(first.type, closingText(first));
  closeRoomConnection();
  current = new RoomConnection(socket, first);
  return current;
}

export function closeRoomConnection() {
  current?.close();
  current = null;
}

// Someone who asks the coach about the last game is still in the room.
window.addEventListener("popstate", () => {
  if (!/^\/(room|table)\/|\/review$/.test(here().pathname)) closeRoomConnection();
});

export class RoomConnection {
  #socket;

  /**
   * @param {LiveSocket<RoomMessage>} socket
   * @param {RoomStatus} status
   */
  constructor(socket, status) {
    this.#socket = socket;
    this.id = status.id;
    this.status = status;
    this.code = new RoomCode(status.id);
    this.follower = new Follower(this);
    socket.listen((message) => this.#receive(message));
  }

  get online() {
    return this.#socket.online;
  }

  get closed() {
    return this.#socket.closed;
  }

  /** The people at this device. */
  get own() {
    return this.status.people.filter((person) => person.device === this.status.device);
  }

  close() {
    this.#socket.close();
  }

  /** @param {number} number */
  person(number) {
    return this.status.people[number];
  }

  /**
   * @param {string} action
   * @param {object} [body]
   */
  post(action, body) {
    return this.#ask("POST", `/${action}`, body);
  }

  /** @param {string} path */
  remove(path) {
    return this.#ask("DELETE", path);
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<any>} Null after a refusal, which is shown.
   */
  async #ask(method, path, body) {
    try {
      return await request(method, `/rooms/${this.id}${path}`, body);
    } catch (error) {
      showError(reasonOf(error));
      return null;
    }
  }

  /** @param {RoomMessage} message */
  #receive(message) {
    if (message.type === "room") {
      this.status = message;
      redraw();
      this.follower.update();
    } else if (this.closed && here().pathname.startsWith("/room/")) {
      showPage(noticePage(closingText(message)));
    }
  }
}
