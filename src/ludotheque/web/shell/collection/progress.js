/** Merging the progress that a backup holds with what is known here. No DOM. */

import { isProgress } from "../preferences.js";

/**
 * The progress that `here` lacks, or in which it is behind.
 * @param {Record<string, unknown>} here
 * @param {Record<string, unknown>} given
 */
export function progressGained(here, given) {
  const gains = Object.entries(given).filter(
    ([name, value]) => isProgress(name) && value !== null && (!(name in here) || isFurther(name, value, here[name])),
  );
  return Object.fromEntries(gains);
}

/**
 * Stars and levels rise, and a best count of moves falls.
 * @param {string} name
 * @param {unknown} value
 * @param {unknown} known
 */
function isFurther(name, value, known) {
  if (typeof value !== "number" || typeof known !== "number") return value === "done" && known !== "done";
  return name.endsWith(".best") ? value < known : value > known;
}
