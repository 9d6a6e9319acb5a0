/** Animation of a reveal: cards turn up, those that meet are linked, the result is stamped, and they fly off. */

/** @import { SeenEvent, Table } from "../../../shell/kit.js" */
import { animate, pause, redraw, travel } from "../../../shell/kit.js";

/**
 * @typedef {{fighters: number[], face_up: string[], face_down: number}} Pot
 * @typedef {{piles: number[], face_up: (string | null)[], battles: Pot[], gone: number, reveals: number}} Scene
 * @typedef {{seats: number[], meeting: string, territories: string[]}} Link
 * @typedef {Scene & {links: Link[], stamps: Record<number, string>, territories: string[]}} StagedScene
 */

const LOOK_MS = 900;
const VERDICT_MS = 1500;
const FLIGHT_MS = 520;

/** @param {Scene} scene @returns {StagedScene} */
export function stagedScene(scene) {
  return { ...structuredClone(scene), links: [], stamps: {}, territories: [] };
}

/**
 * The reveal that these events judged, laid out again for someone who did not see it animated.
 * @param {Scene} scene @param {SeenEvent[]} events
 */
export function recap(scene, events) {
  const staged = stagedScene(scene);
  for (const event of events) mark(staged, event);
  return staged;
}

/** Puts on the table what an event says of the face-up cards. @param {StagedScene} staged @param {SeenEvent} event */
function mark(staged, { kind, data }) {
  if (kind === "reveal") {
    for (const [place, seat] of data.seats.entries()) staged.face_up[seat] = data.cards[place];
    staged.links = data.links;
    staged.territories = commonest(staged.links.flatMap((link) => link.territories));
  } else if (data.cards) {
    if (data.territories) {
      const among = kind === "take" ? [data.seat, ...data.prey] : data.seats;
      const deciding = staged.links.filter(
        ({ seats }) => seats.every((seat) => among.includes(seat)) && (kind !== "take" || seats.includes(data.seat)),
      );
      staged.territories = commonest(deciding.flatMap((link) => link.territories));
    }
    if (kind === "two_battles") {
      staged.links = staged.links.filter((link) => link.meeting === "battle");
      staged.territories = commonest(staged.links.flatMap((link) => link.territories));
    }
    for (const seat of data.seats) {
      if (kind === "take") staged.stamps[seat] = seat === data.seat ? "winner" : "taken";
      else staged.stamps[seat] = kind === "two_battles" ? "battle" : kind;
    }
  }
}

/** @param {string[]} words */
function commonest(words) {
  const count = (/** @type {string} */ word) => words.filter((other) => other === word).length;
  return [...new Set(words)].sort((a, b) => count(b) - count(a));
}

