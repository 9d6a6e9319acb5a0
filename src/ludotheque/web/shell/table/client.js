/** The client state of one table: the server's latest messages, the player's draft and hint, and sending moves. */

/** @import { BoardModule, Frame, GameEntry, Snapshot, TableStatus, Trial, Update } from "../types.js" */
/** @import { Output } from "./output.js" */
/** @import { TableSocket } from "./socket.js" */
import { reasonOf } from "../api.js";
import { nameSeats } from "../sentences.js";
import { Table } from "./board-api.js";
import { Countdown } from "./countdown.js";
import { Effects } from "./effects.js";
import { bannerText, isOwnHint, logWithNotices, noticeEvent } from "./notices.js";
import { Playback } from "./playback.js";

export class TableClient {
  /**
   * The moves of a long decision so far, and the server's preview of them.
   * @type {{moves: string[], trial: Trial} | null}
   */
  draft = null;
  /** @type {string[] | null} */
  hint = null;
  /** Whether the server is being asked for a draft's preview. */
  awaitingPreview = false;
  replaying = false;
  /** @type {import("../rooms/connection.js").RoomConnection | null} */
  room = null;
  countdown = new Countdown();
  /** Whether the holder asked for the device out of turn. */
  passedOutOfTurn = false;
  /**
   * Set while the holder keeps the device after their turn, to see what they drew. It hands the device on.
   * @type {(() => void) | null}
   */
  #endLook = null;
  /** The seat and counter for which the board's picks, the draft and the hint hold. */
  #turn = "";
  /** The turn in which a move was last sent: it stays closed until the server opens the next. */
  #sentTurn = "";
  #previewedFrames = 0;
  #wasAwaited = true;
  /** The number of the last notice that was told. */
  #lastNotice;
  /**
   * The last frame shown that lists moves.
   * @type {Frame}
   */
  #movesFrame;
  #output;
  #shownToOwner;

