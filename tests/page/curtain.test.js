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
  assert.equal(fake.table.scene, "public 1");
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

test("when the holder's seat moves to another device, the remaining seat gets one last curtain", async () => {
  const fake = openTable(hands(0, [0]), SHARED);
  fake.client.receive({ type: "update", table: status([1]), frames: [] });
  assert.deepEqual(shown(fake), { curtain: 1, seat: null, scene: "public 0", moves: [] });
  fake.client.liftCurtain();
  await fake.update(hands(1, [0], { seat: 0, events: [event("played")] }));
  assert.deepEqual(shown(fake), { curtain: null, seat: 1, scene: "hand 1", moves: [] });
});

test("a table that has ended has no curtain, and shows no hand", () => {
  const fake = openTable(hands(0, [0]), SHARED);
  fake.client.receive({ type: "update", table: status([0, 1], { ending: { winners: [1] } }), frames: [] });
  assert.deepEqual(shown(fake), { curtain: null, seat: null, scene: "public 0", moves: [] });
});

function lifted(first, options = {}) {
  const fake = openTable(first, { ...SHARED, ...options });
  fake.client.liftCurtain();
  return fake;
}

function drawn(seat) {
  const secret = { seats: [seat], secret: { card: "ace" }, line: { key: "drew an ace" } };
  return event("draw", { reveals: true, data: { seat }, private: secret });
}

const COVERED = { curtain: 0, seat: null, scene: "public 1", moves: [] };

test("what the holder draws or plays in their turn leaves the curtain up", async () => {
  const fake = lifted(hands(0, [0]));
  await fake.update(
    hands(1, [0], { seat: 0, events: [drawn(0), event("card", { reveals: true, data: { seat: 0 } })] }),
  );
  assert.equal(fake.table.scene, "hand 0");
});

test("whoever goes out and starts the next deal gets it behind the curtain", async () => {
  const fake = lifted(hands(0, [0]), { animated: true });
  await fake.update(hands(1, [0], { seat: 0, events: [event("deal", { reveals: true })] }));
  assert.deepEqual([fake.animations[0].before, fake.animations[0].after], ["public 0", "public 1"]);
  await fake.finish(fake.animations);
  assert.deepEqual(shown(fake), COVERED);
});

test("a turn that comes back after a bot's starts behind the curtain", async () => {
  const fake = lifted(hands(0, [0]));
  await fake.update(hands(0, [2], { seat: 0 }), hands(1, [0], { seat: 2 }));
  assert.deepEqual(shown(fake), COVERED);
});

test("a look out of turn ends at the next move, even one that makes it the holder's turn", async () => {
  const fake = lifted(hands(0, [2]));
  await fake.update(hands(1, [0], { seat: 2 }));
  assert.deepEqual(shown(fake), COVERED);
});

test("a rival's simultaneous move leaves the curtain up, unless it reveals", async () => {
  const fake = lifted(hands(0, [0, 2]));
  await fake.update(hands(0, [0, 2], { seat: 2, events: [event("lay")] }));
  assert.equal(fake.table.seat, 0);
  await fake.update(hands(1, [0], { seat: 2, events: [event("turn_up", { reveals: true })] }));
  assert.deepEqual(shown(fake), COVERED);
});

test("a takeback's question drops the curtain, and so does a jump, but not a reconnection", () => {
  const fake = lifted(hands(1, [0]));
  fake.snapshot(hands(1, [0]));
  assert.equal(fake.table.seat, 0);
  fake.client.receive({ type: "update", table: status([0, 1], { takeback: { seat: 0, waiting: [1] } }), frames: [] });
  assert.deepEqual(shown(fake), COVERED);
  fake.client.liftCurtain();
  fake.snapshot(hands(0, [0]));
  assert.equal(fake.client.curtainSeat, 0);
});

test("a second person who joins a screen sees neither the first one's hand nor their last refusal", () => {
  const fake = openTable(hands(1, [0]));
  fake.table.tell({ key: "the ace does not fit" }, true);
  fake.client.receive({ type: "update", table: status([0, 1]), frames: [] });
  assert.deepEqual([shown(fake), fake.playback.message], [COVERED, null]);
});

