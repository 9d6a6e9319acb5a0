/** Animation of a move's events. */

/** @import { SeenEvent, Table } from "../../../shell/kit.js" */
/** @import { Hero, Scene } from "./pieces.js" */
/** @import { Turn } from "./turn.js" */
import { animate, boxOf, pause, redraw, travel } from "../../../shell/kit.js";

const SLIDE_MS = 450;
/** @type {KeyframeAnimationOptions} */
const PASSING = { fill: "none" };

/**
 * Makes a change, and lets each hero slide from where it was drawn to where it is drawn now.
 * @param {Table} table
 * @param {() => unknown} change
 */
export async function sliding(table, change) {
  const places = () =>
    [...(table.find(".dk-road")?.querySelectorAll("[data-hero]") ?? [])].map((element) => ({
      element,
      id: element.getAttribute("data-hero"),
      rect: boxOf(element),
    }));
  const before = places();
  await change();
  redraw();
  const slides = places().map(({ element, id, rect }) => {
    const from = before.find((place) => place.id === id)?.rect ?? rect;
    const offset = `${from.x - rect.x}px ${from.y - rect.y}px`;
    return offset !== "0px 0px" && animate(element, [{ translate: offset }, { translate: "0 0" }], SLIDE_MS, PASSING);
  });
  return { done: Promise.all(slides) };
}

/**
 * @param {Turn} turn
 * @param {SeenEvent} event
 * @param {Scene} after
 */
export async function animateEvent(turn, { kind, data, secret }, after) {
  const { table } = turn;
  const holder = table.find(data.seat === table.seat ? ".dk-hand" : `[data-opponent="${data.seat}"]`);
  const pile = table.find(`[data-pile="${data.pile}"] .dk-back`);
  if (kind === "card" && turn.previewed) return;
  if (kind === "card") {
    turn.shown = { card: data.card, actor: data.hero.id };
    redraw();
    const card = table.find(".dk-played");
    await animate(card, [{ translate: travel(card, holder), scale: 0.2 }, {}], SLIDE_MS, PASSING);
  } else if (kind === "draw" && secret.card) {
    await turnUp(turn, secret.card, pile, holder);
  } else if (kind === "draw") {
    await animate(pile, [{}, { translate: travel(pile, holder), opacity: 0.4 }], SLIDE_MS, PASSING);
  } else if (kind === "shuffle") {
    await animate(pile, [{ rotate: "0turn" }, { rotate: "1turn" }], SLIDE_MS, PASSING);
  } else if (kind === "exchange") {
    await animate(holder, [{ opacity: 1 }, { opacity: 0.1 }], SLIDE_MS, PASSING);
  } else if (data.hero) await change(turn, kind, [data.hero, data.other].filter(Boolean), after);
}

/**
 * Shows a drawn card on its way from its pile to the hand.
 * @param {Turn} turn
 * @param {string} card
 * @param {Element | null} pile
 * @param {Element | null} hand
 */
function turnUp(turn, card, pile, hand) {
  turn.shown = { card };
  redraw();
  const face = turn.table.find(".dk-played");
  const [from, to] = [pile, hand].map((place) => ({ translate: travel(face, place), scale: 0.4 }));
  const held = { translate: "0 0", scale: 1 };
  return animate(face, [from, { ...held, offset: 0.25 }, { ...held, offset: 0.75 }, to], 2 * SLIDE_MS);
}

/**
 * Brings the heroes of one event to what they are after the move.
 * @param {Turn} turn
 * @param {string} kind
 * @param {Hero[]} touched
 * @param {Scene} after
 */
async function change(turn, kind, touched, after) {
  const { table } = turn;
  const find = () => table.find(`[data-hero="${touched[0].id}"]`);
  const concerned = (/** @type {Hero} */ hero) => touched.some(({ id }) => id === hero.id);
  if (!after.heroes.some(concerned)) await animate(find(), [{}, { translate: "0 40px", opacity: 0 }], SLIDE_MS);
  const { done } = await sliding(table, () => {
    const heroes = [...turn.heroes.filter((hero) => !concerned(hero)), ...after.heroes.filter(concerned)];
    turn.shown = { ...turn.shown, heroes };
  });
  const shake = ["0deg", "-18deg", "18deg", "-10deg", "0deg"];
  /** @type {Record<string, Keyframe[]>} */
  const flourishes = {
    enter: [{ translate: "0 40px", scale: 0.3, opacity: 0 }, {}],
    wound: shake.map((rotate) => ({ rotate })),
    heal: [{}, { scale: 1.4 }, {}],
    hide: [{}, { scale: 0.5 }, {}],
    unhide: [{}, { scale: 1.3 }, {}],
  };
  await Promise.all([done, flourishes[kind] && animate(find(), flourishes[kind], SLIDE_MS, PASSING)]);
  // A rival's card stays in sight while its effect is read.
  if (turn.shown.card) await pause(SLIDE_MS);
}
