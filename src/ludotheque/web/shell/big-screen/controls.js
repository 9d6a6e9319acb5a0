/** The big screen's buttons. They come with any tap or key, which also lets the browser play sounds. */

import { pageUrl } from "../navigation.js";
import { icon, picture } from "../pictures.js";
import { recall, remember } from "../preferences.js";
import { redraw } from "../render.js";
import { t } from "../sentences.js";
import { isMuted, isSoundBlocked } from "../sound.js";
import { muteButton } from "../table/mute.js";
import { classMap, html, nothing } from "../vendor/lit-html.js";

const SHOWN_MS = 4000;

export class Controls {
  /** Not zero while they are shown. */
  #timer = 0;

  /** @param {AbortSignal} signal */
  listen(signal) {
    for (const type of ["pointermove", "click", "keydown"])
      window.addEventListener(type, () => this.#show(), { signal });
  }

  #show() {
    const shown = this.#timer;
    clearTimeout(shown);
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      redraw();
    }, SHOWN_MS);
    if (!shown) redraw();
  }

  /** @param {string} room */
  render(room) {
    const silent = isSoundBlocked() && !isMuted() && !this.#timer;
    const enlarge = () => (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen());
    return html`<nav class=${classMap({ "big-screen-controls": true, shown: this.#timer })}>
        ${muteButton()} ${reactionsButton()}
        ${document.fullscreenEnabled ? html`<button data-do="full-screen" @click=${enlarge}>${t("rooms.screen.full")}</button>` : nothing}
        <a class="button" data-do="lobby" href=${pageUrl(`/room/${room}`)}>${t("rooms.back")}</a>
      </nav>
      ${silent ? html`<p class="big-screen-silent">${icon("muted")}<span>${t("rooms.screen.sound")}</span></p>` : nothing}`;
  }
}

function reactionsButton() {
  const [shown, label] = [recall("reactions", true), t("web.reactions.show")];
  const toggle = () => {
    remember("reactions", !shown);
    redraw();
  };
  return html`<button data-do="reactions" aria-pressed=${shown} aria-label=${label} title=${label} @click=${toggle}
    >${picture("shell/pleased")}</button>`;
}
