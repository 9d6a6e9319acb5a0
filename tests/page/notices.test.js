/** Changes of seat and takebacks, in the banner and the log. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { isOwnHint } from "../../src/ludotheque/web/shell/table/notices.js";
import { event, frame, openTable, status, view } from "./support.js";

function notice(number, ply, key) {
  return { number, ply, line: { key } };
}

function log({ playback }) {
  return playback.log.map(({ line }) => line.key);
}

function snapshot(fake, shown, notices, log = [], mine = [0]) {
  fake.client.receive({ type: "snapshot", table: status(mine), frame: shown, log, notices });
}

test("a notice follows its move in the log, and is told once", () => {
  const fake = openTable(frame(0));
  const moves = ["a", "b"].map((kind, index) => ({ ply: index + 1, events: [event(kind)] }));
  for (const _ of [1, 2]) snapshot(fake, frame(2), [notice(1, 1, "sat")], moves);
  fake.client.receive({ type: "update", frames: [], notices: [notice(2, 2, "asked")] });
  assert.deepEqual(log(fake), ["a", "sat", "b", "asked"]);
  assert.deepEqual([fake.spoken, fake.playback.message.text.key], [["sat", "asked"], "asked"]);
});

test("notices that come together share the banner, and the next move waits for them to be read", async () => {
  const fake = openTable(frame(0), { animated: true });
  snapshot(fake, frame(0), [notice(1, 0, "left"), notice(2, 0, "seen")]);
  await fake.update(frame(1, { seat: 1, events: [event("a")] }));
  assert.deepEqual(fake.playback.message.text.values, { first: { key: "left" }, next: { key: "seen" } });
  await fake.finish(fake.pauses);
  assert.deepEqual([fake.playback.message, log(fake)], [null, ["left", "seen", "a"]]);
});

test("a change of seat that cuts an animation short drops the curtain", async () => {
  const views = { 0: view("hand 0", 0, ["x"]), 1: view("hand 1", 0, []) };
  const fake = openTable(frame(0, { views }), { mine: [0, 1], animated: true });
  fake.client.liftCurtain();
  const moved = frame(1, { seat: 0, events: [event("a")], views });
  await fake.update(moved);
  assert.equal(fake.client.seat, 0);
  snapshot(fake, moved, [notice(1, 1, "sat")], [moved], [0, 1]);
  assert.deepEqual([fake.client.seat, fake.playback.animating, log(fake)], [null, false, ["a", "sat"]]);
});

test("the banner keeps a hint on the device that asked for it, and tells the others", () => {
  const notice = { line: { key: "table.notice.play.hint", values: { player: { seat: 1 } } } };
  assert.equal(isOwnHint(notice, [{ mine: false }, { mine: true }]), true);
  assert.equal(isOwnHint(notice, [{ mine: true }, { mine: false }]), false);
});