  /**
   * @param {TableSocket} socket
   * @param {GameEntry} game
   * @param {BoardModule} module
   * @param {Snapshot} snapshot
   * @param {Output} output
   * @param {() => void} onIdle
   */
  constructor(socket, game, module, snapshot, output, onIdle) {
    this.#output = output;
    this.#shownToOwner = module.shownToOwner ?? [];
    this.#lastNotice = snapshot.notices?.at(-1)?.number ?? 0;
    this.socket = socket;
    this.game = game;
    this.reference = snapshot.reference;
    this.ownComponents = snapshot.own_components;
    this.status = snapshot.table;
    this.botStatus = snapshot.bot_status;
    this.countdown.set(snapshot.clock);
    /** The last frame received, which playback may not have reached. */
    this.latest = this.#movesFrame = snapshot.frame;
    this.onIdle = onIdle;
    this.effects = new Effects(module, output);
    this.playback = new Playback(snapshot.frame, output, {
      previewed: (frame) => frame.seat === this.playback.curtain.holder && this.#previewedFrames-- > 0,
      starting: (frame) => this.#starting(frame),
      told: (event, frame) => this.effects.play(event, frame.ply, this.status.seats),
      jumped: () => this.effects.reset(),
      shown: (frame) => this.#shown(frame),
      held: (frame) => (this.#keepsDevice(frame) ? this.#look() : undefined),
      idle: () => this.#idle(),
    });
    this.playback.publicSentences = module.publicSentences ?? [];
    this.#setStatus(snapshot.table);
    this.playback.board = module.createBoard(new Table(this));
  }

  get seat() {
    return this.playback.curtain.seat(this.playback.frame);
  }

  get awaited() {
    return !this.status.ending && this.playback.frame.to_move.some((seat) => seat === this.seat);
  }

  /** The seat for which the curtain is down, if it is. */
  get curtainSeat() {
    const { curtain, frame, animating } = this.playback;
    const due =
      this.passedOutOfTurn || curtain.mine.length < 2 || frame.to_move.some((seat) => seat === curtain.holder);
    return (this.looking || (due && !animating)) && !this.status.ending && this.seat === null ? curtain.holder : null;
  }

  /** Whether the holder's turn is over, and the table waits for them to have seen what they drew. */
  get looking() {
    return this.#endLook !== null;
  }

  /** The seat's legal moves: none while it waits, or while the screen is behind a change to them. */
  get moves() {
    const view = this.#movesFrame.views[String(this.seat)];
    const current = view?.counter === this.latest.views[String(this.seat)]?.counter;
    const closed = this.awaitingPreview || this.replaying || this.looking || this.#sentTurn === this.#turn;
    if (!view?.moves || !current || closed) return [];
    return this.draft?.trial.moves ?? view.moves;
  }

  /** @param {Snapshot | Update} message */
  receive(message) {
    const { playback } = this;
    this.botStatus = message.bot_status;
    this.countdown.set(message.clock);
    if (message.table) {
      this.#setStatus(message.table);
      this.#resetIfNewTurn();
    }
    const notices = message.notices?.filter(({ number }) => number > this.#lastNotice) ?? [];
    this.#lastNotice = notices.at(-1)?.number ?? this.#lastNotice;
    if (message.type === "update") playback.log = [...playback.log, ...notices.map(noticeEvent)];
    if (message.type === "snapshot") {
      // A change of seat renames the log's earlier lines, so it cuts short what is being told.
      const same =
        !(notices.length && playback.animating) &&
        JSON.stringify([message.frame.ply, message.frame.views]) ===
          JSON.stringify([this.latest.ply, this.latest.views]);
      this.latest = message.frame;
      this.#previewedFrames = 0;
      if (!same) playback.message = null;
      if (!same && !this.replaying) playback.curtain.drop();
      if (!this.replaying && !(same && playback.animating)) playback.jump(message.frame, logWithNotices(message));
    } else if (message.frames.length) {
      for (const frame of message.frames) frame.scene ??= Object.values(frame.views)[0].scene;
      this.latest = message.frames[message.frames.length - 1];
      playback.animate(message.frames);
    } else if (!playback.animating) {
      this.#startTurn();
      this.onIdle();
    }
    const news = notices.filter((notice) => !isOwnHint(notice, this.status.seats));
    if (news.length) playback.announce(bannerText(news));
    this.#output.redraw();
  }

  /**
   * Gives the device to another of its seats, out of turn.
   * @param {number} seat
   */
  pass(seat) {
    if (this.looking) return this.handOn();
    this.playback.curtain.pass(seat);
    this.passedOutOfTurn = true;
    this.#startTurn();
  }

  liftCurtain() {
    this.playback.curtain.lift();
    this.#startTurn();
  }

  /** Asks, through the curtain, for what the holder's view keeps face down. Or turns it face down again. */
  peek() {
    const { curtain, animating } = this.playback;
    if (curtain.lifted) curtain.drop();
    else if (curtain.needed && !animating) curtain.peeking = this.passedOutOfTurn = true;
    this.#startTurn();
  }

  /** Ends the holder's look at what they drew. */
  handOn() {
    this.playback.curtain.drop();
    this.#endLook?.();
    this.#endLook = null;
    this.#resetIfNewTurn();
    this.#output.redraw();
  }

  /**
   * Sends the draft, then these moves, as one.
   * @param {string[]} moves
   */
  async play(moves) {
    const { seat, draft } = this;
    const counter = this.#movesFrame.views[String(seat)]?.counter;
    if (seat === null || counter === undefined || this.replaying || this.#sentTurn === this.#turn) return false;
    this.#sentTurn = this.#turn;
    this.#previewedFrames = draft?.moves.length ?? 0;
    this.hint = this.playback.message = null;
    this.#output.redraw();
    try {
      await this.socket.play(seat, counter, [...(draft?.moves ?? []), ...moves]);
      return true;
    } catch (error) {
      this.#sentTurn = "";
      this.#previewedFrames = 0;
      const reason = reasonOf(error);
      if (seat === this.seat) this.playback.tell(reason, true);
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
    if (this.seat === null || this.replaying) return null;
    try {
      const answer = await this.socket.post(action, { seat: this.seat, moves });
      return turn === this.#turn ? answer : null;
    } catch (error) {
      if (turn === this.#turn) this.playback.tell(reasonOf(error), true);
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
      this.awaitingPreview = true;
      this.#output.redraw();
      trial = await this.ask("try", moves);
      this.awaitingPreview = false;
    }
    if (trial || !moves.length) {
      const kept = moves.slice(0, trial?.played);
      const added = kept.slice(before.length);
      const followed = kept.length > before.length && added.every((move, index) => move === this.hint?.[index]);
      this.hint = followed && this.hint && this.hint.length > added.length ? this.hint.slice(added.length) : null;
      this.draft = trial && kept.length ? { moves: kept, trial } : null;
      this.playback.message = null;
    }
    this.#output.redraw();
    return trial;
  }

  async askHint() {
    const { draft } = this;
    this.playback.tell({ key: "web.table.thinking", pictures: ["shell/hard", "shell/wait"] }, false);
    const answer = await this.ask("hint", draft?.moves ?? []);
    if (!answer || draft?.moves !== this.draft?.moves || this.#sentTurn === this.#turn) return;
    if (!answer.reason) this.playback.tell({ key: "web.table.hinted", pictures: ["shell/hint"] }, false);
    this.showHint(answer.moves);
    const alone = this.status.seats.filter((seat) => !seat.level).length === 1;
    if (answer.reason) this.playback.tell(answer.reason, false, alone);
  }

  /** @param {string[]} moves */
  showHint(moves) {
    this.hint = moves;
    this.playback.board.hinted?.(moves);
    this.#output.redraw();
  }

  /**
   * A request that changes the table. A refusal is told to the player.
   * @param {string} action
   * @param {object} body
   */
  async change(action, body) {
    await this.socket.post(action, body).catch((error) => this.playback.tell(reasonOf(error), true));
  }

  /** @param {TableStatus} status */
  #setStatus(status) {
    const { curtain } = this.playback;
    const { holder } = curtain;
    // Everyone at this screen reads a takeback's question, and the end.
    if (!this.replaying && (status.ending || (status.takeback && !this.status.takeback))) curtain.drop();
    this.status = status;
    nameSeats(status.seats);
    const mine = status.seats.flatMap((seat, number) => (seat.mine ? [number] : []));
    curtain.setSeats(mine, status.open_hands);
    if (this.looking && (status.ending || holder !== curtain.holder)) this.handOn();
  }

  /** @param {Frame} frame */
  #starting(frame) {
    const { curtain, frame: before } = this.playback;
    if (!this.replaying && curtain.isWatched(before, frame, this.#keepsDevice(frame))) curtain.drop();
    this.#resetIfNewTurn();
  }

  /**
   * Whether a move ends the holder's turn with a secret that they have yet to see.
   * @param {Frame} frame
   */
  #keepsDevice({ seat, to_move, events }) {
    const { needed, holder } = this.playback.curtain;
    if (!needed || seat === null || seat !== holder || to_move.includes(seat) || this.status.ending) return false;
    return events.some((event) => this.#shownToOwner.includes(event.kind) && event.private?.seats.includes(seat));
  }

  /** @returns {Promise<void>} */
  #look() {
    return new Promise((resolve) => {
      this.#endLook = resolve;
      this.#output.redraw();
    });
  }

  /** @param {Frame} frame */
  #shown(frame) {
    if (Object.values(frame.views).some((view) => view.moves) || frame === this.latest) this.#movesFrame = frame;
    if (this.#sentTurn === this.#turn && frame.seat === this.seat) this.draft = null;
    if (!frame.to_move.some((seat) => seat === this.playback.curtain.holder)) this.#wasAwaited = false;
    this.#resetIfNewTurn();
  }

  #idle() {
    const { curtain, frame } = this.playback;
    if (!this.replaying) {
      curtain.pass(curtain.due(frame));
      this.socket.report(frame.ply);
    }
    this.passedOutOfTurn = false;
    this.#endLook = null;
    const awaited = curtain.mine.some((seat) => frame.to_move.includes(seat));
    if (awaited && !this.#wasAwaited && !this.replaying) this.#output.chime();
    this.#wasAwaited = awaited;
    this.#startTurn();
    this.#refreshDraft();
    this.onIdle();
  }

  /** Others have moved under a draft that still stands: its preview must show them. */
  async #refreshDraft() {
    const { draft } = this;
    const trial = draft && this.#sentTurn !== this.#turn && (await this.ask("try", draft.moves));
    if (trial && draft === this.draft) {
      draft.trial = trial;
      this.#output.redraw();
    }
  }

  #startTurn() {
    this.#resetIfNewTurn();
    this.#output.redraw();
    if (this.moves.length && !this.playback.animating) this.playback.board.ready?.();
  }

  #resetIfNewTurn() {
    const turn = `${this.seat}/${this.#movesFrame.views[String(this.seat)]?.counter}`;
    if (turn === this.#turn) return;
    this.#turn = turn;
    this.draft = this.hint = null;
    this.playback.board.reset?.();
  }
}
