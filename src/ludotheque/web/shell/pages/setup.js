/** The set-up dialog: who plays, who is first, and the options. The last choices for each game are remembered. */

/** @import { BoardModule, GameEntry, OptionForm, Text } from "../types.js" */
import { studyUrl } from "../coach/requests.js";
import { ownChoice, withOwnComponents } from "../components/storage.js";
import { oneAtATime } from "../double-tap.js";
import { defaultAids, defaultSeats, loadBoard, startTable } from "../games.js";
import { icon, picture, useStyles } from "../pictures.js";
import { recall, remember } from "../preferences.js";
import { openDialog, redraw } from "../render.js";
import { presetOf, same } from "../rules-name.js";
import { botName, capitalised, hasSentence, t, words } from "../sentences.js";
import { html, live, nothing } from "../vendor/lit-html.js";
import { setting, stepper, tiles, toggle, typed } from "./controls.js";

useStyles(new URL("../styles/coach.css", import.meta.url));

export const NAME_LENGTH = 24;

/**
 * @typedef {object} Choices
 * @property {{who: string, name: string}[]} seats
 * @property {Record<string, any>} options Only those that differ from the default.
 * @property {Record<string, boolean>} aids
 * @property {boolean} open_hands
 */

/** @param {GameEntry} game */
export async function openSetup(game) {
  const setup = new Setup(game, await loadBoard(game.id));
  await setup.refit();
  openDialog({ title: () => t(`${game.id}.title`), kind: "setup", body: () => setup.render() });
}

/** @param {GameEntry} game */
function optionNames(game) {
  return game.options[game.default_players].map((form) => form.name);
}

class Setup {
  /** @type {Record<string, unknown>} The owner's components that this game can be played with. */
  components = {};
  /** @type {Text | null} Why they cannot be used, or not by every number of players. */
  misfit = null;
  /** @type {Promise<unknown>} */
  fitting = Promise.resolve();

  /**
   * @param {GameEntry} game
   * @param {BoardModule} board
   */
  constructor(game, board) {
    this.entry = game;
    this.game = game;
    this.board = board;
    const usual = {
      seats: defaultSeats(game.default_players),
      options: {},
      aids: defaultAids(game),
      open_hands: false,
    };
    /** @type {Choices & {offered?: string[]}} */
    const { offered = [], ...choices } = structuredClone(
      recall(`setup.${game.id}`, { ...usual, offered: optionNames(game) }),
    );
    this.choices = choices;
    /** The options that the game had when these choices were made. */
    this.offered = offered;
    this.choices.aids = { ...usual.aids, ...this.choices.aids };
    // The operator's bots come and go with the server's flags.
    for (const seat of this.choices.seats) {
      if (seat.who.includes(":") && !game.own_bots.includes(seat.who)) seat.who = "easy";
    }
  }

  /** Takes in the owner's components as they are now: they bound the players and the options. */
  refit() {
    this.fitting = this.fitting.then(async () => {
      Object.assign(this, await withOwnComponents(this.entry));
      const { choices, game } = this;
      const wanted = choices.seats.length;
      this.seat(game.players.findLast((count) => count <= wanted) ?? game.players[0]);
      this.takeOlderValues();
      this.dropOutgrown();
      redraw();
    });
    return this.fitting;
  }

  async openComponentsDialog() {
    await (await import("../components/dialog.js")).openComponentsDialog(this.entry);
    await this.refit();
  }

  get forms() {
    return this.game.options[this.choices.seats.length];
  }

  /** @returns {Record<string, Record<string, any>>} */
  get presets() {
    return { default: {}, ...this.game.presets[this.choices.seats.length] };
  }

  /** @param {OptionForm} form */
  value(form) {
    return this.choices.options[form.name] ?? form.default;
  }

  /** The options that some preset sets. */
  get presetForms() {
    return this.forms.filter((form) => Object.values(this.presets).some((preset) => form.name in preset));
  }

  get preset() {
    return presetOf(this.game, this.choices.seats.length, this.choices.options);
  }

  /** @param {string} name */
  setPreset(name) {
    for (const form of this.presetForms) this.set(form, this.presets[name][form.name] ?? form.default);
  }

  /**
   * @param {OptionForm} form
   * @param {unknown} value
   */
  set(form, value) {
    if (same(value, form.default)) delete this.choices.options[form.name];
    else this.choices.options[form.name] = value;
  }

  /** @param {number} players */
  setPlayers(players) {
    const { preset } = this;
    this.seat(players);
    this.dropOutgrown();
    if (preset) this.setPreset(preset);
  }

  /** @param {number} players */
  seat(players) {
    this.choices.seats = defaultSeats(players).map((seat, index) => this.choices.seats[index] ?? seat);
  }

  /** @returns {number} */
  get firstSeat() {
    const form = this.forms.find((form) => form.first_seat);
    return form ? this.value(form) : 0;
  }

