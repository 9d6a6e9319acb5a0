/** The pictures of the rules page. */

/** @import { Box, Hero } from "./pieces.js" */
import { html, picture } from "/shell/kit.js";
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
 * @param {Box} box
 * @param {number} top The number on the foremost.
 * @param {...string[]} spaces
 */
function stretches(box, top, ...spaces) {
  const hidden = spaces.flat().map((words) => hero(words).mage);
  return html`<span class="dk-example">
    ${spaces.map(
      (heroes, index) => html`<span>
        <span class="dk-milestone">${top - index}</span>
        ${heroes.map(hero).map((one) => token(box, one, hidden.includes(one.id)))}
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

/** @type {Record<string, (box: Box) => unknown>} */
export const figures = {
  goal: (box) =>
    figure(
      stretches(box, 6, ["b1 priest"], ["a1 warrior"], ["a2 mage wounded"]),
      html`<span class="dk-sums">
        <span>${emblem(box, 1)} 6</span><span>${emblem(box, 0)} 5 + 2 = 7 ${picture("shell/trophy")}</span>
      </span>`,
    ),
  setup: (box) => figure(CLASSES.map((klass, index) => token(box, hero(`a${index + 1} ${klass}`)))),
  enter: (box) => figure(token(box, hero("a1 thief")), sign("enter"), stretches(box, 0, ["a1 thief"])),
  cards: () => figure(warriorCard(), priestCard(), card("mage", ["thief", "any"], ["forward", "back"])),
  warrior: (box) => figure(warriorCard(), then(), stretches(box, 3, ["a1 warrior", "a2 mage"], ["b1 thief wounded"])),
  thief: (box) =>
    figure(
      card("thief", ["thief", "priest", "any"], ["advance", "advance", "push"]),
      then(),
      stretches(box, 3, ["a1 thief", "a2 priest"], [], ["b1 warrior"]),
    ),
  priest: (box) =>
    figure(
      stretches(box, 3, [], ["a1 priest", "a2 thief wounded"]),
      priestCard(),
      stretches(box, 3, ["a1 priest"], ["a2 thief"]),
    ),
  mage: (box) =>
    figure(
      stretches(box, 3, ["b1 warrior"], ["a1 mage"], ["a2 thief"]),
      card("mage", ["thief", "any"], ["forward", "back"]),
      stretches(box, 3, ["a2 thief"], ["a1 mage"], ["b1 warrior"]),
    ),
  retreat: (box) =>
    figure(
      stretches(box, 3, ["a1 warrior"], ["a2 mage"]),
      sign("retreat"),
      stretches(box, 3, [], ["a1 warrior", "a2 mage"]),
    ),
  hide: (box) => figure(sign("spell"), stretches(box, 4, ["a1 mage", "a2 thief a1"])),
  draw: () => figure(CLASSES.map(cardBack)),
  exchange: () => figure(warriorCard(), sign("exchange"), cardBack("thief")),
  retire: (box) => figure(token(box, hero("a1 warrior wounded")), then(), sign("retire")),
};
