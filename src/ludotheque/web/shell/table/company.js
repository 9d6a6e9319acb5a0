/** Who plays from where: invitations, taking a seat, moving one to another device, and giving one away. */

/** @import { Seat, Text } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */
import { reasonOf, request } from "../api.js";
import { typed } from "../pages/controls.js";
import { NAME_LENGTH } from "../pages/setup.js";
import { icon, picture, seatPicture } from "../pictures.js";
import { recall, remember } from "../preferences.js";
import { complain, confirm, openDialog, redraw, saying } from "../screen.js";
import { html, nothing } from "../vendor/lit-html.js";
import { seatName, t } from "../words.js";

/** @typedef {{links: {url: string, qr: string}[], can_open: boolean}} Links */

/** @param {Seat} seat */
export function presence(seat) {
  if (seat.level || seat.mine) return "";
  return t(`web.company.${seat.open ? "open" : seat.connected ? "connected" : "away"}`);
}

/** @param {unknown} error */
function fail(error) {
  complain(reasonOf(error));
}

/**
 * Gets the links. If the server is on loopback only, asks before opening it to the home network.
 * @param {() => Promise<Links>} get
 */
async function reachable(get) {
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

/** @param {Sitting} sitting */
export async function openInvitation(sitting) {
  try {
    const links = await reachable(() => request("GET", `/tables/${sitting.line.id}/invitation`));
    openDialog({
      title: () => t("web.company.invite"),
      body: () => {
        const { seats, watchers } = sitting.standing;
        const help = t(seats.some((seat) => seat.open) ? "web.company.scan" : "web.company.scan_to_watch");
        return html`<div class="dialog-body" data-region tabindex="-1">
          ${linkCard(links, help)}
          <ul class="company">${seats.map((_, number) => seatRow(sitting, number))}</ul>
          ${watchers ? html`<p>${t("web.company.watchers", { count: watchers })}</p>` : nothing}
        </div>`;
      },
    });
  } catch (error) {
    fail(error);
  }
}

/**
 * @param {Sitting} sitting
 * @param {number} number
 */
function seatRow(sitting, number) {
  const { standing, line } = sitting;
  const seat = standing.seats[number];
  const free = !standing.ending && (seat.mine || (standing.host && !seat.connected));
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
      ${button(seat.mine, "handover", () => openHandover(sitting, number))}
      ${button(seat.open, "sit", () => line.post("claim", { seat: number, name: "" }))}
      ${button(free && !seat.open, "to_guest", () => line.post("give", { seat: number, who: "guest" }))}
      ${button(free && !seat.level, "to_bot", () => line.post("give", { seat: number, who: "medium" }))}
    </div>
  </li>`;
}

/**
 * @param {Sitting} sitting
 * @param {number} seat
 */
async function openHandover(sitting, seat) {
  const links = await reachable(() => sitting.line.post("handover", { seat }));
  const moved = { key: "web.company.moved", pictures: ["shell/guest"] };
  openDialog({
    title: () => t("web.company.handover"),
    body: () =>
      sitting.standing.seats[seat].mine
        ? html`<div class="dialog-body">${linkCard(links, t("web.company.scan_handover", { player: { seat } }))}</div>`
        : saying(moved),
  });
}

/**
 * Offers a guest the open seats.
 * @param {Sitting} sitting
 */
export function openWelcome(sitting) {
  let name = recall("name", "");
  /** @type {Text | null} */
  let refusal = null;
  openDialog({
    title: () => t("web.company.welcome"),
    body: (close) => {
      const sit = async (/** @type {number} */ seat) => {
        remember("name", name);
        try {
          await sitting.line.post("claim", { seat, name });
          close();
        } catch (error) {
          refusal = reasonOf(error);
          redraw();
        }
      };
      const open = sitting.standing.seats.flatMap((seat, number) => (seat.open ? [number] : []));
      return html`<div class="dialog-body welcome" data-region tabindex="-1">
          ${picture(`${sitting.game.id}/cover`)}
          <label>${t("web.setup.name")}
            <input name="name" autofocus maxlength=${NAME_LENGTH} .value=${recall("name", "")}
              @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && open.length && sit(open[0])}
              @input=${(/** @type {Event} */ event) => {
                name = typed(event);
              }} />
          </label>
          <div role="alert">${saying(refusal)}</div>
        </div>
        <footer>
          ${open.map(
            (seat) => html`<button class="primary" data-do="claim" data-seat=${seat} @click=${() => sit(seat)}>
              ${t("web.company.claim", { number: seat + 1 })}
            </button>`,
          )}
          <button data-do="watch" @click=${() => close()}>${icon("eye")} ${t("web.company.watch")}</button>
        </footer>`;
    },
  });
}
