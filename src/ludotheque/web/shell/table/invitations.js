/** Invitation dialogs: sharing a link, taking a seat, moving it to another device, and giving it away. */

/** @import { Links } from "../protocol.js" */
/** @import { Seat, Text } from "../types.js" */
/** @import { TableClient } from "./client.js" */
import { reasonOf, request } from "../api.js";
import { typed } from "../pages/controls.js";
import { NAME_LENGTH } from "../pages/setup.js";
import { icon, picture, seatPicture } from "../pictures.js";
import { recall, remember } from "../preferences.js";
import { confirm, openDialog, redraw, saying, showError } from "../render.js";
import { seatName, t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @param {Seat} seat */
export function presence(seat) {
  if (seat.level || seat.mine) return "";
  return t(`web.company.${seat.open ? "open" : seat.connected ? "connected" : "away"}`);
}

/** @param {unknown} error */
function fail(error) {
  showError(reasonOf(error));
}

/**
 * Gets the links. If the server is on loopback only, asks before opening it to the home network.
 * @param {() => Promise<Links>} get
 */
async function getLinks(get) {
  const first = await get();
  if (first.links.length || !first.can_open) return first.links;
  const question = { key: "web.company.network", pictures: ["shell/house", "shell/guest"] };
  if (!(await confirm(question, t("web.company.open_network")))) return null;
  await request("POST", "/network");
  return (await get()).links;
}

/**
 * @param {Links["links"] | null} links Null if the host chose to stay on loopback.
 * @param {string} help
 * @returns {unknown}
 */
function linkCard(links, help) {
  if (!links?.length) return html`<p>${t(links ? "web.company.no_network" : "web.company.closed")}</p>`;
  const [{ url, qr }, ...others] = links;
  /** @param {Event} event */
  const copy = (event) => {
    const button = /** @type {HTMLElement} */ (event.currentTarget);
    button.parentElement?.querySelector("input")?.select();
    // navigator.clipboard does not exist on plain HTTP away from localhost.
    if (navigator.clipboard) navigator.clipboard.writeText(url).catch(() => {});
    else document.execCommand("copy");
  };
  return html`<div class="invitation">
    <img src=${qr} alt=${t("web.company.qr")} />
    <p>${help}</p>
    <div>
      <input readonly name="link" aria-label=${t("web.company.link")} .value=${url} />
      <button data-do="copy" @click=${copy}>${icon("copy")} ${t("web.company.copy")}</button>
    </div>
    ${
      others.length
        ? html`<details>
            <summary>${t("web.company.other_addresses")}</summary>
            ${others.map((other) => linkCard([other], ""))}
          </details>`
        : nothing
    }
  </div>`;
}

/** @param {TableClient} client */
export async function openInvitation(client) {
  try {
    const links = await getLinks(() => request("GET", `/tables/${client.socket.id}/invitation`));
    openDialog({
      title: () => t("web.company.invite"),
      body: () => {
        const { seats, watchers } = client.status;
        const help = t(seats.some((seat) => seat.open) ? "web.company.scan" : "web.company.scan_to_watch");
        return html`<div class="dialog-body" data-region tabindex="-1">
          ${linkCard(links, help)}
          <ul class="seat-list">${seats.map((_, number) => seatRow(client, number))}</ul>
          ${watchers ? html`<p>${t("web.company.watchers", { count: watchers })}</p>` : nothing}
        </div>`;
      },
    });
  } catch (error) {
    fail(error);
  }
}

/**
 * @param {TableClient} client
 * @param {number} number
 */
function seatRow(client, number) {
  const { status, socket } = client;
  const seat = status.seats[number];
  const free = !status.ending && (seat.mine || (status.host && !seat.connected));
  /**
   * @param {boolean} offered
   * @param {string} name
   * @param {() => Promise<unknown>} action
   */
  const button = (offered, name, action) =>
    offered
      ? html`<button class="small" data-do=${name} @click=${() => action().catch(fail)}>${t(`web.company.${name}`)}</button>`
      : nothing;
  return html`<li data-seat=${number}>
    ${seatPicture(seat)}
    <span><b>${seatName(number)}</b> <small>${presence(seat)}</small></span>
    <div>
      ${button(seat.mine, "handover", () => openHandover(client, number))}
      ${button(seat.open, "sit", () => socket.post("claim", { seat: number, name: "" }))}
      ${button(free && !seat.open, "to_guest", () => socket.post("give", { seat: number, who: "guest" }))}
      ${button(free && !seat.level, "to_bot", () => socket.post("give", { seat: number, who: "medium" }))}
    </div>
  </li>`;
}

/**
 * @param {TableClient} client
 * @param {number} seat
 */
async function openHandover(client, seat) {
  const links = await getLinks(() => client.socket.post("handover", { seat }));
  const moved = { key: "web.company.moved", pictures: ["shell/guest"] };
  openDialog({
    title: () => t("web.company.handover"),
    body: () =>
      client.status.seats[seat].mine
        ? html`<div class="dialog-body">${linkCard(links, t("web.company.scan_handover", { player: { seat } }))}</div>`
        : saying(moved),
  });
}

/**
 * Offers a guest the open seats.
 * @param {TableClient} client
 */
export function openSeatChoice(client) {
  let name = recall("name", "");
  /** @type {Text | null} */
  let refusal = null;
  openDialog({
    title: () => t("web.company.welcome"),
    body: (close) => {
      const takeSeat = async (/** @type {number} */ seat) => {
        remember("name", name);
        try {
          await client.socket.post("claim", { seat, name });
          close();
        } catch (error) {
          refusal = reasonOf(error);
          redraw();
        }
      };
      const open = client.status.seats.flatMap((seat, number) => (seat.open ? [number] : []));
      return html`<div class="dialog-body welcome" data-region tabindex="-1">
          ${picture(`${client.game.id}/cover`)}
          <label>${t("web.setup.name")}
            <input name="name" autofocus maxlength=${NAME_LENGTH} .value=${recall("name", "")}
              @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && open.length && takeSeat(open[0])}
              @input=${(/** @type {Event} */ event) => {
                name = typed(event);
              }} />
          </label>
          <div role="alert">${saying(refusal)}</div>
        </div>
        <footer>
          ${open.map(
            (seat) => html`<button class="primary" data-do="claim" data-seat=${seat} @click=${() => takeSeat(seat)}>
              ${t("web.company.claim", { number: seat + 1 })}
            </button>`,
          )}
          <button data-do="watch" @click=${() => close()}>${icon("eye")} ${t("web.company.watch")}</button>
        </footer>`;
    },
  });
}
