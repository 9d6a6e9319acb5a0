/** A timed table's rings and digits, and its pause. */

/** @import { TableClient } from "./client.js" */
import { oneAtATime } from "../double-tap.js";
import { icon, picture } from "../pictures.js";
import { seatName, t } from "../sentences.js";
import { chime, speak } from "../sound.js";
import { classMap, html, nothing, render } from "../vendor/lit-html.js";
import { Countdown } from "./countdown.js";
import { faceAndBadge } from "./faces.js";

const TICK_MS = 200;

/** Draws itself again as time passes, so that the board need not. */
class ClockRing extends HTMLElement {
  #shown = { countdown: new Countdown(), seat: 0, mine: false };
  #timer = 0;
  #warned = false;

  /** @param {{countdown: Countdown, seat: number, mine: boolean}} shown */
  set shown(shown) {
    this.#shown = shown;
    this.#draw();
  }

  connectedCallback() {
    this.#timer = setInterval(() => this.#draw(), TICK_MS);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  #draw() {
    const { countdown, seat, mine } = this.#shown;
    const [low, digits] = [countdown.low(seat), countdown.digits(seat)];
    const warning = low && mine ? t("web.manners.hurry") : "";
    if (warning && !this.#warned) {
      chime();
      speak(warning, { patient: true });
    }
    this.#warned = Boolean(warning);
    this.toggleAttribute("data-low", low);
    this.toggleAttribute("data-running", countdown.running(seat));
    // A screen reader announces the warning, once, and reads a timer only when asked.
    render(
      html`<svg viewBox="0 0 40 40" aria-hidden="true">
          <circle cx="20" cy="20" r="17" />
          <circle cx="20" cy="20" r="17" pathLength="1" stroke-dasharray="${countdown.share(seat)} 1" />
        </svg>
        <b role="timer" data-length=${digits.length} aria-label=${t("web.manners.left", { name: seatName(seat), time: digits })}>${digits}</b>
        <span class="unseen" role="status">${warning}</span>`,
      this,
    );
  }
}
customElements.define("clock-ring", ClockRing);

/**
 * @param {Countdown} countdown
 * @param {number} seat
 * @param {boolean} [mine] Whether this device is warned when the time runs low.
 */
export function clockRing(countdown, seat, mine = false) {
  return html`<clock-ring .shown=${{ countdown, seat, mine }}></clock-ring>`;
}

/** @param {TableClient} client */
function showsClock({ countdown, status, replaying }) {
  return Boolean(countdown.told) && !replaying && !(status.ending && status.manners.turn_seconds);
}

/**
 * Each person's clock, or with a turn limit the one that matters most here. The host pauses by tapping it.
 * @param {TableClient} client
 */
export function clockPanel(client) {
  if (!showsClock(client)) return nothing;
  const { countdown, status } = client;
  const people = status.seats.flatMap((seat, number) => (seat.level ? [] : [number]));
  const running = people.filter((seat) => countdown.running(seat));
  const mine = (/** @type {number} */ seat) => status.seats[seat].mine;
  const awaited = people.find((seat) => client.latest.to_move.includes(seat));
  const urgent = running.find(mine) ?? running[0] ?? awaited ?? people[0];
  const seats = status.manners.clock_seconds ? people : people.filter((seat) => seat === urgent);
  const pause = html`<button data-do="pause" aria-label=${t("web.manners.pause")} title=${t("web.manners.pause")}
    @click=${oneAtATime(() => client.change("pause", { paused: true }))}>${icon("pause")}</button>`;
  return html`<div class=${classMap({ clocks: true, "clocks-two": seats.length > 1 })}>
    ${seats.map(
      (seat) => html`<div class="clocks-seat" data-clock=${seat}>
        <span class="clocks-face" aria-hidden="true">${faceAndBadge(client, seat)}</span>
        ${clockRing(countdown, seat, mine(seat))}
      </div>`,
    )}
    ${status.host && !status.ending && !countdown.told?.paused ? pause : nothing}
  </div>`;
}

/**
 * Covers the board, so that a pause is no time to think.
 * @param {TableClient} client
 */
export function pausePanel(client) {
  const resume = html`<button class="primary large" data-do="resume"
    @click=${oneAtATime(() => client.change("pause", { paused: false }))}>${icon("play")} ${t("web.manners.resume")}</button>`;
  return html`<div class="curtain clocks-paused">
    <div>${picture("shell/pause")}<p>${t("table.manners.paused")}</p>${client.status.host ? resume : nothing}</div>
  </div>`;
}
