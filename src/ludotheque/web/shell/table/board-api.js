/** The `table` object that a game's board is given. See docs/boards.md. */

/** @import { Outcome, SeenEvent, Text, Trial } from "../types.js" */
/** @import { TableClient } from "./client.js" */

export class Table {
  #client;

  /** @param {TableClient} client */
  constructor(client) {
    this.#client = client;
  }

  get id() {
    return this.#client.socket.id;
  }

  /** Every option, `players` included. */
  get options() {
    return this.#client.status.options;
  }

  get aids() {
    return this.#client.status.aids;
  }

  get seats() {
    return this.#client.status.seats;
  }

  /** How many hints this table has had. */
  get hints() {
    return this.#client.status.hints;
  }

  /**
   * `Presenter.reference`.
   * @returns {any}
   */
  get reference() {
    return this.#client.reference;
  }

  /** The seats at this screen. */
  get mine() {
    return this.#client.playback.curtain.mine;
  }

  /** The seat whose view is drawn: null for a spectator, and while the curtain is down. */
  get seat() {
    return this.#client.seat;
  }

  /** Whether the seat's secrets may be drawn. On a shared screen, only while its player has the curtain lifted. */
  get secretsShown() {
    return this.#client.playback.curtain.secretsShown;
  }

  /** Whether the seat's turn is over, and its player is looking at what they drew before handing the device on. */
  get looking() {
    return this.#client.looking;
  }

  /**
   * `Presenter.scene` for that seat, after its draft.
   * @returns {any}
   */
  get scene() {
    const { draft, playback } = this.#client;
    return draft?.trial.scene ?? playback.curtain.scene(playback.frame);
  }

  /**
   * Another person's scene, at a table that plays with open hands.
   * @param {number} seat
   * @returns {any}
   */
  openScene(seat) {
    return (this.#client.status.open_hands && this.#client.playback.frame.views[seat]?.scene) || null;
  }

  /** How many moves lead to the scene. */
  get ply() {
    return this.#client.playback.frame.ply;
  }

  get toMove() {
    return this.#client.playback.frame.to_move;
  }

  /** @returns {Outcome | null} */
  get outcome() {
    return this.#client.playback.frame.outcome;
  }

  /**
   * What the last move caused.
   * @returns {SeenEvent[]}
   */
  get events() {
    const { curtain, frame } = this.#client.playback;
    return frame.events.map((event) => curtain.event(event));
  }

  /** The seat's legal moves after its draft. Empty whenever it cannot act now. */
  get moves() {
    return this.#client.moves;
  }

  /** The hinted moves that are still to be made, if a hint was asked for. */
  get hint() {
    return this.#client.hint;
  }

  get draft() {
    return this.#client.draft?.moves ?? [];
  }

  /**
   * Sends the draft and then these moves, as one. Only the last may reveal. A refusal is told to the player.
   * @param {...string} moves
   */
  play(...moves) {
    return this.#client.play(moves);
  }

  /**
   * Adds moves to the draft, and shows its preview. One that would reveal is left out: see `played`.
   * @param {...string} moves
   */
  add(...moves) {
    return this.#client.setDraft([...this.draft, ...moves]);
  }

  /**
   * Cancels the draft, or all but its first moves.
   * @param {number} [keep]
   */
  cancel(keep = 0) {
    return this.#client.setDraft(this.draft.slice(0, keep));
  }

  /**
   * What the draft and then these moves would do. Nothing changes, but a refusal is told to the player.
   * @param {...string} moves
   * @returns {Promise<Trial | null>}
   */
  attempt(...moves) {
    return this.#client.ask("try", [...this.draft, ...moves]);
  }

  /**
   * Makes another of this screen's seats the one that sees and acts.
   * @param {number} seat
   */
  pass(seat) {
    if (this.mine.includes(seat)) this.#client.pass(seat);
  }

  /** Switches `secretsShown`, in a view that is not private. It takes the curtain to turn it on. */
  peek() {
    this.#client.peek();
  }

  /**
   * Says something in the banner, and aloud unless it could tell a secret.
   * @param {Text} text
   * @param {boolean} [refusal]
   */
  tell(text, refusal = false) {
    this.#client.playback.tell(text, refusal);
  }

  /** Tells a player who tries to act while `moves` is empty why they cannot. */
  notNow() {
    const { status, awaited, replaying, playback } = this.#client;
    // That tap skips what is being told.
    if (playback.animating) return;
    if ((status.ending || this.outcome) && !replaying)
      this.tell({ key: "core.move.over", pictures: ["shell/flag"] }, true);
    else if (!this.mine.length) this.tell({ key: "web.table.watching", pictures: ["shell/eyes"] }, true);
    else if (!awaited && !replaying) this.tell({ key: "core.move.not_your_turn", pictures: ["shell/wait"] }, true);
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
