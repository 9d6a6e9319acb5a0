/** The state of a turn: what the player has selected, and the request that each tap makes. */

/** @import { Table } from "../../../shell/kit.js" */
/** @import { Reference, Hero, Scene } from "./pieces.js" */
import { redraw } from "../../../shell/kit.js";
import { sliding } from "./animation.js";
import { say, wanted } from "./pieces.js";

export class Turn {
  /**
   * The hero whose own moves are on offer.
   * @type {string | null}
   */
  picked = null;
  /** Whether an exchange of the hand waits for a yes. */
  exchanging = false;
  /**
   * What is drawn in place of the scene while a move is animated.
   * @type {{heroes?: Hero[], card?: string, actor?: string}}
   */
  shown = {};
  /** Whether the card being sent has been seen already, as a preview. */
  previewed = false;
  /** @type {Map<number | null, string>} By seat. */
  #newest = new Map();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @returns {Reference} */
  get reference() {
    return this.table.reference;
  }

  /** @returns {Scene} */
  get scene() {
    return this.table.scene;
  }

  get heroes() {
    return this.shown.heroes ?? this.scene.play?.result?.heroes ?? this.scene.heroes;
  }

  /**
   * The card that the last move drew, if it may be shown.
   * @returns {string | undefined}
   */
  get drawn() {
    return this.table.events.find(({ kind }) => kind === "draw")?.secret.card;
  }

  /** The card that this seat drew last, until it next moves. */
  get newest() {
    return this.drawn ?? this.#newest.get(this.table.seat);
  }

  noteDraw() {
    const { drawn } = this;
    if (drawn) this.#newest.set(this.table.seat, drawn);
  }

  /** @param {string} start A move, or its verb. */
  can(start) {
    return this.table.moves.some((move) => move === start || move.startsWith(`${start} `));
  }

  /** @param {string} id */
  movesOf(id) {
    return this.table.moves.filter((move) => move.split(" ").includes(id));
  }

  /** @param {string[]} moves */
  hinted(moves) {
    return moves.includes(this.table.hint?.[0] ?? "");
  }

  forget() {
    this.picked = null;
    this.exchanging = false;
  }

  unstage() {
    this.shown = {};
    this.previewed = false;
  }

  /** @param {string} move */
  send(move) {
    if (!this.table.moves.length) return this.table.notNow();
    this.forget();
    this.#newest.delete(this.table.seat);
    if (move === "confirm") {
      this.shown = { heroes: this.heroes };
      this.previewed = true;
    }
    return this.table.play(move).then((sent) => {
      if (sent) return;
      this.unstage();
      redraw();
    });
  }

  /** @param {Hero} hero */
  tapHero(hero) {
    const { table, scene } = this;
    const moves = this.movesOf(hero.id);
    if (!table.moves.length) return table.notNow();
    if (scene.play) {
      const verb = table.moves[0].split(" ")[0];
      return this.#choose(moves[0] ?? `${verb === "confirm" ? "with" : verb} ${hero.id}`);
    }
    this.exchanging = false;
    this.picked = moves.length && this.picked !== hero.id ? hero.id : null;
    this.#offer();
    return moves.length ? undefined : table.attempt(`retreat ${hero.id}`);
  }

  /** @param {string} card */
  async tapCard(card) {
    if (!this.table.moves.length) return this.table.notNow();
    const again = this.scene.play?.card === card;
    await this.cancel();
    if (!again) await this.#choose(`play ${card}`);
  }

  /** An exchange costs the whole turn, so it takes a second tap. */
  tapExchange() {
    if (!this.can("exchange")) return this.send("exchange");
    this.picked = null;
    this.exchanging = true;
    return this.#offer();
  }

  async cancel() {
    this.forget();
    if (this.table.draft.length) await sliding(this.table, () => this.table.cancel());
    redraw();
  }

  /**
   * Adds a step to the card, then those that offer no choice.
   * @param {string} move
   */
  async #choose(move) {
    const { table } = this;
    await sliding(table, async () => {
      let trial = await table.add(move);
      while (trial?.scene.obvious) {
        const [hint] = table.hint ?? [];
        trial = await table.add(trial.moves.includes(hint) ? hint : trial.scene.obvious);
      }
      if (trial) table.find(".dk-hero.target, [data-move=confirm]")?.focus({ preventScroll: true });
    });
  }

  #offer() {
    redraw();
    this.table.find(".dk-choices button")?.focus();
  }

  prompt() {
    const { reference, scene } = this;
    if (scene.play) {
      const { card, actor, chosen, result } = scene.play;
      if (result?.verdict) return say(`ask.${result.verdict}`);
      if (result) return say("ask.confirm");
      if (!actor) return say("ask.actor", { klass: say(`class.${reference.cards[card].class}`) });
      return say("ask.target", { wanted: wanted(reference.cards[card].targets[chosen.length]) });
    }
    if (this.exchanging) return say("ask.exchange");
    if (this.picked) return say("ask.hero");
    if (scene.step === "exchange") return say("ask.owed", { count: scene.owed });
    const verbs = ["enter", "play", "retreat", "hide", "draw", "end", "exchange"].filter((verb) => this.can(verb));
    const tasks = verbs.slice(0, 3).map((verb) => say(`task.${verb}`));
    const last = tasks.pop();
    return last && say(tasks.length ? "ask.either" : "ask.only", { others: tasks.join(", "), last });
  }
}
