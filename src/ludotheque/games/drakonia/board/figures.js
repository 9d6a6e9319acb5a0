/** The pictures of the rules page. */

/** @import { Reference, Hero } from "./pieces.js" */
import { html, picture } from "../../../shell/kit.js";
import { CLASSES, cardBack, cardFace, emblem, sign, token } from "./pieces.js";

/**
 * @param {string} words A hero's id, its class, and then "wounded" or the id of the mage who hides it.
 * @returns {Hero}
 */
function hero(words) {
  const [id, klass, state] = words.split(" ");
  const wounded = state === "wounded";
  return { id, seat: Number(id[0] === "b"), class: klass, space: 0, wounded, mage: wounded ? null : state };
}

/**
 * A few spaces of the road, the foremost first.
 * @param {Reference} reference
 * @param {number} top The number on the foremost.
 * @param {...string[]} spaces
 */
function stretches(reference, top, ...spaces) {
  const hidden = spaces.flat().map((words) => hero(words).mage);
  return html`<span class="dk-example">
    ${spaces.map(
      (heroes, index) => html`<span>
        <span class="dk-milestone">${top - index}</span>
        ${heroes.map(hero).map((one) => token(reference, one, hidden.includes(one.id)))}
      </span>`,
    )}
  </span>`;
}

/**
 * @param {string} klass
 * @param {string[]} shown The class on each of the card's lines.
 * @param {string[]} effects
 */
function card(klass, shown, effects) {
  return cardFace({ class: klass, targets: effects.map((effect, line) => ({ effect, class: shown[line] })) });
}

/** @param {...unknown} parts */
function figure(...parts) {
  return html`<span class="dk-figure">${parts}</span>`;
}

const then = () => picture("shell/arrow");
const warriorCard = () => card("warrior", ["warrior", "mage", "any"], ["advance", "advance", "wound"]);
const priestCard = () => card("priest", ["any", "any"], ["advance", "heal"]);

/** @type {Record<string, (box: Reference) => unknown>} */
export const figures = {
  goal: (reference) =>
    figure(
      stretches(reference, 6, ["b1 priest"], ["a1 warrior"], ["a2 mage wounded"]),
      html`<span class="dk-sums">
        <span>${emblem(reference, 1)} 6</span><span>${emblem(reference, 0)} 5 + 2 = 7 ${picture("shell/trophy")}</span>
      </span>`,
    ),
  setup: (reference) => figure(CLASSES.map((klass, index) => token(reference, hero(`a${index + 1} ${klass}`)))),
  enter: (reference) =>
    figure(token(reference, hero("a1 thief")), sign("enter"), stretches(reference, 0, ["a1 thief"])),
  cards: () => figure(warriorCard(), priestCard(), card("mage", ["thief", "any"], ["forward", "back"])),
  warrior: (reference) =>
    figure(warriorCard(), then(), stretches(reference, 3, ["a1 warrior", "a2 mage"], ["b1 thief wounded"])),
  thief: (reference) =>
    figure(
      card("thief", ["thief", "priest", "any"], ["advance", "advance", "push"]),
      then(),
      stretches(reference, 3, ["a1 thief", "a2 priest"], [], ["b1 warrior"]),
    ),
  priest: (reference) =>
    figure(
      stretches(reference, 3, [], ["a1 priest", "a2 thief wounded"]),
      priestCard(),
      stretches(reference, 3, ["a1 priest"], ["a2 thief"]),
    ),
  mage: (reference) =>
    figure(
      stretches(reference, 3, ["b1 warrior"], ["a1 mage"], ["a2 thief"]),
      card("mage", ["thief", "any"], ["forward", "back"]),
      stretches(reference, 3, ["a2 thief"], ["a1 mage"], ["b1 warrior"]),
    ),
  retreat: (reference) =>
    figure(
      stretches(reference, 3, ["a1 warrior"], ["a2 mage"]),
      sign("retreat"),
      stretches(reference, 3, [], ["a1 warrior", "a2 mage"]),
    ),
  hide: (reference) => figure(sign("spell"), stretches(reference, 4, ["a1 mage", "a2 thief a1"])),
  draw: () => figure(CLASSES.map(cardBack)),
  exchange: () => figure(warriorCard(), sign("exchange"), cardBack("thief")),
  retire: (reference) => figure(token(reference, hero("a1 warrior wounded")), then(), sign("retire")),
};
