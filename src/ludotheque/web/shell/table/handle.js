/** The table as a game's board knows it. See docs/boards.md. */

/** @import { Outcome, SeenEvent, Text, Trial } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

export class Table {
  #sitting;

  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
  }

  get id() {
    return this.#sitting.line.id;
  }

  /** Every option, `players` included. */
  get options() {
    return this.#sitting.standing.options;
  }

  get aids() {
    return this.#sitting.standing.aids;
  }

  get seats() {
    return this.#sitting.standing.seats;
  }

  /** How many hints this table has had. */
  get hints() {
    return this.#sitting.standing.hints;
  }

  /**
   * `Presenter.reference`.
   * @returns {any}
   */
  get reference() {
    return this.#sitting.reference;
  }

  /** The seats at this screen. */
  get mine() {
    return this.#sitting.stage.viewpoint.mine;
  }

  /** The seat whose view is drawn: null for a spectator, and while the curtain is down. */
  get seat() {
    return this.#sitting.seat;
  }

  /**
   * `Presenter.scene` for that seat, after its draft.
   * @returns {any}
   */
  get scene() {
    const { draft, stage } = this.#sitting;
    return draft?.trial.scene ?? stage.viewpoint.scene(stage.frame);
  }

  /**
   * Another person's scene, at a table that plays with open hands.
   * @param {number} seat
   * @returns {any}
   */
  openScene(seat) {
    return (this.#sitting.standing.open_hands && this.#sitting.stage.frame.views[seat]?.scene) || null;
  }

  /** How many moves lead to the scene. */
  get ply() {
    return this.#sitting.stage.frame.ply;
  }

  get toMove() {
    return this.#sitting.stage.frame.to_move;
  }

  /** @returns {Outcome | null} */
  get outcome() {
    return this.#sitting.stage.frame.outcome;
  }

  /**
   * What the last move caused.
   * @returns {SeenEvent[]}
   */
  get events() {
    const { viewpoint, frame } = this.#sitting.stage;
    return frame.events.map((event) => viewpoint.event(event, frame));
  }

  /** The seat's legal moves after its draft. Empty whenever it cannot act now. */
  get moves() {
    return this.#sitting.moves;
  }

  /** The hinted moves that are still to be made, if a hint was asked for. */
  get hint() {
    return this.#sitting.hint;
  }

  get draft() {
    return this.#sitting.draft?.moves ?? [];
  }

  /**
   * Sends the draft and then these moves, as one. Only the last may reveal. A refusal is told to the player.
   * @param {...string} moves
   */
  play(...moves) {
    return this.#sitting.play(moves);
  }

  /**
   * Adds moves to the draft, and shows its preview. One that would reveal is left out: see `played`.
   * @param {...string} moves
   */
  add(...moves) {
    return this.#sitting.setDraft([...this.draft, ...moves]);
  }

  /**
   * Cancels the draft, or all but its first moves.
   * @param {number} [keep]
   */
  cancel(keep = 0) {
    return this.#sitting.setDraft(this.draft.slice(0, keep));
  }

  /**
   * What the draft and then these moves would do. Nothing changes, but a refusal is told to the player.
   * @param {...string} moves
   * @returns {Promise<Trial | null>}
   */
  attempt(...moves) {
    return this.#sitting.ask("try", [...this.draft, ...moves]);
  }

  /**
   * Makes another of this screen's seats the one that sees and acts.
   * @param {number} seat
   */
  pass(seat) {
    if (this.mine.includes(seat)) this.#sitting.pass(seat);
  }

  /**
   * Says something in the banner, and aloud.
   * @param {Text} text
   * @param {boolean} [refusal]
   */
  tell(text, refusal = false) {
    this.#sitting.stage.tell(text, refusal);
  }

  /** Tells a player who tries to act while `moves` is empty why they cannot. */
  notNow() {
    const { standing, awaited, reviewing } = this.#sitting;
    if ((standing.ending || this.outcome) && !reviewing)
      this.tell({ key: "core.move.over", pictures: ["shell/flag"] }, true);
    else if (!this.mine.length) this.tell({ key: "web.table.watching", pictures: ["shell/eyes"] }, true);
    else if (!awaited && !reviewing) this.tell({ key: "core.move.not_your_turn", pictures: ["shell/wait"] }, true);
  }

  /**
   * An element of the board, for `animate` or `drag`.
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  find(selector) {
    return document.querySelector(`#board :is(${selector})`);
  }
}
