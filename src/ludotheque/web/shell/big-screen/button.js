/** The lobby's button that tells how to put the room on a television. */

/** @import { RoomConnection } from "../rooms/connection.js" */
import { pageUrl } from "../navigation.js";
import { picture } from "../pictures.js";
import { openDialog } from "../render.js";
import { t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";

/** For the host, and for a screen that has left its page. @param {RoomConnection} room */
export function bigScreenButton(room) {
  const { host, devices, device } = room.status;
  const address = pageUrl(`/room/${room.id}/screen`);
  const label = html`${picture("shell/television")}<span>${t("rooms.screen.title")}</span>`;
  if (devices.some(({ number, screen }) => number === device && screen))
    return html`<a class="button" data-do="big-screen" href=${address}>${label}</a>`;
  if (!host) return nothing;
  /** @param {() => void} close */
  const body = (close) => {
    const openHere = () => {
      window.open(address, "big-screen", "popup,width=1280,height=720");
      close();
    };
    return html`<div class="dialog-body">${room.code.forTelevision(room.status)}</div>
      <footer><button data-do="screen-here" @click=${openHere}>${t("rooms.screen.here")}</button></footer>`;
  };
  return html`<button data-do="big-screen" @click=${() => openDialog({ title: () => t("rooms.screen.title"), body })}>${label}</button>`;
}
