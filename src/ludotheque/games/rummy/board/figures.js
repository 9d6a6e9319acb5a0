/** The pictures of the rules page. */

/** @import { Reference } from "./pieces.js" */
import { html, picture } from "../../../shell/kit.js";
import { cardBack } from "../../animals/board/card.js";
import { face } from "./pieces.js";

/**
 * A figure. Each part is a card's id, `back`, a number of points, or the name of a picture. Cards that an owner's deck
 * lacks are drawn face down.
 * @param {string} parts
 * @param {string[]} [lit]
 */
function strip(parts, lit = []) {
  const all = parts.split(" ");
  const width = all.length - 0.55 * all.filter((part) => /arrow|swap|\+/.test(part)).length;
  return (/** @type {Reference} */ reference) =>
    html`<div class="rummy-figure" .style=${`--parts: ${width}`}>${all.map((part) => {
      if (part.includes("/")) return picture(part);
      if (part.startsWith("+")) return html`<b>${part}</b>`;
      return reference.deck.cards.some((card) => card.id === part) ? face(reference, part, { lit }) : cardBack();
    })}</div>`;
}

export const figures = {
  goal: strip("hare zebra viper shell/arrow shell/trophy"),
  turn: strip("back shell/arrow rummy/meld shell/arrow rummy/discard"),
  power: strip("jackal lion elephant", ["power"]),
  diet: strip("lion secretary-bird baboon", ["meat", "insects", "plants"]),
  square: strip("lion hyena leopard cheetah", ["power", "savanna", "meat"]),
  scorpion: strip("meerkat fennec baboon owl", ["role"]),
  extend: strip("cobra shell/arrow jackal lion elephant", ["power"]),
  joker: strip("jackal crocodile elephant rummy/swap lion"),
  score: strip("zebra +1 scorpion +5"),
};
