/** The organiser picks a tournament's game, then its pairing, its time and its options. */

/** @import { BoardModule, GameEntry } from "../types.js" */
/** @import { RoomConnection } from "../rooms/connection.js" */
import { oneAtATime } from "../double-tap.js";
import { games } from "../games.js";
import { navigate } from "../navigation.js";
import { setting, tiles } from "../pages/controls.js";
import { Setup } from "../pages/setup.js";
import { icon } from "../pictures.js";
import { closeDialogs, saying } from "../render.js";
import { openGamePicker } from "../rooms/game-picker.js";
import { rulesName } from "../rules-name.js";
import { t } from "../sentences.js";
import { mannersRows } from "../setup/manners.js";
import { contestSwitch, optionRows } from "../setup/options.js";
import { html } from "../vendor/lit-html.js";

const SYSTEMS = ["swiss", "round_robin"];
const ROUNDS = [3, 4, 5, 6, 7];

/** @param {RoomConnection} room */
export function openTournamentSetup(room) {
  const forTwo = games.filter(({ players, choices }) => choices && players.includes(2));
  openGamePicker("tournaments.setup.game", forTwo, (game, board) => new TournamentSetup(room, game, board));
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
