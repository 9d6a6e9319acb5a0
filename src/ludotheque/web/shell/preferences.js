/** Preferences in localStorage. A browser that refuses storage still keeps them until the page closes. */

/**
 * Each value, with the stored text that it goes with. Another tab may have changed that since.
 * @type {Map<string, {text: string | null, value: unknown}>}
 */
const known = new Map();

/** @param {string} name */
function stored(name) {
  try {
    return localStorage.getItem(`ludotheque.${name}`);
  } catch {
    return null;
  }
}

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function recall(name, fallback) {
  const text = stored(name);
  if (known.get(name)?.text !== text) {
    try {
      known.set(name, { text, value: JSON.parse(text ?? "null") });
    } catch {
      known.set(name, { text, value: null });
    }
  }
  return /** @type {T | null} */ (known.get(name)?.value) ?? fallback;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} Whether it will outlive this page.
 */
export function remember(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`ludotheque.${name}`, text);
  } catch {
    // Kept in `known` all the same.
  }
  known.set(name, { text: stored(name), value });
  return stored(name) === text;
}
