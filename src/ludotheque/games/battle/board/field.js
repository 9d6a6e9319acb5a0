/** Draws the table: the piles, the cards that are up, the links between them, and the pots. */

/** @import { Table } from "../../../shell/kit.js" */
/** @import { Deck } from "../../animals/board/card.js" */
/** @import { Link, Pot, StagedScene } from "./animation.js" */
import {
  capitalised,
  classMap,
  html,
  nothing,
  picture,
  pictureUrl,
  seatName,
  svg,
  t,
  useStyles,
} from "../../../shell/kit.js";
import { cardBack, cardById, cardFace, cardPicture, meetingOf, sign, TERRITORIES } from "../../animals/board/card.js";

useStyles(new URL("field.css", import.meta.url));

/**
 * By number of players, clockwise from the viewer: the centres of the face-up card and of the pile, in hundredths of
 * `.battle-centre` and of the field.
 * @type {Record<number, {card: number[], pile: number[]}[]>}
 */
const PLACES = {
  2: [
    { card: [24, 50], pile: [24, 78] },
    { card: [76, 50], pile: [76, 78] },
  ],
  3: [
    { card: [50, 77], pile: [21, 74] },
    { card: [32.5, 30], pile: [9.5, 26] },
    { card: [67.5, 30], pile: [90.5, 26] },
  ],
  4: [
    { card: [32.5, 77], pile: [9.5, 74] },
    { card: [32.5, 30], pile: [9.5, 26] },
    { card: [67.5, 30], pile: [90.5, 26] },
    { card: [67.5, 77], pile: [90.5, 74] },
  ],
};
/** @type {Record<string, string>} */
const STAMPS = {
  winner: "shell/trophy",
  battle: "animals/sign-battle",
  peace: "animals/sign-peace",
  apart: "animals/sign-apart",
  spared: "animals/sign-pile",
};
const SHOWN_IN_POT = 2;

/**
 * @param {Table} table @param {StagedScene} staged
 * @param {{ready: (seat: number) => boolean, tap: (seat: number) => void}} hands
 */
export function field(table, staged, hands) {
  const players = staged.piles.length;
  const places = staged.piles.map((_, seat) => PLACES[players][(seat - (table.mine[0] ?? 0) + players) % players]);
  const centres = places.map((place) => place.card);
  const [land] = staged.territories;
  return html`<div class="battle-field ${staged.battles.length ? "fighting" : ""}" data-players=${players} data-land=${land ?? nothing}>
    ${TERRITORIES.map(
      (name) =>
        html`<img class="battle-land ${name === land ? "here" : ""}" src=${pictureUrl(`battle/${name}`)} alt="">`,
    )}
    ${land ? territoryLabel(staged.territories) : nothing}
    ${places.map(
      (place, seat) =>
        html`<div class="battle-seat ${table.mine.includes(seat) ? "mine" : ""}" .style=${at(place.pile)}>${pile(table, staged, seat, hands)}${nameLabel(table, seat)}</div>`,
    )}
    <div class="battle-centre">
      <svg class="battle-link-lines" aria-hidden="true">${staged.links.map((link) => linkLine(link, centres))}</svg>
      ${centres.map(
        (
          centre,
          seat,
        ) => html`<div class="battle-spot ${table.toMove.includes(seat) ? "due" : ""}" .style=${at(centre)} data-repeat
          @click=${() => hands.ready(seat) && hands.tap(seat)}>${shown(table.reference.deck, staged, seat)}</div>`,
      )}
      ${staged.links.map((link) => linkSign(link, centres, staged))}
    </div>
  </div>`;
}

/** @param {number[]} point */
function at([x, y]) {
  return `--x: ${x}; --y: ${y}`;
}

/** @param {string[]} territories */
function territoryLabel(territories) {
  return html`<p class="battle-territory">${territories.map(
    (name, place) =>
      html`${sign(name)}<span class=${territories.length > 2 && place ? "unseen" : ""}
        >${capitalised(t(`animals.territory.${name}`))}</span>`,
  )}</p>`;
}

