/** Animation at the player's pace. With reduced motion nothing moves, but each event still gets its time. */

import { recall } from "./preferences.js";

/** @type {Record<string, number>} */
export const PACES = { slow: 1.7, normal: 1, fast: 0.4, instant: 0 };
/** @type {Set<Animation>} */
const held = new Set();
/**
 * What ends each pause that is under way.
 * @type {Set<() => void>}
 */
const pauses = new Set();
let hurried = false;

export function pace() {
  return PACES[recall("pace", "normal")] ?? 1;
}

/** @param {number} milliseconds At the normal pace. */
export async function pause(milliseconds) {
  if (!pace() || hurried || document.hidden) return;
  await new Promise((resolve) => {
    const end = () => resolve(pauses.delete(end));
    pauses.add(end);
    setTimeout(end, milliseconds * pace());
  });
}

/**
 * Runs keyframes, and holds the last one until the new scene is drawn.
 * @param {Element | null | undefined} element
 * @param {Keyframe[]} keyframes
 * @param {number} milliseconds At the normal pace.
 * @param {KeyframeAnimationOptions} [options]
 */
export async function animate(element, keyframes, milliseconds, options = {}) {
  if (!element || !pace() || document.hidden) return;
  const still = hurried || matchMedia("(prefers-reduced-motion: reduce)").matches;
  const timing = still ? { duration: 0 } : { duration: milliseconds * pace(), delay: (options.delay ?? 0) * pace() };
  const animation = element.animate(keyframes, { easing: "ease-in-out", fill: "both", ...options, ...timing });
  held.add(animation);
  await animation.finished.catch(() => {});
}

/**
 * An element's box in the board's own pixels, which a big screen enlarges.
 * @param {Element} element
 */
export function boxOf(element) {
  const scale = Number(getComputedStyle(element).getPropertyValue("--box-scale")) || 1;
  const { x, y, width, height } = element.getBoundingClientRect();
  return new DOMRect(x / scale, y / scale, width / scale, height / scale);
}

/**
 * The `translate` that would put the centre of one HTML element on that of another.
 * @param {Element | null | undefined} from
 * @param {Element | null | undefined} to
 */
export function travel(from, to) {
  if (!from || !to) return "0px 0px";
  const [a, b] = [boxOf(from), boxOf(to)];
  return `${b.x + b.width / 2 - a.x - a.width / 2}px ${b.y + b.height / 2 - a.y - a.height / 2}px`;
}

/** Ends every animation and pause. Those that follow take no time, until `releaseAnimations`. */
export function hurry() {
  hurried = true;
  for (const animation of held) animation.finish();
  for (const end of pauses) end();
}

/** Lets go of all that `animate` holds. */
export function releaseAnimations() {
  for (const animation of held) animation.cancel();
  held.clear();
  hurried = false;
}
