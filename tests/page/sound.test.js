/** Speech and the chime, in a stand-in for WebKit on iOS: both are blocked until one starts during a tap. */

import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { remember } from "../../src/ludotheque/web/shell/preferences.js";
import { settle } from "./support.js";

let [loads, tapping] = [0, false];
let sound, listeners, queued, tones;

function tap() {
  tapping = true;
  listeners.click({ isTrusted: true });
  tapping = false;
}

async function settledAfter(promise, milliseconds) {
  let settled = false;
  promise.then(() => {
    settled = true;
  });
  mock.timers.tick(milliseconds);
  await settle();
  return settled;
}

mock.timers.enable({ apis: ["setTimeout"] });
remember("voice", true);
remember("chime", true);

beforeEach(async () => {
  let allowed = false;
  [listeners, queued, tones] = [{}, [], []];
  const chained = { setValueAtTime: () => chained, exponentialRampToValueAtTime() {}, connect: () => chained };
  Object.assign(globalThis, {
    window: globalThis,
    addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
    speechSynthesis: {
      getVoices: () => [],
      cancel() {},
      speak(utterance) {
        allowed ||= tapping;
        if (allowed) queued.push(utterance);
      },
    },
    SpeechSynthesisUtterance: class {
      constructor(text) {
        this.text = text;
      }
    },
    AudioContext: class {
      state = "suspended";
      async resume() {
        if (tapping) this.state = "running";
        if (this.state !== "running") await new Promise(() => {});
      }
    },
    GainNode: class {
      gain = chained;
    },
    OscillatorNode: class {
      connect = chained.connect;
      start = () => tones.push(this);
      stop() {}
    },
  });
  sound = await import(`../../src/ludotheque/web/shell/sound.js?load=${++loads}`);
  sound.unlockSoundOnTaps();
});

test("speech that does not start is waited for no longer than a line takes to read", async () => {
  assert.equal(await settledAfter(sound.speak("dropped"), 1100), true);
  assert.deepEqual(queued, []);
});

test("the first tap unlocks speech with a silent sentence, and a sentence that starts is heard out", async () => {
  tap();
  tap();
  const said = sound.speak("heard");
  assert.deepEqual(
    queued.map(({ text }) => text),
    ["", "heard"],
  );
  queued[1].onstart();
  assert.equal(await settledAfter(said, 3000), false);
  queued[1].onend();
  assert.equal(await settledAfter(said, 0), true);
});

test("a sentence that is cut short is not waited for", async () => {
  tap();
  const said = sound.speak("long");
  queued[1].onstart();
  sound.hush();
  assert.equal(await settledAfter(said, 0), true);
});

test("a chime before the first tap is dropped, and not kept for later, and the next one sounds", async () => {
  await settledAfter(sound.chime(), 1100);
  tap();
  await settle();
  assert.equal(tones.length, 0);
  await sound.chime();
  assert.equal(tones.length, 2);
});
