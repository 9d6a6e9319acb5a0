/** What the pocket edition says about itself: while it starts, when it cannot, at home and in the grown-ups' corner. */

import { hasFeature } from "../features.js";
import { icon, picture } from "../pictures.js";
import { recall, remember } from "../preferences.js";
import { redraw, saying } from "../render.js";
import { hasSentence, keysUnder, t } from "../sentences.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { playHere } from "./app-worker.js";
import { status } from "./status.js";

const WELCOMED = "offline_told";

const cover = Object.assign(document.createElement("dialog"), { className: "pocket-cover" });
// Nothing behind it would answer.
cover.addEventListener("close", drawCover);
document.body.append(cover);

/** Covers the page while someone waits for Python, or while it cannot run. */
export function drawCover() {
  const needed = status.obstacle || (status.awaited && !status.started);
  if (!needed || !hasSentence("web.pocket.starting")) return cover.close();
  cover.setAttribute("aria-label", t(status.obstacle ? "web.sorry" : "web.pocket.starting"));
  render(status.obstacle ? obstacle(status.obstacle) : waiting(), cover);
  if (!cover.open) cover.showModal();
}

function waiting() {
  const stored = status.offline === "ready" || status.offline === "unknown";
  return html`${saying({ key: "web.pocket.starting", pictures: ["shell/logo"] })}
    <div class="dialog-body" role="status" tabindex="-1" data-region>
      ${stored ? html`<div class="pocket-bar endless"><i></i></div>` : download()}
    </div>`;
}

/** @param {import("./status.js").Obstacle} name */
function obstacle(name) {
  const elsewhere = name === "other_tab";
  return html`<p class="saying" role="alert">
      ${picture(elsewhere ? "shell/eyes" : "shell/warning")}${t(`web.pocket.obstacle.${name}`)}
    </p>
    ${status.detail ? html`<details class="pocket-detail"><summary>${t("web.pocket.detail")}</summary>${status.detail}</details>` : nothing}
    ${
      name === "insecure"
        ? nothing
        : html`<footer>
            <button class="primary large" data-do="restart" autofocus @click=${() => (elsewhere ? playHere() : location.reload())}>
              ${icon("play")} ${t(elsewhere ? "web.pocket.play_here" : "web.pocket.again")}
            </button>
          </footer>`
    }`;
}

function download() {
  const { offline, percent } = status;
  return html`<p>${t(`web.pocket.${offline === "interrupted" ? offline : "downloading"}`)}</p>
    <div class="pocket-bar" role="progressbar" aria-label=${t("web.pocket.download")} aria-valuenow=${percent}>
      <i .style=${`width: ${percent}%`}></i>
    </div>`;
}

/** The first download, and then a word that it is done, until that has been read. */
export function homeNotice() {
  const ready = status.offline === "ready";
  if (status.obstacle || (recall(WELCOMED, false) && (ready || status.offline === "unknown"))) return nothing;
  const dismiss = () => {
    remember(WELCOMED, true);
    redraw();
  };
  return html`<section class="pocket-notice" role="status">
    ${picture(ready ? "shell/house" : "shell/wait")}
    <div>${ready ? html`<p><b>${t("web.pocket.ready")}</b> ${isInstalled() ? nothing : t("web.pocket.install")}</p>` : download()}</div>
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
      ${status.offline === "ready" ? html`<p>${t("web.pocket.ready")}</p>` : download()}
      ${saying(status.lasting ? { key: "web.pocket.lasting", pictures: ["shell/house"] } : { key: "web.pocket.not_lasting", pictures: ["shell/warning"] })}
      ${isInstalled() ? nothing : html`<p>${t("web.pocket.install_how")}</p>`}
    </section>
    <section class="pocket-about">
      <h2>${t("web.pocket.full.title")}</h2>
      <p>${t("web.pocket.full.text")}</p>
      <ul>${lacking.map((name) => html`<li>${t(`web.pocket.full.adds.${name}`)}</li>`)}</ul>
    </section>`;
}
