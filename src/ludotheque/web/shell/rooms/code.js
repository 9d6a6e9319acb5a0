/** The way into a room: its QR code, its short code and its address. */

/** @import { Links, RoomStatus } from "../protocol.js" */
import { reasonOf, request } from "../api.js";
import { oneAtATime } from "../double-tap.js";
import { icon } from "../pictures.js";
import { openDialog, redraw, showError } from "../render.js";
import { t } from "../sentences.js";
import { getLinks, linkCard } from "../table/invitations.js";
import { html, nothing } from "../vendor/lit-html.js";

export class RoomCode {
  /** @type {Links | null} */
  #links = null;
  /** @type {object | null} The status at the last request. Without a link, each new one asks again. */
  #asked = null;
  #id;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
  }

  async #load() {
    this.#links = await request("GET", `/rooms/${this.#id}/invitation`);
    redraw();
    return /** @type {Links} */ (this.#links);
  }

  /** If the server is on loopback only, asks whether to open it to the home network. */
  async offerNetwork() {
    await getLinks(() => this.#load()).catch((error) => showError(reasonOf(error)));
  }

  /** @param {Pick<RoomStatus, "code" | "locked">} status */
  render(status) {
    const { code, locked } = status;
    const link = this.#links?.links[0];
    if (!link && this.#asked !== status) this.#load().catch(reasonOf);
    this.#asked = status;
    const share = () =>
      openDialog({
        title: () => t("web.company.invite"),
        body: () => html`<div class="dialog-body">${linkCard(this.#links?.links ?? [], t("rooms.code.scan"))}</div>`,
      });
    return html`<section class="room-code" data-locked=${locked} aria-label=${t("rooms.code.title")}>
      ${link ? html`<button class="bare room-qr" data-do="share" @click=${share}><img src=${link.qr} alt=${t("web.company.qr")} /></button>` : nothing}
      <div>
        <p>${t(locked ? "rooms.code.locked" : link ? "rooms.code.type" : "rooms.code.title")}</p>
        ${link && !locked ? html`<p class="room-address">${new URL(link.url).host}/join</p>` : nothing}
        ${codeLetters(code)} ${link ? nothing : this.#unreachable()}
      </div>
    </section>`;
  }

  /** @param {Pick<RoomStatus, "code">} status */
  forTelevision({ code }) {
    const link = this.#links?.links[0];
    if (!link) return this.#unreachable();
    return html`<section class="room-code"><div>
      <p>${t("rooms.screen.open")}</p>
      <p class="room-address">${new URL(link.url).host}/tv</p>
      ${codeLetters(code)}
    </div></section>`;
  }

  #unreachable() {
    if (!this.#links) return nothing;
    if (!this.#links.can_open) return html`<p>${t("web.company.no_network")}</p>`;
    return html`<button data-do="network" @click=${oneAtATime(() => this.offerNetwork())}>
      ${icon("device")} ${t("web.company.open_network")}
    </button>`;
  }
}

/** @param {string} code */
function codeLetters(code) {
  return html`<p class="room-letters" role="img" data-code=${code} aria-label=${[...code].join(" ")}>
    ${[...code].map((letter) => html`<b>${letter}</b>`)}
  </p>`;
}