export class Animator {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.staged = stagedScene(table.scene);
  }

  /** @param {SeenEvent} event */
  async animate(event) {
    const { staged } = this;
    const { kind, data } = event;
    mark(staged, event);
    redraw();
    switch (kind) {
      case "flip":
        await this.#flip(data.seat, data.card);
        break;
      case "face_down":
      case "short":
        await this.#addFaceDown(data.seat, data.count ?? 1);
        break;
      case "reveal":
        await pause(data.links.length ? LOOK_MS : 0);
        break;
      case "apart":
      case "spared":
        await pause(VERDICT_MS - 300);
        await Promise.all(data.seats.map((/** @type {number} */ seat) => this.#toPile([seat], seat)));
        break;
      case "peace":
        await pause(VERDICT_MS);
        staged.gone += (await this.#fly(data.seats, ".battle-gone")).length;
        break;
      case "take":
        await this.#pounce([data.seat], data.prey[0] ?? data.seats.find((/** @type {number} */ s) => s !== data.seat));
        await (data.in_battle ? this.#toPot(data.seats, 0) : this.#toPile(data.seats, data.seat));
        break;
      case "battle":
        await this.#startBattles([data.seats]);
        break;
      case "two_battles":
        await this.#startBattles([data.seats.slice(0, 2), data.seats.slice(2)]);
        break;
      case "second_battle":
        staged.battles[0].fighters = data.winners;
        staged.battles.reverse();
        break;
      case "final_battle":
        staged.battles = [
          { fighters: data.seats, face_up: staged.battles.flatMap((pot) => pot.face_up), face_down: 0 },
        ];
        staged.battles[0].face_down = data.count - staged.battles[0].face_up.length;
        break;
      case "pot_won":
        await this.#sweepPots(pileOf(data.seat));
        staged.piles[data.seat] += data.count;
        break;
      case "pot_gone":
        await this.#sweepPots(".battle-gone");
        staged.gone += data.count;
        break;
      case "shuffle":
        await Promise.all(data.seats.map((/** @type {number} */ seat) => this.#shake(pileOf(seat))));
        break;
    }
    redraw();
  }

  /** @param {number} seat @param {string} card */
  async #flip(seat, card) {
    this.staged.piles[seat]--;
    this.staged.face_up[seat] = card;
    redraw();
    const element = this.table.find(cardOf(seat));
    const from = travel(element, this.table.find(pileOf(seat)));
    const frames = [
      { translate: from, scale: 0.55, transform: "perspective(60em) rotateY(180deg)" },
      { translate: "0 0", scale: 1, transform: "perspective(60em) rotateY(0deg)" },
    ];
    await animate(element, frames, FLIGHT_MS, { fill: "backwards" });
  }

  /** @param {number} seat @param {number} count */
  async #addFaceDown(seat, count) {
    if (!count) return;
    this.staged.piles[seat] -= count;
    redraw();
    const ghost = this.table.find(`${pileOf(seat)} .battle-ghost`);
    const translate = travel(ghost, this.table.find(potOf(0)));
    await animate(ghost, [{ opacity: 1 }, { opacity: 1, translate, scale: 0.5 }], FLIGHT_MS, { fill: "none" });
    this.staged.battles[0].face_down += count;
  }

  /**
   * These seats' cards lunge at the prey's, or at each other, and the verdict stays a while.
   * @param {number[]} seats @param {number} [prey]
   */
  async #pounce(seats, prey) {
    const lunges = seats.map((seat, place) => {
      const element = this.table.find(cardOf(seat));
      const target = this.table.find(cardOf(prey ?? seats[(place + 1) % seats.length]));
      const translate = travel(element, target).replace(/\S+/g, (length) => `calc(${length} * 0.22)`);
      return animate(element, [{}, { translate, scale: 1.08 }, {}], 500, { fill: "none", delay: 150 });
    });
    await Promise.all([...lunges, pause(VERDICT_MS)]);
  }

  /** @param {number[][]} battles The fighters of each. */
  async #startBattles(battles) {
    for (const [place, fighters] of battles.entries()) {
      this.staged.battles[place] = { ...(this.staged.battles[place] ?? { face_up: [], face_down: 0 }), fighters };
    }
    redraw();
    await Promise.all(battles.map((fighters) => this.#pounce(fighters)));
    await Promise.all(battles.map((fighters, place) => this.#toPot(fighters, place)));
  }

  /** @param {number[]} seats @param {number} owner */
  async #toPile(seats, owner) {
    const cards = await this.#fly(seats, pileOf(owner));
    this.staged.piles[owner] += cards.length;
  }

  /** @param {number[]} seats @param {number} place */
  async #toPot(seats, place) {
    const cards = await this.#fly(seats, potOf(place));
    this.staged.battles[place].face_up.push(...cards);
  }

  /** Takes face-up cards off the table, towards an element. @param {number[]} seats @param {string} target */
  async #fly(seats, target) {
    const { staged } = this;
    staged.links = staged.links.filter((link) => !link.seats.some((seat) => seats.includes(seat)));
    redraw();
    await Promise.all(seats.map((seat) => this.#send(cardOf(seat), target)));
    return seats.flatMap((seat) => staged.face_up.splice(seat, 1, null).filter((card) => card !== null));
  }

  /** @param {string} target */
  async #sweepPots(target) {
    await pause(300);
    await Promise.all(this.staged.battles.map((_, place) => this.#send(potOf(place), target)));
    this.staged.battles = [];
  }

  /** @param {string} source @param {string} target */
  #send(source, target) {
    const element = this.table.find(source);
    const translate = travel(element, this.table.find(target));
    return animate(
      element,
      [
        { opacity: 1, offset: 0.85 },
        { translate, scale: 0.4, opacity: 0 },
      ],
      FLIGHT_MS,
    );
  }

  /** @param {string} selector */
  #shake(selector) {
    const frames = [0, -12, 12, -12, 12, 0].map((degrees) => ({ rotate: `${degrees}deg` }));
    return animate(this.table.find(selector), frames, 900);
  }
}

/** @param {number} seat */
const cardOf = (seat) => `[data-shown="${seat}"]`;
/** @param {number} seat */
const pileOf = (seat) => `[data-pile="${seat}"]`;
/** @param {number} place */
const potOf = (place) => `[data-pot="${place}"]`;
