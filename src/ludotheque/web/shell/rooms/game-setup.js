/** The host sets up a room's next game: its seats, from the room's people, and its options. */

/** @import { SeatChoice } from "../setup/defaults.js" */
/** @import { BoardModule, GameEntry } from "../types.js" */
/** @import { RoomConnection } from "./connection.js" */
import { games } from "../games.js";
import { Setup } from "../pages/setup.js";
import { icon } from "../pictures.js";
import { t } from "../sentences.js";
import { isBot } from "../setup/choices.js";
import { openSeatPicker } from "../setup/seat-picker.js";
import { html, nothing } from "../vendor/lit-html.js";
import { openGamePicker } from "./game-picker.js";
import { awayMark, personFace, personName } from "./people.js";
import { personSeat, seatedPeople, seatQueue } from "./seats.js";

/** @param {RoomConnection} room */
export function openRoomSetup(room) {
  /** @param {GameEntry} game */
  const mark = (game) => {
    const people = room.status.queue.length;
    if (people < 2 || game.players.every((count) => count < people)) return nothing;
    return html`<span class="room-for-all">${icon("check")}${t("rooms.setup.for_all")}</span>`;
  };
  openGamePicker("web.shelf.title", games, (game, board) => new RoomSetup(room, game, board), mark);
}

class RoomSetup extends Setup {
  /** @type {string | null} Who was here when the seats were filled. Null once the host has chosen any. */
  #filledFor = "";

  /**
   * @param {RoomConnection} room
   * @param {GameEntry} game
   * @param {BoardModule} board
   */
  constructor(room, game, board) {
    super(game, board, `room_setup.${game.id}`);
    this.room = room;
    this.choices.suggested = this.choices.seats.find(isBot)?.who ?? "easy";
  }

  /** The seats follow those who come and go, until the host chooses. */
  #fill() {
    const waiting = `(${this.room.status.queue})`;
    if (this.#filledFor === null || this.#filledFor === waiting) return;
    this.#filledFor = waiting;
    seatQueue(this.choices, this.room.status);
  }

  get #watchers() {
    const seated = seatedPeople(this.choices);
    return this.room.status.queue.filter((number) => !seated.includes(number));
  }

  /** In a room, people sit where the host puts them. */
  get givesWinningSeat() {
    return false;
  }

  /** A room's bots are all of the level that its host last chose. */
  async suggest() {}

  addSeat() {
    const [next] = this.#watchers;
    this.#filledFor = null;
    super.addSeat();
    if (next !== undefined) this.choices.sit(this.choices.seats.length - 1, personSeat(next));
  }

  /** @param {number} index */
  async pickSeat(index) {
    const { choices, room } = this;
    const before = choices.seats[index];
    const seatable = room.status.people.filter(({ device }) => device !== null).map(({ number }) => number);
    /** @param {(seat: SeatChoice) => void} pick */
    const people = (pick) =>
      seatable.map(personSeat).map(
        (seat) => html`<button class="face-button" data-person=${seat.player} @click=${() => pick(seat)}
          aria-current=${seat.player === before.player ? "true" : nothing}>${this.faceAndName(seat)}</button>`,
      );
    this.#filledFor = null;
    await openSeatPicker(choices, index, null, people);
  }

  /** @param {SeatChoice} seat */
  faceAndName(seat) {
    if (!seat.player) return super.faceAndName(seat);
    const person = this.room.person(Number(seat.player));
    return html`${personFace(person)}<span>${personName(person)}</span>${awayMark(person)}`;
  }

  underSeats() {
    const watchers = this.#watchers.map((number) => this.room.person(number));
    if (!watchers.length) return nothing;
    return html`<p class="room-watchers">
      ${icon("eye")}<span>${t("rooms.setup.watchers", { count: watchers.length })}</span>
      <span role="img" aria-label=${watchers.map(personName).join(", ")}>${watchers.map(personFace)}</span>
    </p>`;
  }

  /** Other pages would take the host out of the room. */
  pageLinks() {
    return nothing;
  }

  render() {
    const { choices } = this;
    this.#fill();
    const picked = choices.seats.find(
      (seat) => isBot(seat) && choices.picked.has(seat) && seat.who !== choices.suggested,
    );
    if (picked) {
      choices.suggested = picked.who;
      for (const seat of choices.seats.filter(isBot)) seat.who = picked.who;
    }
    return super.render();
  }

  /** @param {Setup["choices"]["table"]} settings */
  async open({ seats, ...settings }) {
    const { choices, room } = this;
    room.follower.hurry();
    const game = { game: this.entry.id, players: seats.length, level: choices.suggested };
    await room.post("tables", { ...settings, ...game, people: seatedPeople(choices) });
  }
}
