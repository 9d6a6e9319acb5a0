/** The organiser picks a tournament's game, then its pairing, its time and its options. */

/** @import { BoardModule, GameEntry } from "../types.js" */
/** @import { RoomConnection } from "../rooms/connection.js" */
import { oneAtATime } from "../double-tap.js";
import { games, loadBoard } from "../games.js";
import { navigate } from "../navigation.js";
import { setting, tiles } from "../pages/controls.js";
import { Setup } from "../pages/setup.js";
import { icon, picture } from "../pictures.js";
import { closeDialogs, openDialog, saying } from "../render.js";
import { rulesName } from "../rules-name.js";
import { t } from "../sentences.js";
import { mannersRows } from "../setup/manners.js";
import { contestSwitch, optionRows } from "../setup/options.js";
import { html } from "../vendor/lit-html.js";

const SYSTEMS = ["swiss", "round_robin"];
const ROUNDS = [3, 4, 5, 6, 7];

/** @param {RoomConnection} room */
export function openTournamentSetup(room) {
  /** @param {GameEntry} game */
  const pick = async (game) => {
    const setup = new TournamentSetup(room, game, await loadBoard(game.id));
    await setup.load();
    openDialog({ title: () => t(`${game.id}.title`), kind: "setup", body: () => setup.render() });
  };
  /** @param {GameEntry} game */
  const cover = (game) => html`<li>
    <button class="box" data-game=${game.id} @click=${oneAtATime(() => pick(game))}>
      ${picture(`${game.id}/cover`)}<b>${t(`${game.id}.title`)}</b>
      <span class="facts"><span>${icon("clock")}${t("web.shelf.minutes", { minutes: game.minutes })}</span></span>
    </button>
  </li>`;
  const forTwo = games.filter(({ players, choices }) => choices && players.includes(2));
  openDialog({
    title: () => t("tournaments.setup.game"),
    kind: "wide room-games",
    body: () => html`<div class="dialog-body"><ul class="game-list">${forTwo.map(cover)}</ul></div>`,
  });
}

class TournamentSetup extends Setup {
  /** @type {number | null} */
  rounds = null;

  /**
   * @param {RoomConnection} room
   * @param {GameEntry} game
   * @param {BoardModule} board
   */
  constructor(room, game, board) {
    super(game, board, `tournament_setup.${game.id}`);
    this.room = room;
    this.system = room.status.tournament?.system ?? SYSTEMS[0];
    this.choices.resize(2);
    if (!this.remembered) Object.assign(this.choices.manners, { hints: false, takebacks: false, coach: false });
  }

  /** No bot plays. */
  async suggest() {}

  render() {
    const { choices, system } = this;
    const [pairing, rounds] = [t("tournaments.setup.system"), t("tournaments.setup.rounds")];
    /** @type {[string, string][]} */
    const systems = SYSTEMS.map((it) => [it, t(`tournaments.system.${it}`)]);
    /** @type {[number | null, unknown][]} */
    const counts = [null, ...ROUNDS].map((count) => [count, count ?? t("tournaments.setup.automatic")]);
    const systemTiles = tiles("system", pairing, systems, system, (it) => Object.assign(this, { system: it }));
    const roundTiles = tiles("rounds", rounds, counts, this.rounds, (it) => Object.assign(this, { rounds: it }));
    return html`<div class="dialog-body" data-region tabindex="-1">
        ${setting(pairing, t(`tournaments.system.${system}_help`), systemTiles)}
        ${system === "swiss" ? setting(rounds, "", roundTiles) : ""}
        ${mannersRows(choices.manners, choices.game, 2)} ${saying(this.misfit)} ${contestSwitch(choices)}
        <details>
          <summary>${t("web.setup.options")} <small>${rulesName(choices.game, 2, choices.options)}</small></summary>
          ${this.ownRows()} ${optionRows(choices, this.board)}
        </details>
      </div>
      <footer>
        <button class="primary large" data-do="start" autofocus @click=${oneAtATime(() => this.start())}>
          ${icon("people")} ${t("tournaments.setup.go")}
        </button>
      </footer>`;
  }

  /** @param {Setup["choices"]["table"]} settings */
  async open({ seats, ...settings }) {
    const { room, system, rounds } = this;
    if (!(await room.post("tournament", { ...settings, game: this.entry.id, system, rounds }))) return;
    closeDialogs();
    await navigate(`/room/${room.id}/organiser`);
  }
}
