/** What each entrant keeps getting wrong, as the server's coach goes through their games. */

/** @import { EntrantMistakes, MistakeSummary, RoomStatus } from "../protocol.js" */
/** @import { RoomConnection } from "../rooms/connection.js" */
import { reasonOf, request } from "../api.js";
import { oneAtATime } from "../double-tap.js";
import { pageUrl } from "../navigation.js";
import { icon } from "../pictures.js";
import { redraw } from "../render.js";
import { t, words } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";
import { entrant, nameOf } from "./labels.js";

const POLL_MS = 1500;
const SHOWN_KINDS = 4;

export class Mistakes {
  #room;
  /** @type {MistakeSummary | null} */
  #summary = null;
  #failed = false;
  #timer = 0;
  /** Rises whenever the asking stops, so that an answer on its way does not start it again. */
  #stops = 0;

  /** @param {RoomConnection} room */
  constructor(room) {
    this.#room = room;
  }

  /** Asks until the coach has finished. */
  async start(method = "POST") {
    this.stop();
    const stops = this.#stops;
    try {
      this.#summary = /** @type {MistakeSummary} */ (
        await request(method, `/rooms/${this.#room.id}/tournament/mistakes`)
      );
      this.#failed = this.#summary.failed;
      if (this.#summary.working && stops === this.#stops) this.#timer = setTimeout(() => this.start("GET"), POLL_MS);
    } catch (error) {
      this.#failed = Boolean(reasonOf(error));
    }
    redraw();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#stops++;
  }

  /** @param {string} game */
  render(game) {
    const { status } = this.#room;
    const { entrants = [], reviewed = 0, games = 0, working = false } = this.#summary ?? {};
    const progress = t("tournaments.mistakes.progress", { reviewed, games });
    const retry = html`<p>${t("tournaments.mistakes.failed")}</p>
      <button @click=${oneAtATime(() => this.start())}>${icon("again")} ${t("tournaments.mistakes.retry")}</button>`;
    return html`<section class="tournament-card tournament-sheet">
      <h2>${t(`${game}.title`)} · ${t("tournaments.mistakes.title")}</h2>
      <p>${t("tournaments.mistakes.help")}</p>
      <p role="status" data-working=${working || !this.#summary}>${games ? progress : t("tournaments.mistakes.no_games")}</p>
      ${working ? html`<progress max=${games} value=${reviewed} aria-label=${progress}></progress>` : nothing}
      ${this.#failed ? retry : nothing}
      <ul class="tournament-mistakes">
        ${group(entrants)} ${entrants.filter(({ kinds }) => kinds.length).map((row) => ownMistakes(status, game, row))}
        ${faultless(status, entrants)}
      </ul>
    </section>`;
  }
}

/**
 * The kinds that the most entrants share.
 * @param {EntrantMistakes[]} entrants
 */
function group(entrants) {
  const all = entrants.flatMap(({ kinds }) => kinds);
  const shared = [...new Set(all.map(({ kind }) => kind))]
    .map((name) => all.filter(({ kind }) => kind === name))
    .sort((one, other) => other.length - one.length);
  if (!shared.length) return nothing;
  return html`<li class="tournament-group">
    <h3>${t("tournaments.mistakes.everyone")}</h3>
    <ul>
      ${shared.slice(0, SHOWN_KINDS).map(
        (same) => html`<li><span>${words(same[0].label)}
          <small>${t("tournaments.mistakes.children", { count: same.length })}</small></span></li>`,
      )}
    </ul>
  </li>`;
}

/**
 * @param {RoomStatus} status
 * @param {string} game
 * @param {EntrantMistakes} row
 */
function ownMistakes(status, game, { person, kinds }) {
  return html`<li>
    <h3>${entrant(status, person)}</h3>
    <ul>
      ${kinds.slice(0, SHOWN_KINDS).map(
        ({ kind, label, count, games, table, ply }) => html`<li data-kind=${kind}>
          <span>${words(label)}
            <small>${t("tournaments.mistakes.count", { count })}${count > 1 ? `, ${t("tournaments.mistakes.in_games", { count: games })}` : ""}</small>
          </span>
          <a class="button small" href=${pageUrl(`/game/${game}/review?table=${table}&ply=${ply}`)}
            aria-label=${t("tournaments.mistakes.example_of", { name: nameOf(status, person), kind: label })}>${t("tournaments.mistakes.example")}</a>
        </li>`,
      )}
    </ul>
  </li>`;
}

/**
 * @param {RoomStatus} status
 * @param {EntrantMistakes[]} entrants
 */
function faultless(status, entrants) {
  const names = entrants
    .filter(({ games, kinds }) => games && !kinds.length)
    .map(({ person }) => nameOf(status, person));
  if (!names.length) return nothing;
  return html`<li><h3>${t("tournaments.mistakes.clean")}</h3><p>${words(names)}</p></li>`;
}
