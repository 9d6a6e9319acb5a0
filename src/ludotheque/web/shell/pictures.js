/** Pictures, icons and stylesheets. */

import { here } from "./navigation.js";
import { transport } from "./transport.js";
/** @import { Seat } from "./types.js" */
import { html } from "./vendor/lit-html.js";
import { ICONS } from "./vendor/phosphor.js";

const ROOT = new URL("..", import.meta.url).pathname;

/** @type {Record<string, string>} */
const ownPictures = {};

/** @param {Record<string, string>} pictures An owner's, as data by digest, for a page that has no table to ask. */
export function addOwnPictures(pictures) {
  Object.assign(ownPictures, pictures);
}

/** The table whose own pictures are drawn on a page that is not a table's. */
let previewed = "";

/** @param {string} table */
export function usePicturesOf(table) {
  previewed = table;
}

/** @param {string} name As in `Text.showing`: "folder/name". An owner's is "own/digest" at its table, or its data. */
export function pictureUrl(name) {
  const [folder, file] = name.split("/");
  if (folder === "data:image") return name;
  if (folder === "own") {
    const table = /^\/table\/([^/]+)/.exec(here().pathname)?.[1] ?? previewed;
    return ownPictures[file] ?? transport.pictureUrl(`/tables/${table}/pictures/${file}`);
  }
  return `${ROOT}${folder === "shell" ? "shell" : `games/${folder}/board`}/pictures/${file}.svg`;
}

/**
 * @param {string} name
 * @param {string} [label] Left out for a picture that only repeats the text beside it.
 */
export function picture(name, label = "") {
  return html`<img class="picture" src=${pictureUrl(name)} alt=${label} draggable="false" />`;
}

/** @param {string[]} [names] */
export function pictureRow(names = []) {
  return html`<span class="pictures">${names.map((name) => picture(name))}</span>`;
}

/** @param {string} level As for `botName`. */
export function botPictureName(level) {
  return level.includes(":") ? "shell/robot" : `shell/${level.replace("+", "-")}`;
}

/** @param {Seat} seat */
export function seatPicture(seat) {
  if (seat.level) return picture(botPictureName(seat.level));
  return picture(`shell/${seat.open ? "guest" : seat.face ? `face-${seat.face}` : "person"}`);
}

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 256 256" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/**
 * Loads a stylesheet, once.
 * @param {URL} url
 */
export function useStyles(url) {
  if (stylesheets.has(url.href)) return;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: url.href });
  stylesheets.set(url.href, new Promise((resolve) => Object.assign(link, { onload: resolve, onerror: resolve })));
  document.head.append(link);
}

export function stylesLoaded() {
  return Promise.all(stylesheets.values());
}
