/** A sentence with symbols in it. A value that is a sentence with `symbols` is drawn as those pictures, not as words. */

/** @import { Text, Value } from "./types.js" */
import { pictureUrl } from "./pictures.js";
import { words } from "./sentences.js";
import { html } from "./vendor/lit-html.js";

/** Holds a symbol's place while the sentence is put into words. No name may contain a private-use character. */
const GAP = "\ue000";

/** @param {Text} text */
export function withSymbols(text) {
  /** @type {Text[]} */
  const symbols = [];
  /** @param {Value} value @returns {Value} */
  function gapped(value) {
    if (Array.isArray(value)) return value.map((item) => gapped(/** @type {Value} */ (item)));
    if (typeof value !== "object" || !value || !("key" in value)) return value;
    if (value.values?.symbols) return `${GAP}${symbols.push(value) - 1}${GAP}`;
    const values = Object.entries(value.values ?? {}).map(([name, inner]) => [name, gapped(inner)]);
    return { key: value.key, values: Object.fromEntries(values) };
  }
  const sentence = words(gapped(text));
  if (!symbols.length) return sentence;
  const drawn = (/** @type {string} */ part, /** @type {number} */ place) =>
    place % 2 && symbols[Number(part)] ? symbol(symbols[Number(part)]) : part;
  // A symbol stays on one line with the punctuation that touches it.
  return sentence
    .split(new RegExp(`([^ ]*${GAP}[^ ]*)`))
    .map((part) => (part.includes(GAP) ? html`<span class="unbroken">${part.split(GAP).map(drawn)}</span>` : part));
}

/** @param {Text} text */
function symbol(text) {
  /** @type {string[]} */
  const names = text.values?.symbols;
  return html`<span class="symbols" role="img" aria-label=${words(text)}
    >${names.map((name) => html`<img src=${pictureUrl(name)} alt="" draggable="false" />`)}</span>`;
}
