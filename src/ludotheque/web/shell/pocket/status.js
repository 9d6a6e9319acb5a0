/** How far the pocket edition has got in starting, and what has stopped it. */

import { redraw } from "../render.js";

export const ROOT = new URL("../..", import.meta.url);

/** @typedef {"insecure" | "other_tab" | "store_forbidden" | "store_full" | "error"} Obstacle */

export const status = {
  /** @type {"unknown" | "downloading" | "interrupted" | "ready"} Whether the site is stored on this device. */
  offline: "unknown",
  percent: 0,
  /** Whether Python answers. */
  started: false,
  /** Whether someone has asked for a thing that waits for Python. */
  awaited: false,
  /** Whether the browser has promised not to clear the store by itself. */
  lasting: false,
  /** @type {Obstacle | null} */
  obstacle: null,
  detail: "",
};

/** @param {Partial<typeof status>} changes */
export function setStatus(changes) {
  Object.assign(status, changes);
  const { dataset } = document.documentElement;
  dataset.offline = status.offline;
  dataset.app = status.obstacle ?? (status.started ? "ready" : "starting");
  redraw();
}
