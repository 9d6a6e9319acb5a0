/** The board of The Road to Drakonia. */

/** @import { Board, Table } from "../../../shell/kit.js" */
import { classMap, html, nothing, useStyles, words } from "../../../shell/kit.js";
import { animateEvent } from "./animation.js";
import { opponents } from "./opponents.js";
import { emblem, say } from "./pieces.js";
import { road } from "./road.js";
import { tray } from "./tray.js";
import { Turn } from "./turn.js";

export * from "./effects.js";
export { figures } from "./figures.js";
export * from "./secrets.js";

for (const stylesheet of ["board.css", "layout.css"]) useStyles(new URL(stylesheet, import.meta.url));

/**
 * A seat's running score, or what the card being previewed would make it.
 * @param {Turn} turn
 * @param {number} seat
 */
function score({ scene }, seat) {
  const now = scene.scores[seat];
  const next = scene.play?.result?.scores[seat] ?? now;
  const change = `${next > now ? "+" : "−"}${words(Math.abs(next - now))}`;
  return html`<span class="dk-score" role="img" aria-label=${say("points", { count: next })} data-score=${next}>
    ${words(next)}${next === now ? nothing : html`<small>${change}</small>`}
  </span>`;
}

/**
 * @param {Table} table
 * @returns {Board}
 */
export function createBoard(table) {
  const turn = new Turn(table);
  const onKey = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && turn.cancel();
  return {
    render:
      () => html`<div class=${classMap({ drakonia: true, watching: !table.mine.length, looking: table.looking })} @keydown=${onKey}>
      ${road(turn)} ${tray(turn)} ${opponents(turn)}
    </div>`,
    animate: (event, after) => animateEvent(turn, event, after),
    reset() {
      turn.forget();
      turn.unstage();
    },
    settled() {
      turn.noteDraw();
      // The steps of a confirmed card come back one by one, and its preview stays until the last.
      if (!(turn.previewed && turn.scene.step === "targets")) turn.unstage();
    },
    ready() {
      if (turn.scene.obvious) turn.send(turn.scene.obvious);
    },
    prompt: () => turn.prompt(),
    badge: (seat) => emblem(turn.reference, seat),
    detail: (seat) => score(turn, seat),
  };
}
