/** The player's tray: the reserve, the piles, the hand, and the current choices. */

/** @import { Held } from "./pieces.js" */
/** @import { Turn } from "./turn.js" */
import { classMap, html, icon, nothing, picture, t } from "../../../shell/kit.js";
import { CLASSES, cardBack, cardFace, cardName, emblem, heroName, say, sign } from "./pieces.js";

/**
 * @param {Turn} turn
 * @param {string} move
 * @param {Record<string, boolean>} classes
 */
function lit(turn, move, classes) {
  return classMap({ ...classes, can: turn.can(move), hinted: turn.hinted([move]) });
}

/**
 * A control's label, which also says if it is the hint.
 * @param {Turn} turn
 * @param {string} move
 * @param {string} words
 */
function named(turn, move, words) {
  return turn.hinted([move]) ? `${words}, ${t("web.board.hinted")}` : words;
}

/**
 * @param {Turn} turn
 * @param {number} seat
 */
function reserve(turn, seat) {
  const out = turn.scene.heroes.filter((hero) => hero.seat === seat).length;
  return html`<div class="dk-supply" role="group" aria-label=${say("board.reserve")}>
    <p>${say("board.reserve")} <small>${say("board.troop", { count: out, most: turn.reference.limit })}</small></p>
    ${CLASSES.map((klass) => {
      const count = turn.scene.reserves[seat][klass];
      const move = `enter ${klass}`;
      return html`<button class=${lit(turn, move, { bare: true, "dk-recruit": true, empty: !count })} data-move=${move}
        aria-label=${named(turn, move, say("board.enter", { hero: say(`a.${klass}`), count }))}
        @click=${() => turn.send(move)}>
        ${emblem(turn.reference, seat, klass)}<b class="dk-count">${count}</b>
      </button>`;
    })}
  </div>`;
}

/** @param {Turn} turn */
function piles(turn) {
  return html`<div class="dk-supply" role="group" aria-label=${say("board.piles")}>
    <p aria-hidden="true">${say("board.piles")}</p>
    ${CLASSES.map((klass) => {
      const count = turn.scene.piles[klass];
      const move = `draw ${klass}`;
      return html`<button class=${lit(turn, move, { bare: true, "dk-pile": true, empty: !count })} data-move=${move}
        data-pile=${klass} aria-label=${named(turn, move, say("board.draw", { klass: say(`class.${klass}`), count }))}
        @click=${() => turn.send(move)}>
        ${cardBack(klass)}<b class="dk-count">${count}</b>
      </button>`;
    })}
  </div>`;
}

/**
 * @param {Turn} turn
 * @param {Held} held
 * @param {number} index
 */
function card(turn, held, index) {
  const { play, hand } = turn.scene;
  const face = turn.reference.cards[held.card];
  const picked = hand.findIndex((other) => other.card === play?.card) === index;
  const line = play && picked && !play.result ? (play.actor ? play.chosen.length : "hero") : undefined;
  const move = `play ${held.card}`;
  const fresh = hand.findIndex((other) => other.card === turn.newest) === index;
  const name = fresh ? say("board.new", { card: cardName(face) }) : cardName(face);
  const label = held.lacks === null ? name : say("board.unplayable", { card: name });
  return html`<button class=${lit(turn, move, { bare: true, "dk-held": true, picked })} data-move=${move}
    aria-label=${named(turn, move, label)} aria-pressed=${picked} @click=${() => turn.tapCard(held.card)}>
    ${cardFace(face, { lacks: held.lacks, line })} ${fresh ? html`<span class="dk-new">${picture("shell/star")}</span>` : nothing}
  </button>`;
}

/**
 * What a move of the picked hero looks like.
 * @param {Turn} turn
 * @param {string} move
 */
function heroChoice(turn, move) {
  const [verb, id] = move.split(" ");
  const hero = turn.heroes.find((other) => other.id === id);
  if (!hero) return nothing;
  const mage = move.split(" by ")[1];
  const severalMages = turn.movesOf(id).filter((other) => other.startsWith(`hide ${id}`)).length > 1;
  const spell = verb === "hide" || verb === "unhide";
  const words = say(`do.${verb === "retreat" && hero.space === 0 ? "leave" : verb}`);
  const by = mage && severalMages && id === turn.picked ? say("do.by", { number: mage.slice(1) }) : "";
  const label = `${words} ${by}, ${heroName(turn.reference, hero)} ${id.slice(1)}`;
  return html`<button class=${lit(turn, move, {})} data-move=${move} aria-label=${named(turn, move, label)}
    @click=${() => turn.send(move)}>
    ${sign(verb === "unhide" ? "any" : verb)}
    ${spell && id !== turn.picked ? emblem(turn.reference, hero.seat, hero.class) : `${words} ${by}`}
  </button>`;
}

/** @param {Turn} turn */
function choices(turn) {
  const { play, hand } = turn.scene;
  const confirm = (/** @type {string} */ move, /** @type {string} */ words) =>
    html`<button class=${lit(turn, move, { primary: true })} data-move=${move} @click=${() => turn.send(move)}>
      ${icon("check")} ${words}
    </button>`;
  return html`<div class="dk-choices">
    ${play?.result ? confirm("confirm", say("do.confirm")) : nothing}
    ${turn.exchanging ? confirm("exchange", say("do.exchange", { count: hand.length })) : nothing}
    ${turn.picked ? turn.movesOf(turn.picked).map((move) => heroChoice(turn, move)) : nothing}
    <button data-do="cancel" @click=${() => turn.cancel()}>${icon("close")} ${t("web.cancel")}</button>
  </div>`;
}

/** @param {Turn} turn */
function turnButton(turn) {
  if (turn.can("end")) {
    return html`<button class=${lit(turn, "end", { "dk-aside": true, primary: true })} data-move="end"
      aria-label=${named(turn, "end", say("do.end"))} @click=${() => turn.send("end")}>${icon("check")}<span>${say("do.end")}</span></button>`;
  }
  return html`<button class=${lit(turn, "exchange", { "dk-aside": true })} data-do="exchange"
    aria-label=${named(turn, "exchange", say("board.exchange"))} @click=${() => turn.tapExchange()}>
    ${sign("exchange")}<span>${say("board.exchange")}</span>
  </button>`;
}

/** @param {Turn} turn */
export function tray(turn) {
  const { scene, table } = turn;
  const { seat } = table;
  const deciding = Boolean(scene.play || turn.picked || turn.exchanging);
  const supplies = html`<div class="dk-supplies" data-arrows>
    ${seat === null ? nothing : reserve(turn, seat)} ${piles(turn)}
  </div>`;
  // A hero with several spells to choose from needs the hand's place too.
  const crowded = turn.movesOf(turn.picked ?? "").filter((move) => !move.startsWith("retreat")).length > 1;
  return html`<div class="dk-tray">
    <div class="dk-offer">${deciding ? choices(turn) : supplies}</div>
    ${
      seat === null || crowded
        ? nothing
        : html`<div class="dk-own" data-arrows>
            <div class="dk-hand" role="group" aria-label=${say("board.hand")}>
              ${scene.hand.map((held, index) => card(turn, held, index))}
            </div>
            ${turnButton(turn)}
          </div>`
    }
  </div>`;
}
