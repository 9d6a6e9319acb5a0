/** The organiser's list of entrants, and of the devices that they play on. */

/** @import { RoomDevice, TournamentStanding, TournamentStatus } from "../protocol.js" */
/** @import { RoomConnection } from "../rooms/connection.js" */
import { oneAtATime } from "../double-tap.js";
import { typed } from "../pages/controls.js";
import { icon } from "../pictures.js";
import { confirm, redraw } from "../render.js";
import { t } from "../sentences.js";
import { classMap, html, live, nothing, repeat } from "../vendor/lit-html.js";
import { deviceName, entrant, nameOf } from "./labels.js";

export class Roster {
  #room;
  #text = "";
  /** @type {string[]} The names last typed that were already entered. */
  #already = [];

  /** @param {RoomConnection} room */
  constructor(room) {
    this.#room = room;
  }

  /** Enters the names that were typed, if any. False if they were refused. */
  async addTyped() {
    if (!this.#text.trim()) return true;
    const answer = await this.#room.post("tournament/entrants", { text: this.#text });
    if (answer) [this.#text, this.#already] = ["", answer.already];
    redraw();
    return Boolean(answer);
  }

  /** @param {TournamentStatus} tournament */
  render(tournament) {
    const room = this.#room;
    const rows = [...tournament.standings].sort((one, other) => one.person - other.person);
    const type = (/** @type {Event} */ event) => {
      this.#text = typed(event);
    };
    return html`<div class="tournament-columns">
      <section class="tournament-card">
        <label class="tournament-names">
          <b>${t("tournaments.roster.label")}</b>
          <small>${t("tournaments.roster.help")} ${tournament.round ? t("tournaments.roster.late") : ""}</small>
          <textarea name="roster" rows=${rows.length ? 2 : 6} spellcheck="false" .value=${live(this.#text)} @input=${type}></textarea>
        </label>
        <p role="status">${this.#already.length ? t("tournaments.roster.already", { names: this.#already }) : nothing}</p>
        <button data-do="add-names" @click=${oneAtATime(() => this.addTyped())}>${icon("plus")} ${t("tournaments.roster.add")}</button>
        <h2>${t("tournaments.roster.count", { count: rows.filter(({ withdrawn }) => !withdrawn).length })}</h2>
        <ul class="tournament-chips" data-list="entrants">
          ${repeat(
            rows,
            ({ person }) => person,
            (row) => this.#entrant(row, tournament.round > 0),
          )}
        </ul>
        ${this.#others(rows)}
      </section>
      <section class="tournament-card">
        <h2>${t("tournaments.devices.title")}</h2>
        <p>${t("tournaments.devices.help")}</p>
        ${room.code.render(room.status)}
        <ul class="tournament-devices">
          ${room.status.devices.filter(({ screen }) => !screen).map((device) => this.#device(device, tournament))}
        </ul>
      </section>
    </div>`;
  }

  /**
   * @param {TournamentStanding} row
   * @param {boolean} begun
   */
  #entrant({ person, withdrawn }, begun) {
    const room = this.#room;
    const values = { name: nameOf(room.status, person) };
    const label = t(`tournaments.roster.${withdrawn ? "back" : begun ? "withdraw" : "remove"}`, values);
    const question = { key: "tournaments.question.withdraw", values, pictures: ["shell/warning"] };
    const press = async () => {
      if (withdrawn) await room.post("tournament/entrants", { people: [person] });
      else if (!begun || (await confirm(question, label))) await room.remove(`/tournament/entrants/${person}`);
    };
    const button = html`<button class="round" data-do=${withdrawn ? "bring-back" : "withdraw"} aria-label=${label}
      title=${label} @click=${oneAtATime(press)}>${icon(withdrawn ? "undo" : "close")}</button>`;
    return html`<li class=${classMap({ withdrawn })}>
      ${entrant(room.status, person)} ${room.person(person).left ? nothing : button}
    </li>`;
  }

  /** @param {TournamentStanding[]} rows */
  #others(rows) {
    const room = this.#room;
    const entered = rows.map(({ person }) => person);
    const others = room.status.people.flatMap(({ number, left }) => (left || entered.includes(number) ? [] : number));
    if (!others.length) return nothing;
    const enter = (/** @type {number[]} */ people) => oneAtATime(() => room.post("tournament/entrants", { people }));
    return html`<h3>${t("tournaments.roster.in_room")}</h3>
      <div class="tournament-chips">
        ${others.map((person) => html`<button data-do="enter" @click=${enter([person])}>${entrant(room.status, person)}${icon("plus")}</button>`)}
        ${others.length > 1 ? html`<button data-do="enter-all" @click=${enter(others)}>${t("tournaments.roster.add_all")}</button>` : nothing}
      </div>`;
  }

  /**
   * @param {RoomDevice} device
   * @param {TournamentStatus} tournament
   */
  #device({ number, connected }, { tablets }) {
    const room = this.#room;
    const [own, used] = [number === room.status.device, tablets.includes(number)];
    const flip = () => room.post("tournament/devices", { device: number, used: !used }).then(redraw);
    const state = [own && t("tournaments.devices.own"), !connected && t("tournaments.devices.offline")];
    return html`<li data-device=${number}><label class="setting toggle">
      <span class="caption">
        <b>${deviceName(room.status, number)}</b>
        <small>${[...state, t(`tournaments.devices.${used ? "use" : "not_shared"}`)].filter(Boolean).join(" · ")}</small>
      </span>
      <input type="checkbox" role="switch" .checked=${live(used)} @change=${flip} />
    </label></li>`;
  }
}
