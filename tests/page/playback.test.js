/** Playback: the server runs ahead, and its frames are animated in order at the player's pace. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { event, frame, openTable, view } from "./support.js";

const WAITING = frame(0, { to_move: [1] });
const ANIMATED = { animated: true };

/** A rival's move, with an event of each kind. */
function move(ply, ...kinds) {
  return frame(ply, { seat: 1, to_move: [1], events: kinds.map((kind) => event(kind)) });
}

function log({ playback }) {
  return playback.log.map(({ kind }) => kind);
}

function animating({ animations }) {
  return animations.map(({ seen }) => seen.kind);
}

test("an event is animated on the old scene, and the next waits for it and for its line to be read", async () => {
  const fake = openTable(WAITING, ANIMATED);
  await fake.update(move(1, "a", "b"));
  assert.deepEqual([fake.animations[0].before, fake.animations[0].after], ["public 0", "public 1"]);
  await fake.finish(fake.animations);
  assert.deepEqual([animating(fake), log(fake)], [[], ["a"]]);
  await fake.finish(fake.pauses);
  assert.deepEqual([animating(fake), fake.table.ply], [["b"], 0]);
  await fake.finish(fake.animations);
  assert.deepEqual([fake.table.ply, fake.playback.animating, fake.spoken], [1, false, ["a", "b"]]);
});

test("frames that come meanwhile wait their turn, and the server hears when the screen has caught up", async () => {
  const fake = openTable(WAITING, ANIMATED);
  await fake.update(move(1, "a"));
  await fake.update(move(2, "b"));
  await fake.finish(fake.pauses);
  assert.deepEqual(animating(fake), ["a"]);
  await fake.finish(fake.animations);
  assert.deepEqual([animating(fake), fake.table.ply, fake.reported], [["b"], 1, [0]]);
  await fake.finish(fake.animations);
  assert.deepEqual([fake.table.ply, fake.reported], [2, [0, 2]]);
});

test("the instant pace animates nothing, but logs and speaks", async () => {
  const fake = openTable(WAITING);
  await fake.update(move(1, "a"), move(2, "b"));
  assert.deepEqual([fake.table.ply, fake.animations, fake.pauses], [2, [], []]);
  assert.deepEqual(log(fake), ["a", "b"]);
  assert.deepEqual(fake.spoken, ["a", "b"]);
});

test("a hidden tab catches up in silence", async () => {
  const fake = openTable(WAITING, ANIMATED);
  fake.hidden = true;
  await fake.update(move(1, "a"));
  assert.deepEqual([fake.table.ply, fake.animations, fake.spoken, log(fake)], [1, [], [], ["a"]]);
});

test("an event without a line is animated, but not logged or waited for", async () => {
  const fake = openTable(WAITING, ANIMATED);
  await fake.update(frame(1, { seat: 1, events: [event("silent", { line: null })] }));
  assert.deepEqual([animating(fake), log(fake), fake.pauses], [["silent"], [], []]);
});

test("one's own move does not wait for the last line to be read, and what follows from it gets less reading time", async () => {
  const fake = openTable(WAITING, ANIMATED);
  await fake.update(move(1, "rival"));
  await fake.finish(fake.animations);
  await fake.update({ ...move(2, "own", "consequence"), seat: 0 });
  assert.deepEqual(animating(fake), ["own"]);
  await fake.finish(fake.animations);
  assert.deepEqual(animating(fake), ["consequence"]);
  assert.ok(fake.pauses[1].milliseconds < fake.pauses[0].milliseconds);
});

test("the end screen waits for the last line to be read", async () => {
  const fake = openTable(WAITING, ANIMATED);
  await fake.update({ ...move(1, "win"), outcome: { winners: [1] } });
  await fake.finish(fake.animations);
  assert.equal(fake.playback.animating, true);
  await fake.finish(fake.pauses);
  assert.equal(fake.playback.animating, false);
});