/** @param {Table} table @param {StagedScene} staged @param {number} seat @param {Parameters<typeof field>[2]} hands */
function pile(table, { piles, battles }, seat, hands) {
  const [count, ready] = [piles[seat], hands.ready(seat)];
  const fighting = battles.some((pot) => pot.fighters.includes(seat));
  const label = t("battle.terminal.pile", { player: { seat }, count });
  return html`<button class=${classMap({ bare: true, "battle-pile": true, ready, empty: !count })} data-pile=${seat} data-repeat
    .style=${`--depth: ${Math.min(Math.ceil(count / 4), 9)}`} tabindex=${table.mine.includes(seat) ? 0 : -1}
    aria-label=${ready ? t("battle.board.flip", { pile: label }) : label} @click=${() => hands.tap(seat)}>
    ${cardBack({ silent: true })}
    <span class="battle-ghost">${cardBack({ silent: true })}</span>
    <b class="battle-count">${count}</b>
    ${fighting ? html`<span class="battle-fighter">${sign("battle")}</span>` : nothing}
    ${ready ? picture("shell/point") : nothing}
  </button>`;
}

/** @param {Table} table @param {number} seat */
function nameLabel(table, seat) {
  return html`<span class="battle-name ${table.mine.includes(seat) ? "mine" : ""}" aria-hidden="true"
    >${seatName(seat)}</span>`;
}

/**
 * A seat's card, with a ring on where it meets others and, once judged, on the power or role that decided.
 * @param {Deck} deck @param {StagedScene} staged @param {number} seat
 */
function shown(deck, { face_up, links, stamps }, seat) {
  const [id, stamp] = [face_up[seat], stamps[seat]];
  if (id === null) return nothing;
  const lit = links
    .filter((link) => link.seats.includes(seat))
    .flatMap(({ seats, territories }) => {
      const [card, other] = seats.map((linked) => cardById(deck, face_up[linked] ?? id));
      return stamp ? [...territories, meetingOf(deck, card, other).byRole ? "role" : "power"] : territories;
    });
  return html`<div class="battle-shown" data-shown=${seat} data-stamp=${stamp ?? nothing}>
    <div class="battle-front">
      ${cardFace(cardById(deck, id), { lit })}
      ${stamp in STAMPS ? html`<span class="battle-stamp">${picture(STAMPS[stamp])}</span>` : nothing}
    </div>
    <div class="battle-reverse">${cardBack({ silent: true })}</div>
  </div>`;
}

/** @param {Link} link @param {number[][]} centres */
function linkLine({ seats }, centres) {
  const [[x1, y1], [x2, y2]] = seats.map((seat) => centres[seat]);
  return ["edge", "core"].map((part) => svg`<line class=${part} x1="${x1}%" y1="${y1}%" x2="${x2}%" y2="${y2}%" />`);
}

/**
 * The sign on a link: first where the two animals meet, then what the one does to the other.
 * @param {Link} link @param {number[][]} centres @param {StagedScene} staged
 */
function linkSign({ seats, meeting, territories }, centres, { stamps }) {
  const [[x1, y1], [x2, y2]] = seats.map((seat) => centres[seat]);
  const judged = seats.some((seat) => seat in stamps);
  // The two diagonals of four cards cross, so their signs stand aside from the centre, one each way.
  const slant = centres.length === 4 ? Math.sign((x2 - x1) * (y2 - y1)) : 0;
  const point = [(x1 + x2) / 2 - 3.5 * Math.abs(slant), (y1 + y2) / 2 - 4.5 * slant];
  const turn = judged && ["wins", "loses"].includes(meeting) ? Math.atan2(y2 - y1, x2 - x1) : 0;
  return html`<span class="battle-link-sign" .style=${`${at(point)}; rotate: ${turn}rad`}
    >${sign(judged ? meeting : territories[0])}</span>`;
}

/** @param {Deck} deck @param {Pot[]} battles */
export function pots(deck, battles) {
  return html`<div class="battle-pots">${battles.map(({ face_up, face_down }, place) => {
    const count = face_up.length + face_down;
    const latest = face_up.slice(-SHOWN_IN_POT).map((id) => cardPicture(cardById(deck, id)));
    return html`<div class="battle-pot" data-pot=${place} role="img" aria-label=${t("battle.board.pot", { count })}>
      ${battles.length > 1 ? nothing : picture("battle/pot")}
      <span class="battle-stakes">${latest}</span>
      <b>${count}</b>
    </div>`;
  })}</div>`;
}
