/** A table client with no DOM and no server: its output, socket and board are fakes that the test drives. */

import { setImmediate } from "node:timers/promises";
import { Refusal } from "../../src/ludotheque/web/shell/api.js";
import { TableClient } from "../../src/ludotheque/web/shell/table/client.js";

/** Lets every promise that can settle do so. */
export const settle = setImmediate;

export const REFUSAL = new Refusal("illegal_move", { key: "forbidden" });

/** An event whose line is its kind. */
export function event(kind, more = {}) {
  return { kind, data: {}, reveals: false, line: { key: kind }, ...more };
}

export function frame(ply, more = {}) {
  return { ply, seat: null, events: [], to_move: [0], outcome: null, scene: `public ${ply}`, views: {}, ...more };
}

/** A seat's view, with its secrets. */
export function view(scene, counter, moves) {
  return { private: true, scene, counter, moves };
}

export function status(mine, more = {}) {
  const seats = [0, 1, 2].map((seat) => ({ name: "", level: null, mine: mine.includes(seat) }));
  return { seats, ending: null, open_hands: false, ...more };
}

/** A function whose calls wait in `calls` until the test resolves or rejects them. */
function pending(calls, describe) {
  return (...values) => new Promise((resolve, reject) => calls.push({ ...describe(...values), resolve, reject }));
}

/** Opens a table on its first frame, at the instant pace unless `animated`. */
export function openTable(first, { mine = [0], animated = false, module = {} } = {}) {
  const fake = {
    hidden: false,
    chimes: 0,
    resets: 0,
    readies: 0,
    spoken: [],
    sounds: [],
    reported: [],
    pauses: [],
    animations: [],
    posts: [],
    plays: [],
    snapshot: (shown, log = []) => fake.client.receive({ type: "snapshot", table: status(mine), frame: shown, log }),
    async update(...frames) {
      fake.client.receive({ type: "update", frames });
      await settle();
    },
    /** Ends the oldest of these calls. */
    async finish(calls, answer) {
      calls.shift().resolve(answer);
      await settle();
    },
    async refuse(calls) {
      calls.shift().reject(REFUSAL);
      await settle();
    },
  };
  const output = {
    redraw() {},
    releaseAnimations() {},
    hurry() {
      for (const call of [...fake.pauses.splice(0), ...fake.animations.splice(0)]) call.resolve();
    },
    chime: () => fake.chimes++,
    playSound: (sound) => fake.sounds.push(sound),
    speak: (text) => void fake.spoken.push(text.key),
    pause: pending(fake.pauses, (milliseconds) => ({ milliseconds })),
    isInstant: () => !animated,
    isHidden: () => fake.hidden,
  };
  const socket = {
    report: (ply) => fake.reported.push(ply),
    post: pending(fake.posts, (action, body) => ({ sent: { action, ...body } })),
    play: pending(fake.plays, (seat, counter, moves) => ({ sent: { seat, counter, moves } })),
  };
  function createBoard(table) {
    fake.table = table;
    return {
      reset: () => fake.resets++,
      ready: () => fake.readies++,
      animate: pending(fake.animations, (seen, after) => ({ seen, before: table.scene, after })),
    };
  }
  fake.client = new TableClient(
    socket,
    {},
    { createBoard, ...module },
    { table: status(mine), frame: first },
    output,
    () => {},
  );
  fake.playback = fake.client.playback;
  fake.snapshot(first);
  return fake;
}
