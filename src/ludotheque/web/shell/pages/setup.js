/** The set-up dialog: a face for each seat and Play, with the rest folded away. Each game's choices are remembered. */

/** @import { GameProgress } from "../protocol.js" */
/** @import { BoardModule, GameEntry, Text } from "../types.js" */
/** @import { Remembered } from "../setup/choices.js" */
/** @import { SeatChoice } from "../setup/defaults.js" */
import { studyUrl } from "../coach/requests.js";
import { ownChoice, withOwnComponents } from "../components/storage.js";
import { oneAtATime } from "../double-tap.js";
import { hasFeature } from "../features.js";
import { defaultAids, loadBoard, ownSeat, progressIn, startTable } from "../games.js";
import { pageUrl } from "../navigation.js";
import { icon, picture } from "../pictures.js";
import { currentPlayer, players } from "../players/store.js";
import { recall, remember } from "../preferences.js";
import { puzzlesLink } from "../puzzles/links.js";
import { openDialog, redraw } from "../render.js";
import { rulesName } from "../rules-name.js";
import { t, words } from "../sentences.js";
import { Choices, isBot, optionNames } from "../setup/choices.js";
import { defaultSeats } from "../setup/defaults.js";
import { faceAndName } from "../setup/faces.js";
import { contestSwitch, optionRows } from "../setup/options.js";
import { openSeatPicker } from "../setup/seat-picker.js";
import { html, nothing } from "../vendor/lit-html.js";
import { setting } from "./controls.js";

/** @param {GameEntry} game */
export async function openSetup(game) {
  const setup = new Setup(game, await loadBoard(game.id));
  await setup.load();
  openDialog({ title: () => t(`${game.id}.title`), kind: "setup", body: () => setup.render() });
}

/**
 * A player who was brought over from the full edition may remember a guest, or an opponent, that this one lacks.
 * @param {SeatChoice} seat
 * @param {GameEntry} game
 */
function offeredHere(seat, { ladder }) {
  if (seat.who === "guest" && !hasFeature("invitations")) return "person";
  const tooStrong = isBot(seat) && !hasFeature("compiled_bots") && !ladder.includes(seat.who);
  return tooStrong ? (ladder.at(-1) ?? "easy") : seat.who;
}

class Setup {
  /** @type {Record<string, unknown>} The owner's components that this game can be played with. */
  components = {};
  /** @type {Text | null} Why they cannot be used, or not by every number of players. */
  misfit = null;
  /** @type {GameProgress | null} That of the player for whom opponents are suggested. */
  progress = null;
  /** @type {Promise<unknown>} What Play waits for. */
  updating = Promise.resolve();

  /**
   * @param {GameEntry} game
   * @param {BoardModule} board
   */
  constructor(game, board) {
    this.entry = game;
    this.board = board;
    /** @type {Remembered | null} */
    this.remembered = recall(`setup.${game.id}`, null);
    const from = this.remembered ?? {
      seats: defaultSeats(game, game.default_players, ownSeat(), "easy"),
      options: {},
      aids: {},
      open_hands: false,
      offered: optionNames(game),
    };
    this.choices = new Choices(game, { ...from, aids: { ...defaultAids(game), ...from.aids } });
    for (const seat of this.choices.seats) seat.who = offeredHere(seat, game);
    const known = players().map(({ id }) => id);
    this.choices.seatPlayers(known, currentPlayer()?.id);
  }

  async load() {
    await this.refit();
    if (!this.remembered) this.choices.takeDefaultPreset();
    await this.suggest();
  }

  /** @param {() => Promise<void>} change */
  update(change) {
    this.updating = this.updating.then(change).then(redraw);
    return this.updating;
  }

  /** Takes in the owner's components as they are now. */
  refit() {
    return this.update(async () => {
      const { game, components, misfit } = await withOwnComponents(this.entry);
      Object.assign(this, { components, misfit });
      this.choices.fit(game);
    });
  }

  /** Seats the next opponent of the current player, or else of the first player who has a seat. */
  suggest() {
    return this.update(async () => {
      const seated = this.choices.seats.flatMap((seat) => seat.player ?? []);
      this.progress = await progressIn(this.entry, seated.find((id) => id === currentPlayer()?.id) ?? seated[0]);
      // Until there are results, a remembered opponent is the better guess.
      if (this.progress?.next && (this.progress.played || !this.remembered)) this.choices.suggest(this.progress.next);
    });
  }

