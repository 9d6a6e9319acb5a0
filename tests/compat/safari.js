/**
 * Finds what the oldest supported Safari lacks in a stylesheet or a script, by MDN's compatibility data.
 * The methods of arrays, sets and iterators are left to `tsc`, whose `lib` stops at ES2023.
 */

import { createRequire } from "node:module";
import { parse } from "acorn";
import { full } from "acorn-walk";
import postcss from "postcss";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = "16.5";
/** A browser that ignores these shows the same page, a little less neatly. */
const HARMLESS = ["text-wrap", "scrollbar-width", "scrollbar-color", "scrollbar-gutter", "forced-color-adjust"];
const INSTANCES = {
  window: "Window",
  document: "Document",
  navigator: "Navigator",
  crypto: "Crypto",
  screen: "Screen",
};

/** Whether the data knows a feature, and gives it to neither the oldest Safari of phones nor that of computers. */
function lacks(feature, prefix = undefined) {
  const support = feature?.__compat?.support;
  const upToOldest = (version) =>
    version && version.replace("≤", "").localeCompare(OLDEST, "en", { numeric: true }) <= 0;
  const works = (entry) =>
    !entry.flags &&
    !entry.alternative_name &&
    entry.prefix === prefix &&
    upToOldest(entry.version_added) &&
    !upToOldest(entry.version_removed);
  return Boolean(support) && ![support.safari_ios, support.safari].flat().some(works);
}

function matches(text, pattern) {
  return [...text.matchAll(pattern)].map((match) => match[1]);
}

function selectorFaults(rule) {
  const pseudos = matches(rule.selector, /::?([a-z][\w-]*)/g);
  let outer = rule.parent;
  while (outer.type === "atrule") outer = outer.parent;
  const bare = outer.type === "rule" ? rule.selectors.filter((selector) => /^[a-z]/i.test(selector)) : [];
  return [
    ...pseudos.filter((name) => lacks(css.selectors[name])).map((name) => `:${name}`),
    ...bare.map((selector) => `nested "${selector}" starts with an element`),
  ];
}

function declarationFaults({ prop, value, parent }) {
  if (HARMLESS.includes(prop)) return [];
  const property = css.properties[prop];
  const prefixed = !lacks(property, "-webkit-") && parent.some((other) => other.prop === `-webkit-${prop}`);
  if (lacks(property)) return prefixed ? [] : [lacks(property, "-webkit-") ? prop : `${prop} without -webkit-${prop}`];
  const plain = value.replace(/"[^"]*"|--[\w-]+|#\w+/g, "");
  const { types } = css;
  return [
    ...matches(plain, /([a-z][\w-]*)\(/g)
      .filter((name) => lacks(types[name] ?? types.color[name] ?? types["basic-shape"][name] ?? property?.[name]))
      .map((name) => `${name}()`),
    ...matches(plain, /\d([a-z]+)/g).filter((unit) => lacks(types.length[unit])),
    ...matches(plain, /([a-z][\w-]*)(?![\w(-])/g)
      .filter((word) => lacks(property?.[word]))
      .map((word) => `${prop}: ${word}`),
    ...matches(plain, /(?<![\w-])(\w+\(from) /g).map((start) => `${start} …)`),
  ];
}

function atRuleFaults({ name, params }) {
  const rules = css["at-rules"];
  const features = name === "media" ? matches(params, /\(([a-z-]+)/g) : [];
  return [
    ...(lacks(rules[name]) ? [`@${name}`] : []),
    ...features.filter((feature) => lacks(rules.media[feature])),
    ...(name === "container" ? matches(params, /(style|scroll-state)\(/g).map((kind) => `${kind} queries`) : []),
  ];
}

/** What is under `@supports` is meant to be left out by some browsers. */
function isOptional(node) {
  return Boolean(node) && (node.name === "supports" || isOptional(node.parent));
}

/** Each fault as "line: what". */
export function stylesheetFaults(text) {
  const faults = [];
  const finders = { rule: selectorFaults, decl: declarationFaults, atrule: atRuleFaults };
  postcss.parse(text).walk((node) => {
    if (isOptional(node)) return;
    for (const fault of finders[node.type]?.(node) ?? []) faults.push(`${node.source.start.line}: ${fault}`);
  });
  return faults;
}

/** The names of the methods of elements and documents that are too new on every interface that has them. */
const NEW_METHODS = new Set(
  ["Element", "HTMLElement", "HTMLDialogElement", "HTMLInputElement", "Document", "Blob", "Response"]
    .flatMap((name) => Object.keys(api[name]))
    .filter((member) =>
      [...Object.values(api), ...Object.values(javascript.builtins)].every((it) => !it[member] || lacks(it[member])),
    ),
);

function nodeFault(node) {
  const global = (name) => api[name] ?? javascript.builtins[name] ?? api.Window[name];
  if (["NewExpression", "CallExpression"].includes(node.type)) {
    const { name, property } = node.callee;
    // A short name is the script's own function, whatever the window may also have.
    if (/[A-Z]/.test(name ?? "") && lacks(global(name))) return name;
    if (NEW_METHODS.has(property?.name)) return `${property.name}()`;
  }
  if (node.type !== "MemberExpression" || node.computed || !node.object.name) return null;
  const [owner, member] = [node.object.name, node.property.name];
  const known = /^[A-Z]/.test(owner) ? global(owner) : api[INSTANCES[owner]];
  return lacks(known) || lacks(known?.[`${member}_static`] ?? known?.[member]) ? `${owner}.${member}` : null;
}

/** Each fault as "line: what". Syntax and regular expressions are held to an edition of the language. */
export function scriptFaults(text, edition = 2023) {
  const faults = [];
  try {
    const tree = parse(text, { ecmaVersion: edition, sourceType: edition > 5 ? "module" : "script", locations: true });
    full(tree, (node) => nodeFault(node) && faults.push(`${node.loc.start.line}: ${nodeFault(node)}`));
  } catch (error) {
    if (!error.loc) throw error;
    faults.push(`${error.loc.line}: syntax`);
  }
  return faults;
}
