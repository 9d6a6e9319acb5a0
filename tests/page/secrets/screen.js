/**
 * The real table page and a game's real board, in Node. What they draw and say is kept as text, time is simulated, and
 * the test plays the server.
 */

import { registerHooks } from "node:module";
import { setImmediate as settle } from "node:timers/promises";

const SOURCE = new URL("../../../src/ludotheque/", import.meta.url).href;
const STAND_INS = { "vendor/lit-html.js": "text-templates.js", "table/socket.js": "scripted-socket.js" };

registerHooks({
  resolve(specifier, context, next) {
    const served = specifier
      .replace(/^(\/|(\.\.\/)+)shell\//, `${SOURCE}web/shell/`)
      .replace(/^(\/|(\.\.\/)+)games\//, `${SOURCE}games/`);
    const found = next(served, context);
    const standIn = STAND_INS[found.url.replace(`${SOURCE}web/shell/`, "")];
    return standIn ? next(new URL(standIn, import.meta.url).href, context) : found;
  },
});

/** A part of the DOM that accepts every call, and does nothing. */
function inert(known = {}) {
  const missing = { [Symbol.toPrimitive]: () => 0, [Symbol.iterator]: () => [].values() };
  const part = Object.assign(() => {}, missing, known);
  return new Proxy(part, {
    get: (_, name) => (name in part || name === "then" ? part[name] : inert()),
    apply: () => inert(),
  });
}

function createElement() {
  const events = new EventTarget();
  const close = () => events.dispatchEvent(new Event("close"));
  return inert({ addEventListener: events.addEventListener.bind(events), close });
}

let now = 0;
const timers = new Set();
const answers = {};

export const screen = {
  onSpeech() {},
  /** Gives the answer to a request. */
  serve: (path, answer) => Object.assign(answers, { [`/api${path}`]: answer }),
  /** Lets time pass until nothing more happens by itself. */
  async wait() {
    await settle();
    while (timers.size) {
      const next = [...timers].reduce((first, timer) => (timer.at < first.at ? timer : first));
      timers.delete(next);
      now = next.at;
      next.action();
      await settle();
    }
  },
};

Object.assign(globalThis, {
  window: inert({ speechSynthesis: inert() }),
  document: inert({
    hidden: false,
    createElement,
    querySelector: () => null,
    head: { append: (link) => link.onload() },
  }),
  location: { href: "http://localhost/table/test" },
  matchMedia: () => inert({ matches: false }),
  fetch: async (path) => ({ json: async () => answers[path] }),
  setTimeout(action, milliseconds = 0) {
    const timer = { at: now + milliseconds, action };
    timers.add(timer);
    return timer;
  },
  clearTimeout: (timer) => timers.delete(timer),
  speechSynthesis: { getVoices: () => [], speak: ({ text }) => screen.onSpeech(text) },
  SpeechSynthesisUtterance: class {
    constructor(text) {
      this.text = text;
    }
  },
  HTMLElement: class {},
  ResizeObserver: class {
    observe() {}
    disconnect() {}
  },
  customElements: inert(),
});