  /**
   * Turns the table so that a seat comes first. What was chosen for each seat follows its player.
   * @param {number} index
   */
  goFirst(index) {
    /** @type {<T>(bySeat: T[]) => T[]} */
    const turned = (bySeat) => [...bySeat.slice(index), ...bySeat.slice(0, index)];
    this.choices.seats = turned(this.choices.seats);
    for (const form of this.forms) {
      if (form.kind === "per_seat") this.set(form, turned(this.value(form)));
      if (form.first_seat) this.set(form, 0);
    }
    redraw();
  }

  /** Remembered choices go on meaning the same game after an option is added. */
  takeOlderValues() {
    for (const form of this.forms) {
      if (!this.offered.includes(form.name) && !(form.name in this.choices.options)) this.set(form, form.older);
    }
    this.offered = optionNames(this.entry);
  }

  dropOutgrown() {
    for (const form of this.forms) {
      const value = this.value(form);
      const unfit = (/** @type {string[]} */ picks) =>
        picks.length !== this.choices.seats.length || picks.some((word) => !form.words.includes(word));
      const outgrown = form.kind === "per_seat" ? unfit(value) : form.kind === "number" && value > form.most;
      if (outgrown) delete this.choices.options[form.name];
    }
  }

  async start() {
    await this.fitting;
    remember(`setup.${this.game.id}`, { ...this.choices, offered: this.offered });
    remember("name", this.choices.seats.find((seat) => seat.who === "person")?.name ?? recall("name", ""));
    await startTable(this.game.id, { ...this.choices, options: { ...this.choices.options, ...this.components } });
  }

  render() {
    const { game, choices } = this;
    const say = (/** @type {string} */ key) => t(`${game.id}.${key}`);
    /** @type {[string, string][]} */
    const presets = Object.keys(this.presets).map((name, _, all) => [
      name,
      all.length > 1 ? say(`preset.${name}`) : "",
    ]);
    /** @type {[number, number][]} */
    const counts = game.players.map((count) => [count, count]);
    const analysis = studyUrl(game.id, { options: choices.options, position: null, moves: [] }, 0);
    const players = tiles("players", t("web.setup.players"), counts, choices.seats.length, (n) => this.setPlayers(n));
    return html`
      <div class="dialog-body">
        <nav class="links">
          ${["rules", ...game.pages].map(
            (name) => html`<a class="button" href="/game/${game.id}/${name}">
              ${name === "rules" ? html`${icon("rules")} ${t("web.rules.title")}` : say(`page.${name}`)}
            </a>`,
          )}
          ${game.coach ? html`<a class="button" data-do="analyse" href=${analysis}>${icon("eye")} ${t("web.analysis.short")}</a>` : nothing}
        </nav>
        ${presets.length > 1 ? tiles("preset", t("web.setup.preset"), presets, this.preset ?? "", (name) => this.setPreset(name)) : nothing}
        ${this.ownRows()}
        ${counts.length > 1 ? setting(t("web.setup.players"), "", players) : nothing}
        ${choices.seats.length > 1 ? html`<h3>${t("web.setup.seats")}</h3>` : nothing}
        <ol class="seat-choices">${choices.seats.map((_, index) => this.seatRow(index))}</ol>
        <details ?open=${choices.seats.length === 1}>
          <summary>${t("web.setup.options")}</summary>
          ${this.forms.map((form) => this.optionRow(form))}
          ${Object.keys(game.aids).map((name) =>
            toggle(name, say(`aid.${name}.label`), say(`aid.${name}.help`), choices.aids[name], (on) => {
              choices.aids[name] = on;
            }),
          )}
          ${
            game.open_hands
              ? toggle(
                  "open_hands",
                  t("web.setup.open_hands"),
                  t("web.setup.open_hands_help"),
                  choices.open_hands,
                  (on) => {
                    choices.open_hands = on;
                  },
                )
              : nothing
          }
        </details>
        ${game.box ? html`<button data-do="own" @click=${oneAtATime(() => this.openComponentsDialog())}>${icon("upload")} ${t(`${game.box.folder}.component.title`)}</button>` : nothing}
      </div>
      <footer>
        <button class="primary large" data-do="start" autofocus @click=${oneAtATime(() => this.start())}>
          ${icon("play")} ${t("web.setup.start")}
        </button>
      </footer>`;
  }

  ownRows() {
    const { box } = this.game;
    const rows = box?.parts.map(({ name }) => {
      const choice = ownChoice("setup", box, name, () => this.refit());
      return choice ? setting(t(`${box.folder}.component.${name}.label`), "", choice) : nothing;
    });
    return html`${rows}${this.misfit ? html`<p class="saying misfit" role="status">${picture("shell/warning")}${words(this.misfit)}</p>` : nothing}`;
  }

