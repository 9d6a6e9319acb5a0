/** Preferences in localStorage. A browser that refuses storage still keeps them until the page closes. */

/** @type {Map<string, unknown>} */
const known = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function recall(name, fallback) {
  if (!known.has(name)) {
    try {
      known.set(name, JSON.parse(localStorage.getItem(`ludotheque.${name}`) ?? "null"));
    } catch {
      known.set(name, null);
    }
  }
  return /** @type {T | null} */ (known.get(name)) ?? fallback;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  known.set(name, value);
  try {
    localStorage.setItem(`ludotheque.${name}`, JSON.stringify(value));
  } catch {
    // Kept in `known` all the same.
  }
}
