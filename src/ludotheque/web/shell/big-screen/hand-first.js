/** A phone's table while its board is on a big screen: the hand and the choices get the room. See docs/boards.md. */

/** @import { TableClient } from "../table/client.js" */
import { icon, picture } from "../pictures.js";
import { recall, remember } from "../preferences.js";
import { redraw } from "../render.js";
import { roomOf } from "../rooms/at-table.js";
import { t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";

/** Any other screen has room for the board and the hand together. */
const PHONE = matchMedia("(max-width: 487px) and (orientation: portrait)");
PHONE.addEventListener("change", () => redraw());

/** @param {TableClient} client */
function isOffered(client) {
  const room = roomOf(client)?.status;
  const plays = client.playback.curtain.mine.length > 0 && !client.playback.frame.outcome && !client.status.ending;
  return Boolean(PHONE.matches && plays && room?.screen && !room.tournament);
}

/** @param {TableClient} client */
export function isHandFirst(client) {
  return isOffered(client) && !recall("whole_board", false);
}

/** @param {TableClient} client */
export function wholeBoardSwitch(client) {
  if (!isOffered(client)) return nothing;
  const whole = !isHandFirst(client);
  const toggle = () => {
    remember("whole_board", !whole);
    redraw();
  };
  const label = t("rooms.screen.whole_board");
  return html`<button class="whole-board" data-do="whole-board" aria-pressed=${whole} aria-label=${label} title=${label}
    @click=${toggle}>${whole ? picture("shell/television") : icon("eye")}</button>`;
}
