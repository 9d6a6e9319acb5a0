/** The dialog that blocks the page while Python starts, or says why it cannot run. */

import { icon, picture } from "../pictures.js";
import { saying } from "../render.js";
import { hasSentence, t } from "../sentences.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { playHere } from "./app-worker.js";
import { downloadBar } from "./notices.js";
import { status } from "./status.js";

const dialog = Object.assign(document.createElement("dialog"), { className: "pocket-dialog" });
// Nothing behind it would answer.
dialog.addEventListener("close", drawDialog);
document.body.append(dialog);

/** Blocks the page while someone waits for Python, or while it cannot run. */
export function drawDialog() {
  const needed = status.obstacle || (status.awaited && !status.started);
  if (!needed || !hasSentence("web.pocket.starting")) return dialog.close();
  dialog.setAttribute("aria-label", t(status.obstacle ? "web.sorry" : "web.pocket.starting"));
  render(status.obstacle ? obstacle(status.obstacle) : waiting(), dialog);
  if (!dialog.open) dialog.showModal();
}

function waiting() {
  const stored = status.offline === "ready" || status.offline === "unknown";
  return html`${saying({ key: "web.pocket.starting", pictures: ["shell/logo"] })}
    <div class="dialog-body" role="status" tabindex="-1" data-region>
      ${stored ? html`<div class="pocket-bar endless"><i></i></div>` : downloadBar()}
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
