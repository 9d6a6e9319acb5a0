/** Nudges and picture reactions: choosing one, and showing those that come. */

/** @import { Reaction } from "../protocol.js" */
/** @import { TableClient } from "./client.js" */
import { toggle } from "../pages/controls.js";
import { picture } from "../pictures.js";
import { recall, remember } from "../preferences.js";
import { openDialog, redraw } from "../render.js";
import { t } from "../sentences.js";
import { chime, speak } from "../sound.js";
import { html, keyed, nothing } from "../vendor/lit-html.js";

/** @type {Reaction["name"][]} */
const PICTURES = ["clap", "thumb", "surprised", "thinking", "heart", "handshake"];
const SHOWN_MS = 3500;

/** @param {Reaction["name"]} name */
export function reactionBubble(name) {
  return html`<span class="reactions-bubble" data-reaction=${name}>${picture(`shell/${name}`)}</span>`;
}

export class Reactions {
  /**
   * By seat, the one that is shown.
   * @type {Map<number, Reaction>}
   */
  #shown = new Map();

  /** @param {TableClient} client */
  constructor(client) {
    this.client = client;
  }

  /** The seats of the people on other devices. */
  get #others() {
    return this.client.status.seats.flatMap((seat, number) => (seat.level || seat.open || seat.mine ? [] : [number]));
  }

  /** @param {Reaction} reaction */
  receive(reaction) {
    const { seats } = this.client.status;
    if (!recall("reactions", true) && !seats[reaction.seat].mine) return;
    if (reaction.to.some((seat) => seats[seat].mine)) {
      chime(true);
      speak(said(reaction), { patient: true });
    }
    this.#shown.set(reaction.seat, reaction);
    redraw();
    setTimeout(() => {
      if (this.#shown.get(reaction.seat) === reaction) this.#shown.delete(reaction.seat);
      redraw();
    }, SHOWN_MS);
  }

  /** What goes by a seat's face. @param {number} seat */
  bySeat(seat) {
    const sent = this.#shown.get(seat);
    const nudged = [...this.#shown.values()].some(({ to }) => to.includes(seat));
    return html`${sent ? keyed(sent, reactionBubble(sent.name)) : nothing}
      ${nudged ? html`<span class="reactions-nudged"></span>` : nothing}`;
  }

  announcement() {
    return html`<div class="unseen" aria-live="polite">
      ${[...this.#shown.values()].map((it) => html`<p>${said(it)}</p>`)}
    </div>`;
  }

  button() {
    if (!this.#others.length || !this.client.playback.curtain.mine.length) return nothing;
    return html`<button class="mute reactions-button" data-do="react" aria-haspopup="dialog"
      aria-label=${t("web.reactions.title")} title=${t("web.reactions.title")} @click=${() => this.#choose()}>
      ${picture("shell/pleased")}
    </button>`;
  }

  muteSwitch() {
    if (!this.#others.length) return nothing;
    const [label, help] = [t("web.reactions.show"), t("web.reactions.show_help")];
    return toggle("reactions", label, help, recall("reactions", true), (on) => remember("reactions", on));
  }

  async #choose() {
    const { client } = this;
    const names = () => {
      const stopped = client.status.ending || client.countdown.told?.paused;
      const awaited = !stopped && this.#others.some((seat) => client.latest.to_move.includes(seat));
      return awaited ? [...PICTURES, "nudge"] : PICTURES;
    };
    const name = await openDialog({
      title: () => t("web.reactions.title"),
      body: (close) => html`<div class="dialog-body">
        <div class="reactions-choices">
          ${names().map(
            (it) => html`<button data-do=${it} @click=${() => close(it)}>
              ${picture(`shell/${it}`)}<span>${t(`web.reactions.${it}`)}</span>
            </button>`,
          )}
        </div>
        ${this.muteSwitch()}
      </div>`,
    }).answer;
    if (name) await client.change("react", { seat: client.playback.curtain.holder, name });
  }
}

/** @param {Reaction} reaction */
function said({ seat, name, to }) {
  const values = { player: { seat }, others: to.map((seat) => ({ seat })), words: t(`web.reactions.${name}`) };
  return t(to.length ? "web.reactions.nudged" : "web.reactions.said", values);
}