  /** @param {number} index */
  seatRow(index) {
    const { seats } = this.choices;
    const seat = seats[index];
    const label = t("web.setup.seat", { number: index + 1 });
    const kinds = ["person", "guest", ...(this.game.choices ? ["easy", "medium", "hard"] : ["easy"])];
    /** @type {[string, unknown][]} */
    const faces = kinds.map((who) => [
      who,
      html`${picture(`shell/${who}`)}${t(who === "easy" && !this.game.choices ? "web.who.bot" : `web.who.${who}`)}`,
    ]);
    for (const who of this.game.choices ? this.game.own_bots : []) {
      faces.push([who, html`${picture("shell/robot")}${botName(who)}`]);
    }
    const rename = (/** @type {Event} */ event) => {
      seat.name = typed(event);
    };
    return html`<li data-region tabindex="-1">
      <div class="seat-heading">
        <span class="number" aria-hidden="true">${index + 1}</span>
        ${
          seat.who === "person"
            ? html`<input name="name-${index}" maxlength=${NAME_LENGTH} .value=${live(seat.name)} @input=${rename}
                aria-label=${t("web.setup.name_of", { seat: label })} placeholder=${t("web.setup.name")} />`
            : html`<b>${seat.who === "guest" ? t("web.setup.guest") : botName(seat.who)}</b>`
        }
        ${index !== this.firstSeat ? html`<button class="small" data-do="first" @click=${() => this.goFirst(index)}>${icon("up")} ${t("web.setup.go_first")}</button>` : nothing}
        ${index === this.firstSeat && seats.length > 1 ? html`<span class="first">${picture("shell/star")}${t("web.setup.first")}</span>` : nothing}
      </div>
      ${tiles(`seat-${index}`, label, faces, seat.who.split("+")[0], (who) => {
        seat.who = who;
      })}
      ${this.strengthRow(index, label)}
    </li>`;
  }

  /**
   * For a bot in a game that has steps between the levels.
   * @param {number} index
   * @param {string} label
   */
  strengthRow(index, label) {
    const { levels } = this.game;
    const seat = this.choices.seats[index];
    if (!levels.includes(seat.who) || !levels.some((level) => level.includes("+"))) return nothing;
    const slide = (/** @type {Event} */ event) => {
      seat.who = levels[Number(typed(event)) - 1];
      redraw();
    };
    const step = levels.indexOf(seat.who) + 1;
    return html`<div class="strength">
      <span>${t("web.setup.strength")}</span>
      <input type="range" name="strength-${index}" min="1" max=${levels.length} .value=${live(String(step))}
        aria-label=${t("web.setup.strength_of", { seat: label })} aria-valuetext=${botName(seat.who)} @input=${slide} />
      <b>${step}/${levels.length}</b>
    </div>`;
  }

  /** @param {OptionForm} form */
  optionRow(form) {
    const prefix = `${this.game.id}.option.${form.name}`;
    // Words that come from an owner's file have no sentence, and the help is about the stand-ins.
    const foreign = form.words?.some((word) => !hasSentence(`${prefix}.${word}`) || ["label", "help"].includes(word));
    const [label, help, value] = [t(`${prefix}.label`), foreign ? "" : t(`${prefix}.help`), this.value(form)];
    const set = (/** @type {unknown} */ chosen) => this.set(form, chosen);
    /** @type {[string, string][]} */
    const faces = (form.words ?? []).map((word) => [word, foreign ? capitalised(word) : t(`${prefix}.${word}`)]);
    switch (form.kind) {
      case "flag":
        return toggle(form.name, label, help, value, set);
      case "choice":
        return setting(label, help, tiles(form.name, label, faces, value, set));
      case "number": {
        const shift = form.first_seat ? 1 : 0;
        const step = (/** @type {number} */ shown) => set(shown - shift);
        return setting(
          label,
          help,
          stepper(form.name, label, value + shift, [form.least + shift, form.most + shift], step),
        );
      }
      case "counts":
        return setting(label, help, this.counts(form, label, value));
      case "per_seat":
        return setting(label, help, this.perSeat(form, faces, value));
    }
  }

  /**
   * A stepper for each kind in use, and one more for a new kind. A count of zero drops its kind.
   * @param {OptionForm} form
   * @param {string} label
   * @param {number[]} counts
   */
  counts(form, label, counts) {
    const spare = form.most_in_all - counts.reduce((sum, count) => sum + count, 0);
    const shown = counts.length < form.most_kinds ? [...counts, 0] : counts;
    return html`<div class="counts">
      ${shown.map((count, index) => {
        const set = (/** @type {number} */ wanted) => this.set(form, shown.with(index, wanted).filter(Boolean));
        const least = counts.length === 1 && index === 0 ? 1 : 0;
        return html`<span>
          ${this.board.countPicture ? picture(this.board.countPicture(form.name, index)) : nothing}
          ${stepper(`${form.name}-${index}`, `${label} ${index + 1}`, count, [least, count + spare], set)}
        </span>`;
      })}
    </div>`;
  }

  /**
   * Picking another seat's word swaps the two.
   * @param {OptionForm} form
   * @param {[string, string][]} faces
   * @param {string[]} picks
   */
  perSeat(form, faces, picks) {
    return picks.map((own, seat) => {
      const label = t("web.setup.seat", { number: seat + 1 });
      const swap = (/** @type {string} */ word) =>
        this.set(form, picks.map((other) => (other === word ? own : other)).with(seat, word));
      return html`<div class="per-seat">
        <span class="number" aria-hidden="true">${seat + 1}</span>${tiles(`${form.name}-${seat}`, label, faces, own, swap)}
      </div>`;
    });
  }
}