  /** @param {number} index */
  async pickSeat(index) {
    await openSeatPicker(this.choices, index, this.progress);
    this.suggest();
  }

  async openComponentsDialog() {
    await (await import("../components/dialog.js")).openComponentsDialog(this.entry);
    await this.refit();
  }

  async start() {
    await this.updating;
    const { table, offered } = this.choices;
    remember(`setup.${this.entry.id}`, { ...table, offered });
    const someone = table.seats.find((seat) => seat.who === "person" && !seat.player);
    if (someone) remember("name", someone.name);
    const own = Object.entries(this.components).filter(([name]) => !this.choices.replaces(name));
    await startTable(this.entry.id, { ...table, options: { ...table.options, ...Object.fromEntries(own) } });
  }

  render() {
    const { choices } = this;
    const { game, seats } = choices;
    const add = () => {
      choices.addSeat();
      redraw();
    };
    const addButton = html`<li><button class="face-button empty" data-do="add-seat" @click=${add}>
      ${icon("plus")}<span>${t("web.setup.add_seat")}</span>
    </button></li>`;
    const pages = game.pages.map(
      (name) => html`<a class="button" href=${pageUrl(`/game/${game.id}/${name}`)}>${t(`${game.id}.page.${name}`)}</a>`,
    );
    // The pages of a game for one are other ways to play it, so they stay in sight.
    const alone = seats.length === 1;
    const perfect = game.solved && seats.filter((seat) => seat.who === "hard").length === 1 && !seats.every(isBot);
    return html`
      <div class="dialog-body" data-region tabindex="-1">
        <ol class="seat-choices" aria-label=${t("web.setup.seats")}>
          ${seats.map((_, index) => this.seatButton(index))} ${choices.allows(1) ? addButton : nothing}
        </ol>
        ${alone ? html`<div class="links">${puzzlesLink(game)}${pages}</div>` : nothing}
        ${perfect ? html`<p class="saying">${picture("shell/hard")}${t("web.setup.winning_seat")}</p>` : nothing}
        ${this.misfit ? html`<p class="saying misfit" role="status">${picture("shell/warning")}${words(this.misfit)}</p>` : nothing}
        ${contestSwitch(choices)}
        <details>
          <summary>${t("web.setup.options")} <small>${rulesName(game, seats.length, choices.options)}</small></summary>
          ${this.links(alone ? [] : pages)} ${this.ownRows()} ${optionRows(choices, this.board)}
        </details>
      </div>
      <footer>
        <button class="primary large" data-do="start" autofocus @click=${oneAtATime(() => this.start())}>
          ${icon("play")} ${t("web.setup.start")}
        </button>
      </footer>`;
  }

  /** @param {number} index */
  seatButton(index) {
    const { seats, firstSeat } = this.choices;
    const first = html`<i class="first">${picture("shell/star", t("web.setup.first"))}</i>`;
    return html`<li>
      <button class="face-button" data-seat=${index} data-who=${seats[index].who} aria-haspopup="dialog"
        @click=${() => this.pickSeat(index)}>
        <b class="unseen">${t("web.setup.seat", { number: index + 1 })}</b>
        ${faceAndName(seats[index])} ${index === firstSeat && seats.length > 1 ? first : nothing}
      </button>
    </li>`;
  }

  /** @param {unknown[]} pages */
  links(pages) {
    const { game, options } = this.choices;
    const analysis = studyUrl(game.id, { options, position: null, moves: [] }, 0);
    return html`<nav class="links">
      <a class="button" href=${pageUrl(`/game/${game.id}/rules`)}>${icon("rules")} ${t("web.rules.title")}</a>
      ${pages}
      ${game.coach ? html`<a class="button" data-do="analyse" href=${pageUrl(analysis)}>${icon("eye")} ${t("web.analysis.short")}</a>` : nothing}
      ${game.box ? html`<button data-do="own" @click=${oneAtATime(() => this.openComponentsDialog())}>${icon("upload")} ${t(`${game.box.folder}.component.title`)}</button>` : nothing}
    </nav>`;
  }

  ownRows() {
    const { box } = this.entry;
    return box?.parts.map(({ name }) => {
      const choice = !this.choices.replaces(name) && ownChoice("setup", box, name, () => this.refit());
      return choice ? setting(t(`${box.folder}.component.${name}.label`), "", choice) : nothing;
    });
  }
}
