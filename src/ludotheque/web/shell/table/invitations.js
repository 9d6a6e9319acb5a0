/** Invitation dialogs: sharing a link, taking a seat, moving it to another device, and giving it away. */

import { reasonOf, request } from "../api.js";
/** @import { Links } from "../protocol.js" */
/** @import { SeatChoice } from "../setup/defaults.js" */
/** @import { Seat, Text } from "../types.js" */
/** @import { TableClient } from "./client.js" */
import { oneAtATime } from "../double-tap.js";
import { toggle } from "../pages/controls.js";
import { icon, picture, seatPicture } from "../pictures.js";
import { choosePlayer, currentPlayer } from "../players/store.js";
import { recall, remember } from "../preferences.js";
import { confirm, openDialog, redraw, saying, showError } from "../render.js";
import { seatName, t } from "../sentences.js";
import { faceButton, nameField, playerButtons } from "../setup/faces.js";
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
export async function getLinks(get) {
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
export function linkCard(links, help) {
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
          ${seenWarnings(client)}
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
  const claim = () => socket.post("claim", { seat: number, name: "" });
  const values = { player: { seat: number }, number: number + 1 };
  const give = (/** @type {string} */ who) => () => socket.post("give", { seat: number, who });
  const secrets = client.game.secrets && !status.open_hands;
  const forGood = seat.mine && (status.manners.clock_seconds || !status.manners.hints);
  /**
   * @param {boolean} offered
   * @param {string} name
   * @param {() => Promise<unknown>} action
   * @param {boolean} [asksFirst]
   * @param {string} [asks] The name of its question.
   */
  const button = (offered, name, action, asksFirst = false, asks = name) => {
    const question = { key: `web.company.question.${asks}`, values, pictures: ["shell/warning"] };
    const press = async () => (!asksFirst || (await confirm(question, t("web.yes")))) && action().catch(fail);
    return offered
      ? html`<button class="small" data-do=${name} @click=${oneAtATime(press)}>${t(`web.company.${name}`)}</button>`
      : nothing;
  };
  return html`<li data-seat=${number}>
    ${seatPicture(seat)}
    <span><b>${seatName(number)}</b> <small>${presence(seat)}</small></span>
    <div>
      ${button(seat.mine, "handover", () => openHandover(client, number))}
      ${button(status.can_claim.includes(number), "sit", async () => openSecondSeat(client, number), secrets && status.seats.some((it) => it.mine))}
      ${button(status.can_return.includes(number), "return", claim)}
      ${button(free && !seat.open, "to_guest", give("guest"), !seat.level)}
      ${button(free && !seat.level, "to_bot", give("medium"), !seat.open, forGood ? "to_bot_for_good" : "to_bot")}
      ${button(status.host && seat.connected && !seat.mine, "to_host", () => socket.post("host", { seat: number }), true)}
    </div>
  </li>`;
}

/**
 * Asks who takes a free seat, among this device's players who have none.
 * @param {TableClient} client
 * @param {number} seat
 */
function openSecondSeat(client, seat) {
  openDialog({
    title: () => t("web.setup.seat", { number: seat + 1 }),
    kind: "seat-picker",
    body: (close) => {
      const sit = (/** @type {SeatChoice} */ { name, player }) =>
        client.socket.post("claim", { seat, name, player }).then(() => close(), fail);
      return html`<div class="dialog-body">
        <div class="face-buttons">
          ${playerButtons(sit, { without: client.status.seats.map((it) => it.player) })}
          ${faceButton({ who: "person", name: "" }, sit)}
        </div>
      </div>`;
    },
  });
}

/**
 * Which players may have seen another seat's secrets.
 * @param {TableClient} client
 */
function seenWarnings({ status }) {
  return status.seen.map(({ seat, by }) => {
    const values = { number: seat + 1, others: by.map((other) => ({ seat: other })) };
    return html`<p class="seen">${picture("shell/eyes")} ${t("table.notice.seen", values)}</p>`;
  });
}

/**
 * Seats the current player here, if they left this game on another of their devices.
 * @param {TableClient} client
 */
export function bringSeatOver({ status, socket }) {
  const own = currentPlayer()?.id;
  const seat = status.can_return.find((it) => own && status.seats[it].player === own && !status.seats[it].connected);
  if (seat !== undefined && !status.ending) socket.post("claim", { seat }).catch(fail);
}

/**
 * Whether a device without a seat has one to take.
 * @param {TableClient} client
 */
export function canSit({ status }) {
  const seatless = !status.ending && !status.seats.some((seat) => seat.mine);
  return seatless && status.can_claim.length + status.can_return.length > 0;
}

/**
 * @param {TableClient} client
 * @param {number} seat
 */
async function openHandover(client, seat) {
  const isHost = client.status.host;
  let host = isHost && client.status.seats.filter((other) => other.mine).length === 1;
  const offer = () => client.socket.post("handover", { seat, host });
  let links = await getLinks(offer);
  const setHost = async (/** @type {boolean} */ on) => {
    host = on;
    links = (await getLinks(offer).catch(fail)) ?? null;
    redraw();
  };
  const moved = { key: "web.company.moved", pictures: ["shell/guest"] };
  openDialog({
    title: () => t("web.company.handover"),
    body: () =>
      client.status.seats[seat].mine
        ? html`<div class="dialog-body">
            ${isHost ? toggle("host", t("web.company.with_host"), t("web.company.host_help"), host, setHost) : nothing}
            ${linkCard(links, t("web.company.scan_handover", { player: { seat } }))}
          </div>`
        : saying(moved),
  });
}

/**
 * Offers a guest their own seat back, and the open seats that they may take. A face takes the first of those.
 * @param {TableClient} client
 */
export function openSeatChoice(client) {
  let name = currentPlayer() ? "" : recall("name", "");
  /** @type {Text | null} */
  let refusal = null;
  openDialog({
    title: () => t("web.company.welcome"),
    kind: "seat-picker",
    body: (close) => {
      /**
       * @param {number} seat
       * @param {string} [player] By default the current one, for a free seat for which no name was typed.
       */
      const takeSeat = async (seat, player = name || own.includes(seat) ? undefined : currentPlayer()?.id) => {
        if (!player) remember("name", name);
        try {
          await client.socket.post("claim", player ? { seat, player } : { seat, name });
          close();
          if (player) await choosePlayer(player);
        } catch (error) {
          refusal = reasonOf(error);
          redraw();
        }
      };
      const rename = (/** @type {string} */ typed) => {
        name = typed;
      };
      const { can_return: own, can_claim: free } = client.status;
      const open = [...own, ...free];
      return html`<div class="dialog-body welcome" data-region tabindex="-1">
          ${picture(`${client.game.id}/cover`)}
          ${free.length ? html`<div class="face-buttons">${playerButtons(({ player }) => takeSeat(free[0], player))}</div>` : nothing}
          ${nameField(name, rename, () => open.length && takeSeat(open[0]))}
          ${seenWarnings(client)}
          <div role="alert">${saying(refusal)}</div>
        </div>
        <footer>
          ${open.map(
            (
              seat,
            ) => html`<button class="primary" data-do="claim" data-seat=${seat} @click=${oneAtATime(() => takeSeat(seat))}>
              ${t(own.includes(seat) ? "web.company.claim_back" : "web.company.claim", { number: seat + 1 })}
            </button>`,
          )}
          <button data-do="watch" @click=${() => close()}>${icon("eye")} ${t("web.company.watch")}</button>
        </footer>`;
    },
  });
}
