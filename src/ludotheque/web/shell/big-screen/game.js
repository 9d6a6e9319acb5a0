/** One table on the big screen: its board, animated and told as at the table, and then its result. */

/** @import { BoardModule, Message, Snapshot, Update } from "../types.js" */
import { picture, usePicturesOf } from "../pictures.js";
import { redraw } from "../render.js";
import { spectatorClient } from "../rooms/live-boards.js";
import { seatName, t, words } from "../sentences.js";
import { playSound, speak } from "../sound.js";
import { clockRing, pausePanel } from "../table/clock.js";
import { stage, standings } from "../table/ending.js";
import { faceAndBadge } from "../table/faces.js";
import { browserOutput } from "../table/output.js";
import { bannerPanel } from "../table/panels.js";
import { Reactions } from "../table/reactions.js";
import { resultOf } from "../table/result.js";
import { classMap, html, nothing } from "../vendor/lit-html.js";

/** The last position stays so long before the result. */
const LAST_LOOK_MS = 2000;
/** Players can skip what is told. If one moves while the screen has more lines than this to tell, it skips too. */
const MOST_LINES_BEHIND = 6;

export class ShownGame {
  /** Whether the result is on show. */
  over;
  #timer = 0;

  /**
   * @param {BoardModule} module
   * @param {Snapshot} snapshot
   */
  constructor(module, snapshot) {
    usePicturesOf(snapshot.id);
    this.over = Boolean(snapshot.table.ending);
    this.client = spectatorClient(module, snapshot, browserOutput, () => this.#noteEnding());
    this.reactions = new Reactions(this.client);
  }

  /** @param {Message} message */
  receive(message) {
    if (message.type === "update" && this.#isLeftBehind(message)) this.client.playback.skip();
    if (message.type === "snapshot" || message.type === "update") this.client.receive(message);
    else if (message.type === "reaction") this.reactions.receive(message);
    else if (message.type === "trouble") this.client.playback.tell(message.text, true);
  }

  stop() {
    this.client.playback.stop();
    clearTimeout(this.#timer);
  }

  /** @param {Update} update */
  #isLeftBehind({ frames }) {
    const { playback, status } = this.client;
    const untold = playback.queue.flatMap(({ events }) => events.filter(({ line }) => line));
    return untold.length > MOST_LINES_BEHIND && frames.some(({ seat }) => seat !== null && !status.seats[seat].level);
  }

  #noteEnding() {
    const { ending, seats } = this.client.status;
    clearTimeout(this.#timer);
    if (!ending) this.over = false;
    else if (!this.over) {
      this.#timer = setTimeout(() => {
        this.over = true;
        playSound(resultOf(ending, seats));
        speak(`${words(ending.verdict)} ${words(ending.why)}`);
        redraw();
      }, LAST_LOOK_MS);
    }
  }

  render() {
    const { client } = this;
    const { playback, status, countdown, game } = client;
    return html`<div class="felt" data-game=${game.id} data-ply=${playback.frame.ply}>
        ${countdown.told?.paused ? pausePanel(client) : nothing}
        <div id="board" inert>${playback.board.render()}</div>
      </div>
      <ol class="big-screen-seats" data-count=${status.seats.length} aria-label=${t("web.table.players")}>
        ${status.seats.map((_, seat) => this.#seat(seat))}
      </ol>
      ${bannerPanel(client, nothing)} ${this.reactions.announcement()}`;
  }

  /** @param {number} seat */
  #seat(seat) {
    const { client } = this;
    const { playback, status, countdown, effects } = client;
    const { level, connected } = status.seats[seat];
    const awaited = playback.frame.to_move.includes(seat) && !status.ending;
    const timed = !level && (status.manners.clock_seconds || countdown.running(seat));
    const mood = effects.moodOf(seat, playback.frame.ply);
    return html`<li class=${classMap({ awaited, away: !level && !connected })} data-seat=${seat}>
      ${faceAndBadge(client, seat)}<b>${seatName(seat)}</b>
      ${mood ? picture(`shell/${mood}`) : nothing}
      <span class="detail">${playback.board.detail?.(seat) ?? nothing}</span>
      ${timed ? clockRing(countdown, seat) : awaited ? picture("shell/wait", t("web.table.awaited")) : nothing}
      ${this.reactions.bySeat(seat)}
    </li>`;
  }

  result() {
    const { client } = this;
    const { ending, seats } = client.status;
    if (!ending) return nothing;
    return html`<dialog open class="result" aria-label=${words(ending.verdict)}>
      ${stage(client, ending.winners, resultOf(ending, seats))}
      <fitted-text><h2>${words(ending.verdict)}</h2><p>${words(ending.why)}</p></fitted-text>
      ${seats.length > 1 ? standings(client, ending) : nothing}
    </dialog>`;
  }
}
