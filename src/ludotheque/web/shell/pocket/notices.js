/** What the pocket edition says about itself, on the home page and in the grown-ups' corner. */

import { hasFeature } from "../features.js";
import { icon, picture } from "../pictures.js";
import { recall, remember } from "../preferences.js";
import { redraw, saying } from "../render.js";
import { keysUnder, t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";
import { status } from "./status.js";

const DISMISSED = "offline_told";

export function downloadBar() {
  const { offline, percent } = status;
  return html`<p>${t(`web.pocket.${offline === "interrupted" ? offline : "downloading"}`)}</p>
    <div class="pocket-bar" role="progressbar" aria-label=${t("web.pocket.download")} aria-valuenow=${percent}>
      <i .style=${`width: ${percent}%`}></i>
    </div>`;
}

/** The first download, and then a word that it is done, until that has been read. */
export function homeNotice() {
  const ready = status.offline === "ready";
  if (status.obstacle || (recall(DISMISSED, false) && (ready || status.offline === "unknown"))) return nothing;
  const dismiss = () => {
    remember(DISMISSED, true);
    redraw();
  };
  return html`<section class="pocket-notice" role="status">
    ${picture(ready ? "shell/house" : "shell/wait")}
    <div>${ready ? html`<p><b>${t("web.pocket.ready")}</b> ${isInstalled() ? nothing : t("web.pocket.install")}</p>` : downloadBar()}</div>
    ${ready ? html`<button class="round" data-do="dismiss" aria-label=${t("web.close")} @click=${dismiss}>${icon("check")}</button>` : nothing}
  </section>`;
}

function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches;
}

export function cornerNotices() {
  const lacking = keysUnder("web.pocket.full.adds.").filter((name) => !hasFeature(name));
  return html`<section class="pocket-about" data-lasting=${status.lasting}>
      <h2>${t("web.pocket.device")}</h2>
      ${status.offline === "ready" ? html`<p>${t("web.pocket.stored")}</p>` : downloadBar()}
      ${saying(status.lasting ? { key: "web.pocket.lasting", pictures: ["shell/house"] } : { key: "web.pocket.not_lasting", pictures: ["shell/warning"] })}
      ${isInstalled() ? nothing : html`<p>${t("web.pocket.install_how")}</p>`}
    </section>
    <section class="pocket-about">
      <h2>${t("web.pocket.full.title")}</h2>
      <p>${t("web.pocket.full.text")}</p>
      <ul>${lacking.map((name) => html`<li>${t(`web.pocket.full.adds.${name}`)}</li>`)}</ul>
    </section>`;
}
