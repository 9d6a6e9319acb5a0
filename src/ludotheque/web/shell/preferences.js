/**
 * Preferences: the chosen player's, or else the device's, in localStorage. A browser that refuses storage still keeps
 * those until the page closes.
 */

const PREFIX = "ludotheque.";
/** A player's own once they have set them. Until then, the device's hold. */
const SETTINGS = /^(language|theme|pace|voice|chime|\w+\.sort)$/;

/** @typedef {{name: string, settings: Record<string, unknown>, save: (name: string, value: unknown) => void}} Owner */

/** @type {Owner | null} */
let owner = null;

/**
 * Each value, with the stored text that it goes with. Another tab may have changed that since.
 * @type {Map<string, {text: string | null, value: unknown}>}
 */
const known = new Map();

/** @param {string} name */
function stored(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** @param {string} name */
function isPersonal(name) {
  return SETTINGS.test(name) || isProgress(name);
}

/** @param {string} name What a player has done is never taken from the device. */
export function isProgress(name) {
  return /^(lesson|setup|puzzles?)\./.test(name);
}

/** @param {Owner | null} player Whose preferences are read and written from now on. */
export function usePreferencesOf(player) {
  owner = player;
}

/** What was set on this device without a player, and that a player could own. */
export function personalPreferences() {
  return allOnDevice(isPersonal);
}

/** What was done on this device without a player. */
export function progressOnDevice() {
  return allOnDevice(isProgress);
}

/**
 * @param {(name: string) => boolean} wanted
 * @returns {Record<string, unknown>}
 */
function allOnDevice(wanted) {
  const names = [...known.keys()];
  try {
    names.push(...Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [])));
  } catch {
    // `known` has them all.
  }
  const values = names.filter(wanted).map((name) => [name, onDevice(name)]);
  return Object.fromEntries(values.filter(([, value]) => value !== null));
}

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function recall(name, fallback) {
  if (owner && name === "name") return /** @type {T} */ (owner.name);
  const value = owner?.settings[name] ?? (owner && isProgress(name) ? null : onDevice(name));
  return /** @type {T | null} */ (value) ?? fallback;
}

/** @param {string} name */
function onDevice(name) {
  const text = stored(name);
  if (known.get(name)?.text !== text) {
    try {
      known.set(name, { text, value: JSON.parse(text ?? "null") });
    } catch {
      known.set(name, { text, value: null });
    }
  }
  return known.get(name)?.value ?? null;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} Whether it will outlive this page.
 */
export function remember(name, value) {
  if (!(owner && isPersonal(name))) return rememberOnDevice(name, value);
  owner.save(name, value);
  return true;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function rememberOnDevice(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + name, text);
  } catch {
    // Kept in `known` all the same.
  }
  known.set(name, { text: stored(name), value });
  return stored(name) === text;
}
