/** One device at one table: what the server last said, what its player has in mind, and sending it. */

/** @import { BoardModule, Frame, GameEntry, Snapshot, Standing, Trial, Update } from "../types.js" */
/** @import { Line } from "./line.js" */
import { reasonOf } from "../api.js";
import { redraw } from "../screen.js";
import { chime } from "../sound.js";
import { nameSeats } from "../words.js";
import { Table } from "./handle.js";
import { Stage } from "./stage.js";

export class Sitting {
  /**
   * The moves of a long decision so far, and the server's preview of them.
   * @type {{moves: string[], trial: Trial} | null}
   */
  draft = null;
  /** @type {string[] | null} */
  hint = null;
  /** Whether a request for the player is under way. */
  asking = false;
  reviewing = false;
  /** The seat and counter for which the board's picks, the draft and the hint hold. */
  #turn = "";
  /** The turn in which a move was last sent: it stays closed until the server opens the next. */
  #spent = "";
  #previewedFrames = 0;
  #wasAwaited = true;
  /**
   * The last frame shown that lists moves.
   * @type {Frame}
   */
  #offer;

  /**
   * @param {Line} line
   * @param {GameEntry} game
   * @param {BoardModule} module
   * @param {Snapshot} snapshot
   * @param {() => void} onIdle
   */
  constructor(line, game, module, snapshot, onIdle) {
    this.line = line;
    this.game = game;
    this.reference = snapshot.reference;
    this.ownComponents = snapshot.own_components;
    this.standing = snapshot.table;
    /** The last frame received, which the stage may not have reached. */
    this.latest = this.#offer = snapshot.frame;
    this.onIdle = onIdle;
    this.stage = new Stage(snapshot.frame, {
      previewed: (frame) => frame.seat === this.seat && this.#previewedFrames-- > 0,
      shown: (frame) => this.#shown(frame),
      idle: () => this.#idle(),
    });
    this.#stand(snapshot.table);
    this.stage.board = module.createBoard(new Table(this));
  }

  get seat() {
    return this.stage.viewpoint.seat(this.stage.frame);
  }

  get awaited() {
    return !this.standing.ending && this.stage.frame.to_move.some((seat) => seat === this.seat);
  }

  /** The seat for which the curtain is down, if it is. */
  get curtain() {
    const { viewpoint, frame, acting } = this.stage;
    const due = this.asked || frame.to_move.some((seat) => seat === viewpoint.holder);
    return due && !acting && !this.standing.ending && this.seat === null ? viewpoint.holder : null;
  }

  /** Whether the holder asked for the device out of turn. */
  asked = false;

