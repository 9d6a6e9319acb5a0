/** Saving files on the visitor's device. */

import { reasonOf, requestFile } from "./api.js";
import { showError } from "./render.js";

/** Safari asks before it downloads, and needs the file's address until it has its answer. */
const LINGER_MS = 300_000;

/**
 * @param {string} name
 * @param {Blob} contents
 */
export function saveFile(name, contents) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINGER_MS);
}

/**
 * Saves a file of the app under the name that the app gives it, or says why not.
 * @param {string} path
 */
export async function download(path) {
  try {
    const file = await requestFile("GET", path);
    saveFile(file.name, file);
  } catch (error) {
    showError(reasonOf(error));
  }
}
