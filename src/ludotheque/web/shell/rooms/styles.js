/** Loads the stylesheets of a room's pages, each only once it is needed. */

import { stylesLoaded, useStyles } from "../pictures.js";

/** @param {string[]} names Under the shell's folder, without `.css`. */
export function loadStyles(...names) {
  for (const name of names) useStyles(new URL(`../${name}.css`, import.meta.url));
  return stylesLoaded();
}

export function loadRoomStyles() {
  const own = ["people", "join", "lobby", "dialogs"].map((name) => `rooms/${name}`);
  return loadStyles(...own, "tournaments/standings", "tournaments/lobby");
}
