/**
 * Plays the script of test_secrets.py, which comes on standard input, and prints the first leak.
 *
 * The script is played as it happened, then once for each person with that person's secrets dealt again. The two
 * screens may differ only after that person has lifted the curtain, and before the next thing that everyone watches.
 * The two voices may never differ, nor the two series of sounds.
 */

import { readFileSync } from "node:fs";
import { screen } from "./screen.js";
import { server } from "./scripted-socket.js";
import { listenerOf, rendering, textOf } from "./text-templates.js";

const { Refusal } = await import("/shell/api.js");
const { loadGames } = await import("/shell/games.js");
const { remember } = await import("/shell/preferences.js");
const { showPage } = await import("/shell/render.js");
const { loadLanguage } = await import("/shell/sentences.js");
const { Table } = await import("/shell/table/board-api.js");
const { Curtain } = await import("/shell/table/curtain.js");
const { Effects } = await import("/shell/table/effects.js");
const { browserOutput } = await import("/shell/table/output.js");
const { tablePage } = await import("/shell/table/page.js");
const { Playback } = await import("/shell/table/playback.js");

function wrap(prototype, name, wrapper) {
  const original = prototype[name];
  prototype[name] = function (...values) {
    return wrapper.call(this, () => original.apply(this, values), ...values);
  };
}

const PLANTS = {
  "the curtain stays up": () => wrap(Curtain.prototype, "isWatched", () => false),
  "the eye needs no curtain": () => wrap(Table.prototype, "peek", () => page.client.liftCurtain()),
  "the log tells every secret": () =>
    wrap(Curtain.prototype, "event", (seen, event) => ({ ...seen(), line: event.private?.line ?? event.line })),
  "a refusal outlasts the curtain": () =>
    wrap(Curtain.prototype, "drop", (drop) => {
      const message = page?.client.playback.message;
      drop();
      if (message) page.client.playback.message = message;
    }),
  "every refusal is read aloud": () =>
    wrap(Playback.prototype, "tell", function (tell, text) {
      this.publicSentences = [text.key];
      tell();
    }),
  "the voice names a drawn card": () =>
    wrap(Playback.prototype, "animate", (animate, frames) => {
      for (const event of frames.flatMap((frame) => frame.events)) event.line = event.private?.line ?? event.line;
      return animate();
    }),
  "a sound follows a drawn card": () =>
    wrap(Effects.prototype, "play", (play, event) =>
      event.private?.secret.card ? browserOutput.playSound("roar") : play(),
    ),
};

let page;
/** Who last lifted the curtain, unless everyone has looked at the screen since. */
let asker = null;

async function tap(action) {
  const listener = listenerOf(page.render(), action);
  if (!listener) return false;
  if (action === "lift") asker = page.client.curtainSeat;
  if (action === "hand-on") asker = null;
  listener();
  await screen.wait();
  return true;
}

/** Everyone watches until the table waits for a move. */
async function watch() {
  await screen.wait();
  if (page.client.looking) await tap("lift");
  while ((await tap("hand-on")) || (await tap("next-deal")));
  if (page.client.playback.animating) throw new Error("The page is stuck");
}

async function takeDevice(seat) {
  if (page.client.playback.curtain.holder !== seat) {
    asker = null;
    page.client.pass(seat);
  }
  await tap("lift");
}

const STEPS = {
  async load({ snapshot }) {
    asker = null;
    server.snapshot = snapshot;
    page = await tablePage("test");
    showPage(page);
  },
  async messages({ messages, watched }) {
    if (watched) asker = null;
    for (const message of messages) server.deliver(message);
  },
  take: ({ seat }) => takeDevice(seat),
  play: ({ move }) => page.client.play([move]),
  eye: async () => (await tap("peek")) && tap("lift"),
  refusal({ text }) {
    server.answer = () => Promise.reject(new Refusal("illegal_move", text));
    return page.client.ask("try", []);
  },
  hint({ moves }) {
    server.answer = () => ({ moves });
    return page.client.askHint();
  },
};

/** For each step, what was said and sounded, and what was drawn with who had asked for it. */
async function play(steps) {
  const trace = [];
  const told = new Set();
  screen.onSpeech = (sentence) => trace.at(-1).said.push(sentence);
  browserOutput.playSound = (sound) => trace.at(-1).sounds.push(sound);
  rendering.onRender = (template) => {
    for (const event of page.client.playback.log.filter((event) => !told.has(event))) {
      told.add(event);
      if (event.watched || !event.holders?.includes(asker)) asker = null;
    }
    const text = textOf(template);
    if (text.includes('data-do="lift"')) asker = null;
    trace.at(-1).drawn.push({ text, asker });
  };
  for (const step of structuredClone(steps)) {
    trace.push({ said: [], sounds: [], drawn: [] });
    await STEPS[step.do](step);
    await watch();
  }
  return trace;
}

function unasked(drawn, seat) {
  const texts = drawn.filter(({ asker }) => asker !== seat).map(({ text }) => text);
  return texts.filter((text, at) => text !== texts[at - 1]).join("\n");
}

function difference(one, other) {
  if (one === other) return null;
  let at = 0;
  while (one[at] === other[at]) at++;
  return [one, other].map((text) => text.slice(Math.max(0, at - 120), at + 120).replace(/\s+/g, " "));
}

async function firstLeak({ real, redealt }) {
  const expected = await play(real);
  let shown = 0;
  for (const [seat, steps] of Object.entries(redealt)) {
    for (const [step, { said, sounds, drawn }] of (await play(steps)).entries()) {
      const heard = difference(expected[step].said.join("\n"), said.join("\n"));
      const seen = difference(unasked(expected[step].drawn, Number(seat)), unasked(drawn, Number(seat)));
      const sounded = difference(expected[step].sounds.join(), sounds.join());
      if (sounded) return { leak: { how: "sounded", seat, step, texts: sounded } };
      if (heard || seen) return { leak: { how: heard ? "spoken" : "drawn", seat, step, texts: heard ?? seen } };
      shown += expected[step].drawn.at(-1)?.text !== drawn.at(-1)?.text;
    }
  }
  const count = (part) => expected.flatMap((step) => step[part]).length;
  return { leak: null, shown, spoken: count("said"), sounded: count("sounds") };
}

const script = JSON.parse(readFileSync(0, "utf8"));
console.error = (error) => {
  throw error;
};
screen.serve("/texts/en", script.sentences);
screen.serve("/games", { games: script.games });
// The script plays every move, those that a board would make by itself too.
Table.prototype.play = async () => true;
remember("language", "en");
remember("voice", true);
await Promise.all([loadLanguage(), loadGames()]);
if (script.plant) PLANTS[script.plant]();
console.log(JSON.stringify(await firstLeak(script)));