  /** The seat's legal moves: none while it waits, or while the screen is behind a change to them. */
  get moves() {
    const offer = this.#offer.views[String(this.seat)];
    const current = offer?.counter === this.latest.views[String(this.seat)]?.counter;
    if (!offer?.moves || !current || this.asking || this.reviewing || this.#spent === this.#turn) return [];
    return this.draft?.trial.moves ?? offer.moves;
  }

  /** @param {Snapshot | Update} message */
  receive(message) {
    const { stage } = this;
    if (message.table) this.#stand(message.table);
    if (message.type === "snapshot") {
      const same =
        JSON.stringify([message.frame.ply, message.frame.views]) ===
        JSON.stringify([this.latest.ply, this.latest.views]);
      this.latest = message.frame;
      this.#previewedFrames = 0;
      if (!same) stage.message = null;
      if (!this.reviewing && !(same && stage.acting)) stage.jump(message.frame, message.log);
    } else if (message.frames.length) {
      for (const frame of message.frames) frame.scene ??= Object.values(frame.views)[0].scene;
      this.latest = message.frames[message.frames.length - 1];
      stage.act(message.frames);
    } else if (!stage.acting) {
      this.#open();
      this.onIdle();
    }
    redraw();
  }

  /**
   * Gives the device to another of its seats, out of turn.
   * @param {number} seat
   */
  pass(seat) {
    this.stage.viewpoint.pass(seat);
    this.asked = true;
    this.#open();
  }

  liftCurtain() {
    this.stage.viewpoint.lifted = true;
    this.#open();
  }

  /**
   * Sends the draft, then these moves, as one.
   * @param {string[]} moves
   */
  async play(moves) {
    const { seat, draft } = this;
    const counter = this.#offer.views[String(seat)]?.counter;
    if (seat === null || counter === undefined || this.reviewing || this.#spent === this.#turn) return false;
    this.#spent = this.#turn;
    this.#previewedFrames = draft?.moves.length ?? 0;
    this.hint = this.stage.message = null;
    redraw();
    try {
      await this.line.play(seat, counter, [...(draft?.moves ?? []), ...moves]);
      return true;
    } catch (error) {
      this.#spent = "";
      this.#previewedFrames = 0;
      this.stage.tell(reasonOf(error), true);
      return false;
    }
  }

  /**
   * Asks the server about moves without playing them. A refusal is told to the player.
   * @param {"try" | "hint"} action
   * @param {string[]} moves
   * @returns {Promise<any>} Null if it was refused, or if the turn has passed meanwhile.
   */
  async ask(action, moves) {
    const turn = this.#turn;
    if (this.seat === null || this.reviewing) return null;
    try {
      const answer = await this.line.post(action, { seat: this.seat, moves });
      return turn === this.#turn ? answer : null;
    } catch (error) {
      if (turn === this.#turn) this.stage.tell(reasonOf(error), true);
      return null;
    }
  }

  /**
   * Makes these moves the draft, as far as they reveal nothing.
   * @param {string[]} moves
   * @returns {Promise<Trial | null>}
   */
  async setDraft(moves) {
    const before = this.draft?.moves ?? [];
    /** @type {Trial | null} */
    let trial = null;
    if (moves.length) {
      this.asking = true;
      redraw();
      trial = await this.ask("try", moves);
      this.asking = false;
    }
    if (trial || !moves.length) {
      const kept = moves.slice(0, trial?.played);
      const added = kept.slice(before.length);
      const followed = kept.length > before.length && added.every((move, index) => move === this.hint?.[index]);
      this.hint = followed && this.hint && this.hint.length > added.length ? this.hint.slice(added.length) : null;
      this.draft = trial && kept.length ? { moves: kept, trial } : null;
      this.stage.message = null;
    }
    redraw();
    return trial;
  }

  async askHint() {
    const { draft } = this;
    this.stage.tell({ key: "web.table.thinking", pictures: ["shell/hard", "shell/wait"] }, false);
    const answer = await this.ask("hint", draft?.moves ?? []);
    if (!answer || draft?.moves !== this.draft?.moves || this.#spent === this.#turn) return;
    this.hint = answer.moves;
    this.stage.tell({ key: "web.table.hinted", pictures: ["shell/hint"] }, false);
    this.stage.board.hinted?.(answer.moves);
    redraw();
  }

  /**
   * A request that changes the table. A refusal is told to the player.
   * @param {string} action
   * @param {object} body
   */
  async change(action, body) {
    await this.line.post(action, body).catch((error) => this.stage.tell(reasonOf(error), true));
  }

  /** @param {Standing} standing */
  #stand(standing) {
    this.standing = standing;
    nameSeats(standing.seats);
    this.stage.viewpoint.sit(standing.seats.flatMap((seat, number) => (seat.mine ? [number] : [])));
  }

  /** @param {Frame} frame */
  #shown(frame) {
    if (Object.values(frame.views).some((view) => view.moves) || frame === this.latest) this.#offer = frame;
    if (this.#spent === this.#turn && frame.seat === this.seat) this.draft = null;
    if (!frame.to_move.some((seat) => seat === this.stage.viewpoint.holder)) this.#wasAwaited = false;
    this.#renewTurn();
  }

  #idle() {
    const { viewpoint, frame } = this.stage;
    if (!this.reviewing) {
      viewpoint.pass(viewpoint.due(frame));
      this.line.report(frame.ply);
    }
    this.asked = false;
    const awaited = viewpoint.mine.some((seat) => frame.to_move.includes(seat));
    if (awaited && !this.#wasAwaited && !this.reviewing) chime();
    this.#wasAwaited = awaited;
    this.#open();
    this.#refreshDraft();
    this.onIdle();
  }

  /** Others have moved under a draft that still stands: its preview must show them. */
  async #refreshDraft() {
    const { draft } = this;
    const trial = draft && this.#spent !== this.#turn && (await this.ask("try", draft.moves));
    if (trial && draft === this.draft) {
      draft.trial = trial;
      redraw();
    }
  }

  #open() {
    this.#renewTurn();
    redraw();
    if (this.moves.length && !this.stage.acting) this.stage.board.ready?.();
  }

  #renewTurn() {
    const turn = `${this.seat}/${this.#offer.views[String(this.seat)]?.counter}`;
    if (turn === this.#turn) return;
    this.#turn = turn;
    this.draft = this.hint = null;
    this.stage.board.reset?.();
  }
}
