/** What this edition of the app can do. What it lacks is left off the page. */

/**
 * @param {string} _name
 * @returns {boolean}
 */
export function hasFeature(_name) {
  return true;
}
