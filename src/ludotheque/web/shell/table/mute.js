/** The button that turns every sound off and on. */

import { icon } from "../pictures.js";
import { redraw } from "../render.js";
import { t } from "../sentences.js";
import { isMuted, setMuted } from "../sound.js";
import { html } from "../vendor/lit-html.js";

export function muteButton() {
  const toggle = () => {
    setMuted(!isMuted());
    redraw();
  };
  return html`<button class="mute" data-do="mute" aria-pressed=${isMuted()} aria-label=${t("web.table.mute")}
    title=${t("web.table.mute")} @click=${toggle}>${icon(isMuted() ? "muted" : "sound")}</button>`;
}
