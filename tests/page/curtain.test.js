/** The pass-and-play curtain: no seat's secrets are shown until its player lifts it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { event, frame, openTable, status, view } from "./support.js";

const SHARED = { mine: [0, 1] };

function hands(ply, toMove, more = {}) {
  const views = [0, 1].map((seat) => view(`hand ${seat}`, ply, toMove.includes(seat) ? [`move ${seat}`] : []));
  return frame(ply, { to_move: toMove, views: { ...views }, ...more });
}

function shown({ client, table }) {
  return { curtain: client.curtainSeat, seat: table.seat, scene: table.scene, moves: table.moves };
}

test("a device with one seat has no curtain", () => {
  const fake = openTable(hands(0, [1]), { mine: [1] });
  assert.deepEqual(shown(fake), { curtain: null, seat: 1, scene: "hand 1", moves: ["move 1"] });
});

test("a spectator sees the public scene and cannot play", async () => {
  const fake = openTable(frame(0), { mine: [] });
  assert.deepEqual(shown(fake), { curtain: null, seat: null, scene: "public 0", moves: [] });
  assert.equal(await fake.table.play("move 0"), false);
});

test("a shared device shows the awaited seat's hand only once the curtain is lifted", () => {
  const fake = openTable(hands(0, [1]), SHARED);
  assert.deepEqual(shown(fake), { curtain: 1, seat: null, scene: "public 0", moves: [] });
  fake.client.liftCurtain();
  assert.deepEqual(shown(fake), { curtain: null, seat: 1, scene: "hand 1", moves: ["move 1"] });
});

test("views without secrets pass from seat to seat with no curtain", async () => {
  const views = (counter) => ({ 0: { private: false, counter }, 1: { private: false, counter, moves: ["go"] } });
  const fake = openTable(frame(0, { views: views(0) }), SHARED);
  await fake.update(frame(1, { seat: 0, to_move: [1], views: views(1) }));
  assert.deepEqual(shown(fake), { curtain: null, seat: 1, scene: "public 1", moves: ["go"] });
});

test("the curtain stays up while its holder is awaited, and falls when only another seat is", async () => {
  const fake = openTable(hands(0, [1]), SHARED);
  fake.client.liftCurtain();
  await fake.update(hands(1, [0, 1], { seat: 1 }));
  assert.equal(fake.table.seat, 1);
  await fake.update(hands(2, [0], { seat: 1 }));
  assert.deepEqual(shown(fake), { curtain: 0, seat: null, scene: "public 2", moves: [] });
});

test("the last player's hand is hidden while a third seat's move leads to the next player", async () => {
  const fake = openTable(hands(0, [0]), { ...SHARED, animated: true });
  fake.client.liftCurtain();
  await fake.update(hands(1, [2], { seat: 0 }));
  assert.equal(fake.table.scene, "hand 0");
  await fake.update(hands(2, [1], { seat: 2, events: [event("bot")] }));
  assert.deepEqual([fake.animations[0].before, fake.animations[0].after], ["public 1", "public 2"]);
  await fake.finish(fake.animations);
  assert.equal(fake.client.curtainSeat, null, "the last line is still being read");
  await fake.finish(fake.pauses);
  assert.equal(fake.client.curtainSeat, 1);
});

test("passing the device out of turn drops the curtain, and only for a seat of this device", () => {
  const fake = openTable(hands(0, [0]), SHARED);
  fake.client.liftCurtain();
  fake.table.pass(2);
  assert.equal(fake.table.seat, 0);
  fake.table.pass(1);
  assert.deepEqual(shown(fake), { curtain: 1, seat: null, scene: "public 0", moves: [] });
});

test("a draft does not follow the device to the next seat", async () => {
  const fake = openTable(hands(0, [0, 1]), SHARED);
  fake.client.liftCurtain();
  fake.table.add("move 0");
  await fake.finish(fake.posts, { played: 1, scene: "secret preview", moves: [] });
  fake.table.pass(1);
  assert.deepEqual([fake.table.draft, fake.table.scene], [[], "public 0"]);
});

test("an event's secret and private line are for its own seats, with the curtain up", () => {
  const draw = event("draw", { private: { seats: [0], secret: { card: "ace" }, line: { key: "drew an ace" } } });
  const { client, table } = openTable(hands(1, [0, 1], { events: [draw] }), SHARED);
  const seen = () => table.events.map(({ secret, line, private: all }) => [secret, line.key, all])[0];
  assert.deepEqual(seen(), [{}, "draw", undefined]);
  client.liftCurtain();
  assert.deepEqual(seen(), [{ card: "ace" }, "drew an ace", undefined]);
  table.pass(1);
  client.liftCurtain();
  assert.deepEqual(seen(), [{}, "draw", undefined]);
});

test("when the holder's seat moves to another device, the remaining seat is shown", () => {
  const fake = openTable(hands(0, [0]), SHARED);
  fake.client.receive({ type: "update", table: status([1]), frames: [] });
  assert.deepEqual(shown(fake), { curtain: null, seat: 1, scene: "hand 1", moves: [] });
});

test("a table that has ended has no curtain, and shows no hand", () => {
  const fake = openTable(hands(0, [0]), SHARED);
  fake.client.receive({ type: "update", table: status([0, 1], { ending: { winners: [1] } }), frames: [] });
  assert.deepEqual(shown(fake), { curtain: null, seat: null, scene: "public 0", moves: [] });
});