test("a snapshot of another position stops the animation, and what was queued never shows", async () => {
  const fake = openTable(WAITING, ANIMATED);
  await fake.update(move(1, "a"), move(2, "b"));
  fake.snapshot(move(7), [{ ply: 7, events: [event("z")] }]);
  await fake.finish(fake.animations);
  await fake.finish(fake.pauses);
  assert.deepEqual([fake.table.ply, log(fake), animating(fake), fake.playback.animating], [7, ["z"], [], false]);
});

test("a snapshot of the position being reached lets the animation finish", async () => {
  const fake = openTable(WAITING, ANIMATED);
  await fake.update(move(1, "a"));
  fake.snapshot(move(1, "a"));
  assert.deepEqual([fake.table.ply, fake.playback.animating], [0, true]);
  await fake.finish(fake.animations);
  assert.equal(fake.table.ply, 1);
});

test("a board whose animation fails is reported, and the game goes on", async (context) => {
  const { mock } = context.mock.method(console, "error", () => {});
  const fake = openTable(WAITING, ANIMATED);
  await fake.update(move(1, "a"));
  await fake.refuse(fake.animations);
  assert.deepEqual([fake.table.ply, mock.callCount()], [1, 1]);
});

test("moves are withheld while the screen is behind a change to them, and the turn then chimes once", async () => {
  const fake = openTable({ ...WAITING, views: { 0: view("old", 1, ["optional"]) } }, ANIMATED);
  const { readies } = fake;
  const yours = { to_move: [0], views: { 0: view("new", 2, ["go"]) } };
  await fake.update({ ...move(1, "a"), ...yours });
  assert.deepEqual([fake.table.moves, fake.chimes, fake.readies], [[], 0, readies]);
  await fake.finish(fake.animations);
  assert.deepEqual([fake.table.moves, fake.chimes, fake.readies], [["go"], 1, readies + 1]);
  await fake.update({ ...move(2), ...yours });
  assert.equal(fake.chimes, 1);
});

test("a message stays in the banner until the next line", async () => {
  const fake = openTable(WAITING);
  fake.table.tell({ key: "look" });
  await fake.update(move(1));
  assert.deepEqual(fake.playback.message, { text: { key: "look" }, refusal: false });
  await fake.update(move(2, "a"));
  assert.equal(fake.playback.message, null);
});

test("a long game's log keeps its latest lines only", async () => {
  const fake = openTable(WAITING);
  await fake.update(...Array.from({ length: 400 }, (_, ply) => move(ply + 1, `event ${ply + 1}`)));
  assert.deepEqual([log(fake).length, log(fake).at(-1)], [151, "event 400"]);
});

for (const mine of [[0], [0, 1]]) {
  test(`there is no pause after one's own step, with ${mine.length} at the screen`, async () => {
    const fake = openTable(frame(0), { ...ANIMATED, mine });
    const events = ["card", "wound"].map((kind) => event(kind, { data: { seat: 0 } }));
    await fake.update(frame(1, { seat: 0, events }));
    await fake.finish(fake.animations);
    await fake.finish(fake.animations);
    assert.deepEqual([fake.pauses, fake.playback.animating, fake.table.ply], [[], false, 1]);
  });
}

test("a skip goes to the last frame in silence, logs every line, and leaves later moves their time", async () => {
  const fake = openTable(WAITING, ANIMATED);
  await fake.update(move(1, "a", "b"), move(2, "c"));
  fake.table.notNow();
  fake.playback.skip();
  await fake.update();
  assert.deepEqual([fake.table.ply, fake.playback.animating, animating(fake)], [2, false, []]);
  assert.deepEqual([log(fake), fake.spoken], [["a", "b", "c"], ["a"]]);
  await fake.update(move(3, "d"));
  assert.deepEqual([animating(fake), fake.spoken.at(-1)], [["d"], "d"]);
});
