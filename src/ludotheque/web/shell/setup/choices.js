/** The choices of set-up, and how a change to one affects the others. No DOM and no storage. */

/** @import { GameEntry, OptionForm } from "../types.js" */
/** @import { SeatChoice } from "./defaults.js" */
import { basePresets, contestIn, presetOf, same } from "../rules-name.js";
import { defaultPreset } from "./defaults.js";
import { mannersFor, NO_LIMITS } from "./manners-choice.js";

/**
 * @typedef {object} Remembered
 * @property {SeatChoice[]} seats
 * @property {Record<string, any>} options Only those that differ from the default.
 * @property {Record<string, boolean>} aids
 * @property {boolean} open_hands
 * @property {import("../protocol.js").TableManners} [manners]
 * @property {string[]} [offered] The options that the game had when these choices were made.
 */

/** @param {GameEntry} game */
export function optionNames(game) {
  return game.options[game.default_players].map((form) => form.name);
}

/** @param {SeatChoice} seat */
export function isBot({ who }) {
  return who !== "person" && who !== "guest";
}

export class Choices {
  /** The level of a bot that nobody has picked. */
  suggested = "easy";
  /** @type {WeakSet<SeatChoice>} The seats that were picked by hand, which a suggestion leaves alone. */
  picked = new WeakSet();

  /**
   * @param {GameEntry} game
   * @param {Remembered} from
   */
  constructor(game, from) {
    const { seats, options, aids, open_hands, offered = [] } = structuredClone(from);
    this.game = game;
    this.seats = seats;
    this.options = options;
    this.aids = aids;
    this.openHands = open_hands;
    this.manners = { ...NO_LIMITS, ...from.manners };
    this.offered = offered;
    // The operator's bots come and go with the server's flags.
    for (const seat of seats) {
      if (seat.who.includes(":") && !game.own_bots.includes(seat.who)) seat.who = "easy";
    }
    if (seats.length === 1) seats[0].who = "person";
  }

  /** As `POST /tables` takes them. */
  get table() {
    const manners = mannersFor(this.manners, this.game, this.seats.length);
    return { seats: this.seats, options: this.options, aids: this.aids, open_hands: this.openHands, manners };
  }

  /** @param {GameEntry} game The entry under the owner's components, which bound the players and the options. */
  fit(game) {
    this.game = game;
    this.resize(game.players.findLast((count) => count <= this.seats.length) ?? game.players[0]);
    this.takeOlderValues();
    this.dropOutgrown();
  }

  // Seats

  /**
   * Unseats the players who have left this device, and gives the current one a person's seat.
   * @param {string[]} known
   * @param {string} [current]
   */
  seatPlayers(known, current) {
    for (const seat of this.seats) if (seat.player && !known.includes(seat.player)) delete seat.player;
    const people = this.seats.filter((seat) => seat.who === "person");
    if (!current || !people.length || people.some((seat) => seat.player === current)) return;
    Object.assign(people.find((seat) => !seat.player) ?? people[0], { name: "", player: current });
  }

  /** @param {string} level For every bot but those picked by hand and the operator's own. */
  suggest(level) {
    this.suggested = level;
    for (const seat of this.seats) {
      if (isBot(seat) && !seat.who.includes(":") && !this.picked.has(seat)) seat.who = level;
    }
  }

  /**
   * A player who already has another seat swaps with whoever is in this one. Someone who is left alone against bots
   * moves to the seat that the game keeps for that.
   * @param {number} index
   * @param {SeatChoice} seat
   */
  sit(index, seat) {
    const wasAlone = this.lonePerson !== null;
    const former = this.seats.findIndex((other) => seat.player && other.player === seat.player);
    if (former >= 0) this.seats[former] = this.seats[index];
    this.seats[index] = seat;
    this.picked.add(seat);
    if (!wasAlone) this.placeLonePerson();
  }

  /** The seat of the one person among bots, if that is who plays. */
  get lonePerson() {
    const others = this.seats.filter((seat) => !isBot(seat));
    return others.length === 1 && others[0].who === "person" ? this.seats.indexOf(others[0]) : null;
  }

  placeLonePerson() {
    const [from, to, count] = [this.lonePerson, this.game.person_seat, this.seats.length];
    if (from !== null && to !== null && from !== to) this.goFirst((from - to + count) % count);
  }

  /** @param {number} more How many seats to add, or to remove if negative. */
  allows(more) {
    return this.game.players.includes(this.seats.length + more);
  }

