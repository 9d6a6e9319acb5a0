/** Set-up's choice of a table's manners: its time, and the help that it allows. */

/** @import { TableManners } from "../protocol.js" */
/** @import { GameEntry } from "../types.js" */
import { setting, tiles, toggle } from "../pages/controls.js";
import { t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";
import { hasClocks, mannersFor, NO_LIMITS } from "./manners-choice.js";

export { mannersFor, NO_LIMITS };

const TURN_SECONDS = [15, 30, 60, 120];
/** Minutes, and the increment in seconds. */
const CLOCKS = [
  [3, 2],
  [5, 5],
  [10, 5],
  [20, 10],
];
const UNTIMED = { turn_seconds: null, clock_seconds: null, increment_seconds: 0 };
const USUAL = {
  none: UNTIMED,
  turn: { ...UNTIMED, turn_seconds: 60 },
  clock: { ...UNTIMED, clock_seconds: 600, increment_seconds: 5 },
};

/**
 * The controls, which change `manners` in place.
 * @param {TableManners} manners
 * @param {GameEntry} game
 * @param {number} players
 */
export function mannersRows(manners, game, players) {
  const { turn_seconds, clock_seconds } = mannersFor(manners, game, players);
  const kind = turn_seconds ? "turn" : clock_seconds ? "clock" : "none";
  /** @type {(keyof typeof USUAL)[]} */
  const kinds = hasClocks(game, players) ? ["none", "turn", "clock"] : ["none", "turn"];
  const [label, length] = [t("web.manners.time"), t("web.manners.length")];
  const kindTiles = tiles(
    "time",
    label,
    kinds.map((it) => [it, t(`web.manners.${it}`)]),
    kind,
    (it) => Object.assign(manners, USUAL[it]),
  );
  const turnTiles = tiles(
    "turn_seconds",
    length,
    TURN_SECONDS.map((seconds) => [seconds, duration(seconds)]),
    turn_seconds,
    (seconds) => Object.assign(manners, { turn_seconds: seconds }),
  );
  const clockTiles = tiles(
    "clock",
    length,
    CLOCKS.map(([minutes, more], index) => [
      index,
      html`<span>${duration(minutes * 60)}<br /><small>+ ${duration(more)}</small></span>`,
    ]),
    CLOCKS.findIndex(([minutes]) => minutes * 60 === clock_seconds),
    (index) => Object.assign(manners, { clock_seconds: CLOCKS[index][0] * 60, increment_seconds: CLOCKS[index][1] }),
  );
  /** @param {"hints" | "takebacks" | "coach"} name */
  const help = (name) =>
    toggle(`allow_${name}`, t(`web.manners.${name}`), t(`web.manners.${name}_help`), manners[name], (on) => {
      manners[name] = on;
    });
  return html`${setting(label, "", kindTiles)}
    ${kind === "none" ? nothing : setting(length, t(`web.manners.${kind}_help`), kind === "turn" ? turnTiles : clockTiles)}
    ${game.choices ? [help("hints"), help("takebacks")] : nothing}
    ${game.coach || game.moments ? help("coach") : nothing}`;
}

/**
 * What a table limits, in a few words. Empty if it limits nothing.
 * @param {TableManners} manners
 */
export function mannersName(manners) {
  const { turn_seconds, clock_seconds, increment_seconds } = manners;
  const clock = clock_seconds && [clock_seconds, increment_seconds].filter(Boolean).map(duration).join(" + ");
  const forbidden = /** @type {const} */ (["hints", "takebacks", "coach"]).filter((name) => !manners[name]);
  const turn = turn_seconds && t("web.manners.each_turn", { time: duration(turn_seconds) });
  return [turn, clock, ...forbidden.map((name) => t(`web.manners.no_${name}`))].filter(Boolean).join(" · ");
}

/** @param {number} seconds */
function duration(seconds) {
  return seconds % 60 ? t("web.manners.seconds", { seconds }) : t("web.manners.minutes", { minutes: seconds / 60 });
}
