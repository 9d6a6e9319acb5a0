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
import { mannersName, mannersRows } from "../setup/manners.js";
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

/** @param {GameEntry} game */
function ownPages({ id, pages }) {
  return pages.map(
    (name) => html`<a class="button" href=${pageUrl(`/game/${id}/${name}`)}>${t(`${id}.page.${name}`)}</a>`,
  );
}

/** @param {GameEntry} game */
export function playerRange({ players }) {
  const [least, most] = [players[0], players[players.length - 1]];
  return least === most ? t("web.shelf.players", { count: most }) : t("web.shelf.range", { least, most });
}

export class Setup {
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
   * @param {string} [key] Under which the choices are remembered.
   */
  constructor(game, board, key = `setup.${game.id}`) {
    this.key = key;
    this.entry = game;
    this.board = board;
    /** @type {Remembered | null} */
    this.remembered = recall(this.key, null);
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

  get givesWinningSeat() {
    return this.entry.solved;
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
    remember(this.key, { ...table, offered });
    const someone = table.seats.find((seat) => seat.who === "person" && !seat.player);
    if (someone) remember("name", someone.name);
    const own = Object.entries(this.components).filter(([name]) => !this.choices.replaces(name));
    await this.open({ ...table, options: { ...table.options, ...Object.fromEntries(own) } });
  }

  /** @param {Choices["table"]} table */
  async open(table) {
    await startTable(this.entry.id, table);
  }

  addSeat() {
    this.choices.addSeat();
  }

  render() {
    const { choices } = this;
    const { game, seats } = choices;
    const add = () => {
      this.addSeat();
      redraw();
    };
    const addButton = html`<li><button class="face-button empty" data-do="add-seat" @click=${add}>
      ${icon("plus")}<span>${t("web.setup.add_seat")}</span>
    </button></li>`;
    const chosen = [rulesName(game, seats.length, choices.options), mannersName(choices.table.manners)];
    const perfect =
      this.givesWinningSeat && seats.filter((seat) => seat.who === "hard").length === 1 && !seats.every(isBot);
    return html`
      <div class="dialog-body" data-region tabindex="-1">
        <ol class="seat-choices" aria-label=${t("web.setup.seats")}>
          ${seats.map((_, index) => this.seatButton(index))} ${choices.allows(1) ? addButton : nothing}
        </ol>
        ${this.underSeats()}
        ${perfect ? html`<p class="saying">${picture("shell/hard")}${t("web.setup.winning_seat")}</p>` : nothing}
        ${this.misfit ? html`<p class="saying misfit" role="status">${picture("shell/warning")}${words(this.misfit)}</p>` : nothing}
        ${contestSwitch(choices)}
        <details>
          <summary>${t("web.setup.options")} <small>${chosen.filter(Boolean).join(" · ")}</small></summary>
          <nav class="links">${this.pageLinks()} ${this.ownButton()}</nav>
          ${this.ownRows()} ${optionRows(choices, this.board)}
          ${mannersRows(choices.manners, game, seats.length)}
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
        ${this.faceAndName(seats[index])} ${index === firstSeat && seats.length > 1 ? first : nothing}
      </button>
    </li>`;
  }

  /** @param {SeatChoice} seat */
  faceAndName(seat) {
    return faceAndName(seat);
  }

  /**
   * The pages of a game for one are other ways to play it, so they stay in sight.
   * @returns {unknown}
   */
  underSeats() {
    const { game, seats } = this.choices;
    return seats.length === 1 ? html`<div class="links">${puzzlesLink(game)}${ownPages(game)}</div>` : nothing;
  }

  /** @returns {unknown} */
  pageLinks() {
    const { game, options, seats } = this.choices;
    const analysis = studyUrl(game.id, { options, position: null, moves: [] }, 0);
    return html`<a class="button" href=${pageUrl(`/game/${game.id}/rules`)}>${icon("rules")} ${t("web.rules.title")}</a>
      ${seats.length === 1 ? nothing : ownPages(game)}
      ${game.coach ? html`<a class="button" data-do="analyse" href=${pageUrl(analysis)}>${icon("eye")} ${t("web.analysis.short")}</a>` : nothing}`;
  }

  ownButton() {
    const { box } = this.entry;
    if (!box) return nothing;
    return html`<button data-do="own" @click=${oneAtATime(() => this.openComponentsDialog())}>
      ${icon("upload")} ${t(`${box.folder}.component.title`)}
    </button>`;
  }

  ownRows() {
    const { box } = this.entry;
    return box?.parts.map(({ name }) => {
      const choice = !this.choices.replaces(name) && ownChoice("setup", box, name, () => this.refit());
      return choice ? setting(t(`${box.folder}.component.${name}.label`), "", choice) : nothing;
    });
  }
}