  addSeat() {
    this.keepingPreset(() => this.resize(this.seats.length + 1));
  }

  /** @param {number} index */
  removeSeat(index) {
    this.keepingPreset(() => this.seats.splice(index, 1));
    this.placeLonePerson();
  }

  /** @param {number} players */
  resize(players) {
    this.seats = Array.from({ length: players }, (_, index) => this.seats[index] ?? { who: this.suggested, name: "" });
  }

  /** @returns {number} */
  get firstSeat() {
    const form = this.forms.find((form) => form.first_seat);
    return form ? this.value(form) : 0;
  }

  /**
   * Turns the table so that a seat comes first. What was chosen for each seat follows its player.
   * @param {number} index
   */
  goFirst(index) {
    /** @type {<T>(bySeat: T[]) => T[]} */
    const turned = (bySeat) => [...bySeat.slice(index), ...bySeat.slice(0, index)];
    this.seats = turned(this.seats);
    for (const form of this.forms) {
      if (form.kind === "per_seat") this.set(form, turned(this.value(form)));
      if (form.first_seat) this.set(form, 0);
    }
  }

  // Options

  get forms() {
    return this.game.options[this.seats.length];
  }

  /** @param {OptionForm} form */
  value(form) {
    return this.options[form.name] ?? form.default;
  }

  /**
   * @param {OptionForm} form
   * @param {unknown} value
   */
  set(form, value) {
    if (same(value, form.default)) delete this.options[form.name];
    else this.options[form.name] = value;
  }

  /** @param {string} component Whether a shipped version of it is chosen, in place of the owner's. */
  replaces(component) {
    return this.forms.some((form) => form.component === component && this.value(form) !== form.default);
  }

  /** @returns {Record<string, Record<string, any>>} */
  get presets() {
    return basePresets(this.game, this.seats.length);
  }

  get preset() {
    return presetOf(this.game, this.seats.length, this.options);
  }

  /** @returns {Record<string, any> | undefined} The options of the game's contest, if it has one. */
  get contestOptions() {
    return this.game.presets[this.seats.length]?.contest;
  }

  get contest() {
    return contestIn(this.game, this.seats.length, this.options) !== null;
  }

  /** Lays the contest over the preset, or gives its options back to the preset. @param {boolean} on */
  setContest(on) {
    if (on === this.contest) return;
    const contest = this.contestOptions ?? {};
    const values = on ? contest : this.presets[this.preset ?? "default"];
    for (const form of this.forms) if (form.name in contest) this.set(form, values[form.name] ?? form.default);
  }

  /** The contest stays on, unless the preset contradicts it. @param {string} name */
  setPreset(name) {
    const { presets, contest, contestOptions } = this;
    const agrees = Object.entries(presets[name]).every(([option, it]) => same(contestOptions?.[option] ?? it, it));
    this.setContest(false);
    for (const form of this.forms) {
      const inSome = Object.values(presets).some((preset) => form.name in preset);
      if (inSome) this.set(form, presets[name][form.name] ?? form.default);
    }
    if (contest && agrees) this.setContest(true);
  }

  takeDefaultPreset() {
    this.setPreset(defaultPreset(this.game, this.seats.length));
  }

  /**
   * Changes the number of seats. The contest and a chosen preset stay, and the default one gives way to the new default.
   * @param {() => unknown} change
   */
  keepingPreset(change) {
    const { preset, contest } = this;
    this.setContest(false);
    const chosen = preset !== defaultPreset(this.game, this.seats.length);
    change();
    this.dropOutgrown();
    if (!chosen) this.takeDefaultPreset();
    else if (preset) this.setPreset(preset);
    if (contest) this.setContest(true);
  }

  /** Remembered choices go on meaning the same game after an option is added. */
  takeOlderValues() {
    for (const form of this.forms) {
      if (!this.offered.includes(form.name) && !(form.name in this.options)) this.set(form, form.older);
    }
    this.offered = this.forms.map((form) => form.name);
  }

  dropOutgrown() {
    for (const form of this.forms) {
      const value = this.value(form);
      const unfit = (/** @type {string[]} */ picks) =>
        picks.length !== this.seats.length || picks.some((word) => !form.words.includes(word));
      const outgrown = form.kind === "per_seat" ? unfit(value) : form.kind === "number" && value > form.most;
      if (outgrown) delete this.options[form.name];
    }
  }
}
