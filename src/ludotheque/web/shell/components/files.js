/** Uploading and downloading files, and shrinking pictures before they are sent. */

/** @import { Text } from "../types.js" */
import { Refusal, request } from "../api.js";
import { saveFile } from "../downloads.js";

/** Twice what the server keeps, and far less than a camera gives. */
const SENT_SIDE = 640;
const UPLOAD_SECONDS = 720;

/** @param {File} file */
export function isPicture(file) {
  return file.type.startsWith("image/") || /\.(heic|heif)$/i.test(file.name);
}

/** @param {Text[]} faults */
export function refusal(...faults) {
  return new Refusal("bad_input", faults[0], faults);
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function dataUrl(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(refusal({ key: "components.not_a_file", values: { name: file.name } }));
    reader.readAsDataURL(file);
  });
}

/** @param {File} file */
export async function toBase64(file) {
  return (await dataUrl(file)).split("base64,")[1] ?? "";
}

/**
 * @param {string} path
 * @param {object} body
 * @param {(percent: number) => void} onSent
 */
export function upload(path, body, onSent) {
  return request("POST", path, body, UPLOAD_SECONDS, onSent);
}

/**
 * A picture as a small PNG, or null if it cannot be opened. An SVG shown as an image runs no script and loads nothing.
 * @param {File} file
 * @returns {Promise<Blob | null>}
 */
async function toSmallPng(file) {
  try {
    const image = Object.assign(new Image(), { src: await dataUrl(file) });
    await image.decode();
    const [width, height] = [image.naturalWidth || SENT_SIDE, image.naturalHeight || SENT_SIDE];
    const scale = Math.min(file.type === "image/svg+xml" ? Infinity : 1, SENT_SIDE / Math.max(width, height));
    const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
    const canvas = Object.assign(document.createElement("canvas"), size);
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, size.width, size.height);
    return await new Promise((resolve) => canvas.toBlob(resolve));
  } catch {
    return null;
  }
}

/**
 * Pictures as the server keeps them, in base 64, by file name. They go one at a time, so that any number fits.
 * @param {string} path The game's components.
 * @param {File[]} files
 * @param {(number: number) => void} reached
 */
export async function shrinkPictures(path, files, reached) {
  /** @type {Record<string, string>} */
  const pictures = {};
  /** @type {Text[]} */
  const faults = [];
  for (const [index, file] of files.entries()) {
    reached(index + 1);
    const flat = await toSmallPng(file);
    if (flat) pictures[file.name] = (await request("POST", `${path}/shrink`, flat)).file;
    else faults.push({ key: "components.not_a_picture", values: { name: file.name } });
  }
  if (faults.length) throw refusal(...faults);
  return pictures;
}

/**
 * @param {string} name
 * @param {string} base64
 */
export function download(name, base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  saveFile(name, new Blob([bytes], { type: "application/octet-stream" }));
}
