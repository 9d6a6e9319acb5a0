/** What this edition of the app can do. What it lacks is left off the page. */

import { request } from "./api.js";

/** @type {string[]} */
let features = [];

export async function loadFeatures() {
  features = (await request("GET", "/features")).features;
}

/** @param {string} name */
export function hasFeature(name) {
  return features.includes(name);
}
