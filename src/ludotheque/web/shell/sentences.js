/** Translated sentences. `t` must give the same text as `Text.render` in Python. */

/** @import { Seat, Text, Value } from "./types.js" */
import { request } from "./api.js";
import { recall } from "./preferences.js";

/** @type {"en" | "fr"} */
let current = "en";
/** @type {Record<string, string>} */
let sentences = {};
/** @type {Seat[]} */
let seated = [];

export function language() {
  return current;
}

/** Loads the language that was chosen here, or else the browser's. */
export async function loadLanguage() {
  const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code === "fr" || code === "en");
  const wanted = recall("language", preferred) === "fr" ? "fr" : "en";
  sentences = await request("GET", `/texts/${wanted}`);
  current = wanted;
  document.documentElement.lang = wanted;
}

/**
 * Says whose names `{seat}` values stand for.
 * @param {Seat[]} seats
 */
export function nameSeats(seats) {
  seated = seats;
}

/**
 * @param {number} number
 * @param {Seat[]} [seats]
 * @returns {string}
 */
export function seatName(number, seats = seated) {
  const seat = seats[number];
  const name = seat && characterName(seat);
  if (!name) return seat?.name || t("core.player", { number: number + 1 });
  const twin = seats.filter((other) => characterName(other) === name).length > 1;
  return twin ? `${name} ${number + 1}` : name;
}

/**
 * A bot's name, or the animal of a player who has a face and no name.
 * @param {Seat} seat
 */
function characterName({ level, name, face }) {
  if (level) return botName(level);
  return face && !name ? t(`web.players.face.${face}`) : "";
}

/** @param {string} level A level, a step above one ("easy+2"), or one of the operator's own bots ("mybots:Greedy"). */
export function botName(level) {
  return level.includes(":") ? level.split(":")[1] : t(`web.opponent.${level.replace("+", "-")}`);
}

/**
 * The keys that start with a prefix, without it, in their file's order.
 * @param {string} prefix
 */
export function keysUnder(prefix) {
  return Object.keys(sentences)
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
}

/** @param {string} key */
export function hasSentence(key) {
  return key in sentences;
}

/**
 * @param {string} key
 * @param {Record<string, Value>} [values]
 * @returns {string}
 */
export function t(key, values = {}) {
  const one = values.count === 1 || (values.count === 0 && current === "fr");
  const sentence = sentences[key] ?? sentences[`${key}.${one ? "one" : "other"}`];
  if (sentence === undefined) {
    console.error(`No sentence for ${key}`);
    return key;
  }
  return sentence.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name.toLowerCase()];
    if (value === undefined) console.error(`No value for {${name}} in ${key}`);
    return name === name.toLowerCase() ? words(value ?? "") : capitalised(words(value ?? ""));
  });
}

/**
 * Any value as text: a sentence from the server, a seat, a name in two languages, a number, a list.
 * @param {Value} value
 * @returns {string}
 */
export function words(value) {
  if (typeof value === "string") return value;
  if (typeof value === "number") return current === "fr" ? String(value).replace(".", ",") : String(value);
  if (Array.isArray(value)) {
    const others = value.map((item) => words(/** @type {Value} */ (item)));
    const last = others.pop() ?? "";
    return others.length ? t("core.and", { others: others.join(", "), last }) : last;
  }
  if ("key" in value) return t(value.key, value.values);
  if (!("seat" in value)) return value[current];
  // A past line says who sat in the seat then.
  return seatName(
    value.seat,
    seated.map((seat, number) => (number === value.seat ? { ...seat, ...value } : seat)),
  );
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
