/** The host picks a room's next game from the covers, and then its seats and options, as in any set-up. */

/** @import { SeatChoice } from "../setup/defaults.js" */
/** @import { BoardModule, GameEntry } from "../types.js" */
/** @import { RoomConnection } from "./connection.js" */
import { oneAtATime } from "../double-tap.js";
import { games, loadBoard } from "../games.js";
import { playerRange, Setup } from "../pages/setup.js";
import { icon, picture } from "../pictures.js";
import { openDialog } from "../render.js";
import { t } from "../sentences.js";
import { isBot } from "../setup/choices.js";
import { openSeatPicker } from "../setup/seat-picker.js";
import { html, nothing } from "../vendor/lit-html.js";
import { awayMark, personFace, personName } from "./people.js";
import { personSeat, seatedPeople, seatQueue } from "./seats.js";

/** @param {RoomConnection} room */
export function openGamePicker(room) {
  /** @param {GameEntry} game */
  const pick = async (game) => {
    const setup = new RoomSetup(room, game, await loadBoard(game.id));
    await setup.load();
    openDialog({ title: () => t(`${game.id}.title`), kind: "setup", body: () => setup.render() });
  };
  /** @param {GameEntry} game */
  const cover = (game) => {
    const people = room.status.queue.length;
    const forAll = people > 1 && game.players.some((count) => count >= people);
    return html`<li>
      <button class="box" data-game=${game.id} @click=${oneAtATime(() => pick(game))}>
        ${picture(`${game.id}/cover`)}<b>${t(`${game.id}.title`)}</b>
        <span class="facts">
          <span>${icon("people")}${playerRange(game)}</span>
          <span>${icon("clock")}${t("web.shelf.minutes", { minutes: game.minutes })}</span>
        </span>
        ${forAll ? html`<span class="room-for-all">${icon("check")}${t("rooms.setup.for_all")}</span>` : nothing}
      </button>
    </li>`;
  };
  openDialog({
    title: () => t("web.shelf.title"),
    kind: "wide room-games",
    body: () => html`<div class="dialog-body"><ul class="game-list">${games.map(cover)}</ul></div>`,
  });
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