test("a refusal goes when the curtain falls, and one that comes later is not shown", async () => {
  const fake = lifted(hands(0, [0, 1]));
  fake.table.play("wrong");
  fake.table.tell({ key: "the ace does not fit" }, true);
  fake.table.pass(1);
  assert.equal(fake.playback.message, null);
  await fake.refuse(fake.plays);
  assert.equal(fake.playback.message, null);
});

test("the eye goes through the curtain, for one move, and never shows the next player's cards", async () => {
  const open = (ply, seat, more) => {
    const views = [0, 1].map((one) => ({ private: false, scene: `own ${one}`, counter: ply, moves: ["go"] }));
    return frame(ply, { to_move: [seat], views: { ...views }, ...more });
  };
  const fake = openTable(open(0, 0), SHARED);
  const state = () => [fake.client.curtainSeat, fake.table.secretsShown];
  fake.table.peek();
  assert.deepEqual(state(), [0, false]);
  fake.client.liftCurtain();
  assert.deepEqual(state(), [null, true]);
  await fake.update(open(1, 0, { seat: 0 }));
  assert.deepEqual(state(), [null, false]);
  fake.table.peek();
  fake.client.liftCurtain();
  await fake.update(open(2, 1, { seat: 0 }));
  fake.table.peek();
  fake.table.peek();
  assert.deepEqual(state(), [1, false]);
});

const LOOK = { module: { shownToOwner: ["draw"] } };

test("a card drawn at the end of a turn stays on show, and the next moves wait, until its owner hides it", async () => {
  const fake = lifted(hands(0, [0]), LOOK);
  await fake.update(hands(1, [2], { seat: 0, events: [drawn(0)] }), hands(2, [1], { seat: 2 }));
  fake.snapshot(hands(2, [1], { seat: 2 }));
  assert.deepEqual([fake.table.looking, fake.table.ply, fake.table.events[0].secret], [true, 1, { card: "ace" }]);
  assert.deepEqual(shown(fake), { curtain: null, seat: 0, scene: "hand 0", moves: [] });
  fake.client.handOn();
  assert.equal(fake.table.scene, "public 1");
  await fake.update();
  assert.deepEqual([fake.table.looking, fake.client.curtainSeat, fake.table.ply], [false, 1, 2]);
});

test("a card drawn after a shuffle that everyone watched waits behind the curtain", async () => {
  const fake = lifted(hands(0, [0]), LOOK);
  await fake.update(hands(1, [1], { seat: 0, events: [event("shuffle", { reveals: true }), drawn(0)] }));
  assert.deepEqual(shown(fake), COVERED);
  fake.client.liftCurtain();
  assert.deepEqual([fake.table.looking, fake.table.scene], [true, "hand 0"]);
});

test("a device with one seat does not stop after a draw", async () => {
  const fake = openTable(hands(0, [0]), LOOK);
  await fake.update(hands(1, [1], { seat: 0, events: [drawn(0)] }));
  assert.deepEqual([fake.table.looking, fake.playback.animating], [false, false]);
});

test("the voice says the public version of an event and of a message, even on a device with one seat", async () => {
  const fake = openTable(hands(0, [0]), { module: { publicSentences: ["game.draw_first"] } });
  await fake.update(hands(1, [0], { seat: 0, events: [drawn(0)] }));
  for (const key of ["game.two_jokers", "game.draw_first", "core.move.over"]) fake.table.tell({ key }, true);
  fake.table.tell({ key: "core.move.malformed", values: { value: "discard ace" } }, true);
  fake.table.tell({ key: "game.try_the_ace" });
  const [why, read] = ["web.table.read_why", "web.table.read"];
  assert.deepEqual(fake.spoken, ["draw", why, "game.draw_first", "core.move.over", why, read]);
  assert.equal(fake.playback.message.text.key, "game.try_the_ace");
});

test("where a view has no secret, every refusal is read aloud", () => {
  const fake = openTable(frame(0, { views: { 0: { private: false } } }));
  fake.table.tell({ key: "game.water", values: { animal: "lion" } }, true);
  assert.deepEqual(fake.spoken, ["game.water"]);
});
