/** Each player's panel: the card of the slot in play, the whole programme, and the reserve. */

/** @import { Table } from "../../../shell/kit.js" */
/** @import { Plank, Scene } from "./pieces.js" */
import { classMap, html, nothing, openDialog, picture, seatName, svg, t } from "../../../shell/kit.js";
import { COLOURS, cardFace, cardName, emblem, pawnIcon, plankName } from "./pieces.js";

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {number} at
 * @param {string | null} card
 */
function cardLabel(scene, seat, at, card) {
  return scene.cancelled[seat][at] ? t("delta.board.cancelled", { card: cardName(card) }) : cardName(card);
}

/**
 * The cards of the slot in play, in the order in which they are carried out.
 * @param {Scene} scene
 * @param {string[]} homes
 */
export function turnedUp(scene, homes) {
  const at = scene.slot - 1;
  const seats = homes.map((_, offset) => (scene.oya + offset) % homes.length);
  return html`<ol class="turned" aria-label=${t("delta.board.turned", { slot: scene.slot })}>
    ${seats.map((seat) => {
      const card = scene.programmes[seat][at];
      return html`<li class=${classMap({ now: seat === scene.actor })} data-turned=${seat}>
        <span role="img" aria-label="${seatName(seat)}, ${cardLabel(scene, seat, at, card)}">
          ${cardFace(card, { cancelled: Boolean(scene.cancelled[seat][at]) })}
        </span>
        ${pawnIcon(homes[seat])}
      </li>`;
    })}
  </ol>`;
}

/**
 * A place for each length, so that one sees at a glance which are free.
 * @param {Plank[]} reserve
 * @param {number[]} lengths
 */
export function rack(reserve, lengths) {
  const planks = reserve.length ? reserve.map(plankName) : t("delta.board.no_plank");
  return html`<svg class="delta-rack" viewBox="0 0 138 44" role="img" aria-label=${t("delta.board.reserve", { planks })}>
    ${lengths.map((length, index) => {
      const plank = reserve.find(({ size }) => size === index + 1);
      const height = Math.max(24, (42 * length) / Math.max(...lengths));
      const { paint, ink } = plank ? COLOURS[plank.colour] : { paint: "none", ink: "#ffffff80" };
      return svg`<g transform="translate(${11.5 + 23 * index} 43)">
        <rect x="-9.5" y=${-height} width="19" height=${height} rx="3" fill=${paint} stroke-width="1.5"
          stroke=${plank ? "var(--delta-plank)" : "#ffffff55"} stroke-dasharray=${plank ? nothing : "3 3"} />
        ${plank ? emblem(plank.colour, `translate(0 ${6.5 - height}) scale(0.42)`) : nothing}
        <text y="-3" font-size="13" font-weight="600" text-anchor="middle" fill=${ink}>${index + 1}</text>
      </g>`;
    })}
  </svg>`;
}

/**
 * @param {Table} table
 * @param {Scene} scene
 * @param {number} seat
 */
function belongings(table, scene, seat) {
  const { homes, lengths, slots } = table.reference;
  const programme = scene.programmes[seat];
  const cards = Array.from({ length: slots }, (_, at) => {
    const classes = classMap({ "card-slot": true, now: at === scene.slot - 1 });
    if (at >= programme.length) return html`<span class="card-slot"></span>`;
    const card = at < scene.slot || table.secretsShown ? programme[at] : null;
    const marks = { cancelled: Boolean(scene.cancelled[seat][at]), later: at >= scene.slot };
    return html`<span class=${classes} role="img" aria-label=${cardLabel(scene, seat, at, card)}>${cardFace(card, marks)}</span>`;
  });
  return html`<span class="owner">
      ${pawnIcon(homes[seat], seatName(seat))}
      ${seat === scene.oya ? picture("delta/oya", t("delta.board.oya")) : nothing}
    </span>
    <span class="card-slots">${cards}</span>
    ${rack(scene.reserves[seat], lengths)}`;
}

/**
 * A small screen has room for little of each player, so a tap shows them all at full size.
 * @param {Table} table
 * @param {() => Scene} shown
 */
export function players(table, shown) {
  const enlarged = () => {
    const scene = shown();
    return html`<div class="dialog-body delta-details" tabindex="0">
      ${table.seats.map((_, seat) => html`<div><b>${seatName(seat)}</b>${belongings(table, scene, seat)}</div>`)}
      <p>${t("delta.board.limits")}</p>
    </div>`;
  };
  const enlarge = () => openDialog({ title: () => t("delta.board.players"), kind: "wide", body: enlarged });
  const scene = shown();
  return html`<ul class="players" data-arrows>
    ${table.seats.map(
      (_, seat) => html`<li class=${classMap({ now: seat === scene.actor })} data-player=${seat}>
        <button class="bare" aria-haspopup="dialog" @click=${enlarge}>${belongings(table, scene, seat)}</button>
      </li>`,
    )}
  </ul>`;
}
