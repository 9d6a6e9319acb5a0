/** The opponents' panel: the classes in each hand, the reserves, and the discards. */

/** @import { Scene } from "./pieces.js" */
/** @import { Turn } from "./turn.js" */
import { classMap, html, icon, nothing, openDialog, seatName } from "../../../shell/kit.js";
import { CLASSES, cardBack, cardFace, cardName, emblem, peopleName, say } from "./pieces.js";

/**
 * @param {Turn} turn
 * @param {string} card
 */
function face({ reference }, card) {
  return html`<span role="img" aria-label=${cardName(reference.cards[card])}>${cardFace(reference.cards[card])}</span>`;
}

/**
 * Backs, or faces at a table that plays with open hands.
 * @param {Turn} turn
 * @param {number} seat
 */
function handOf(turn, seat) {
  /** @type {Scene | null} */
  const open = turn.table.openScene(seat);
  const classes = turn.scene.backs[seat].map((klass) => say(`class.${klass}`));
  const label = say(classes.length ? "board.holds" : "board.holds_nothing", { player: { seat }, classes });
  if (open?.hand.length) {
    return html`<span class="dk-cards" role="group" aria-label=${label}>
      ${open.hand.map((held) => face(turn, held.card))}
    </span>`;
  }
  return html`<span class="dk-cards" role="img" aria-label=${label}>${turn.scene.backs[seat].map(cardBack)}</span>`;
}

/** @param {Turn} turn */
function details(turn) {
  const { reference, scene } = turn;
  const discards = CLASSES.flatMap((klass) => scene.discards[klass]);
  const supply = (/** @type {number} */ seat, /** @type {string} */ klass) => {
    const count = scene.reserves[seat][klass];
    return html`<span class="dk-recruit" role="img" aria-label=${`${say(`class.${klass}`)} × ${count}`}>
      ${emblem(reference, seat, klass)}<b class="dk-count">${count}</b>
    </span>`;
  };
  return html`<div class="dialog-body dk-details" tabindex="0">
    <h3>${say("board.reserves")}</h3>
    ${reference.peoples.map(
      (_, seat) => html`<div>
        <p>${seatName(seat)} (${peopleName(reference, seat)})</p>
        ${CLASSES.map((klass) => supply(seat, klass))} ${seat === turn.table.seat ? nothing : handOf(turn, seat)}
      </div>`,
    )}
    <h3>${say("board.discards")}</h3>
    <div>
      ${discards.length ? nothing : say("board.no_discards")}
      ${[...new Set(discards)].map(
        (card) => html`<span class="dk-discard">
          ${face(turn, card)}<b class="dk-count">${discards.filter((other) => other === card).length}</b>
        </span>`,
      )}
    </div>
  </div>`;
}

/** @param {Turn} turn */
export function opponents(turn) {
  const others = [...turn.reference.peoples.keys()].filter((seat) => seat !== turn.table.seat);
  const open = others.some((seat) => turn.table.openScene(seat));
  const enlarge = () => openDialog({ title: () => say("board.details"), body: () => details(turn) });
  const classes = classMap({ "dk-opponents": true, open, many: others.length > 2 });
  return html`<div class=${classes} .style=${`--rivals: ${others.length}`} data-arrows>
    ${others.map(
      (seat) => html`<button class="bare dk-opponent" data-opponent=${seat} aria-haspopup="dialog" @click=${enlarge}>
        <span>${emblem(turn.reference, seat)}${handOf(turn, seat)}</span>
      </button>`,
    )}
    <button data-do="details" aria-label=${say("board.discards")} title=${say("board.details")} @click=${enlarge}>
      ${icon("list")}<span>${say("board.discards")}</span>
    </button>
  </div>`;
}
