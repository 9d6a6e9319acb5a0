/** All that a game's board may import from the shell. See docs/boards.md. */

export { oneAtATime } from "./double-tap.js";
export { drag } from "./dragging.js";
export { listTables, startTable } from "./games.js";
export { animate, boxOf, pause, travel } from "./motion.js";
export { pageUrl } from "./navigation.js";
export { tiles } from "./pages/controls.js";
export { icon, picture, pictureRow, pictureUrl, useStyles } from "./pictures.js";
export { belongsTo } from "./players/store.js";
export { recall, remember } from "./preferences.js";
export { confirm, openDialog, redraw, saying } from "./render.js";
export { capitalised, hasSentence, language, seatName, t, words } from "./sentences.js";
export { speak } from "./sound.js";
export { classMap, html, keyed, live, nothing, repeat, svg } from "./vendor/lit-html.js";

/** @typedef {import("./table/board-api.js").Table} Table */
/** @typedef {import("./types.js").Board} Board */
/** @typedef {import("./types.js").Editor} Editor */
/** @typedef {import("./types.js").EditorStart} EditorStart */
/** @typedef {import("./types.js").Reactions} Reactions */
/** @typedef {import("./types.js").Sounds} Sounds */
/** @typedef {import("./types.js").SeenEvent} SeenEvent */
/** @typedef {import("./types.js").Text} Text */
/** @typedef {import("./types.js").Trial} Trial */
/** @typedef {import("./types.js").PageContext} PageContext */
/** @typedef {import("./types.js").ListedTable} ListedTable */
