/** The places where the pocket edition adds to the page. The full edition leaves them empty. */

import { nothing } from "./vendor/lit-html.js";

export const edition = {
  /** @type {() => unknown} */
  homeNotice: () => nothing,
  /** @type {() => unknown} */
  cornerNotices: () => nothing,
  onRedraw() {},
  /** @type {Promise<void> | null} Until it resolves, players and the home page's tables are those last known. */
  started: null,
};
