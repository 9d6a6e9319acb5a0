/** The draft of a long decision, its hint, and sending it, as a board sees them through `table`. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { event, frame, openTable, REFUSAL, view } from "./support.js";

const START = frame(0, { views: { 0: view("start", 1, ["a", "b"]) } });

function trial(played, scene = "preview") {
  return { played, scene, moves: ["c"], events: [] };
}

async function withDraft(options) {
  const fake = openTable(START, options);
  fake.table.add("a");
  await fake.finish(fake.posts, trial(1));
  return fake;
}

test("no move is offered until the preview comes, and then its scene and moves are", async () => {
  const { table, posts, finish } = openTable(START);
  const added = table.add("a");
  assert.deepEqual(posts[0].sent, { action: "try", seat: 0, moves: ["a"] });
  assert.deepEqual([table.draft, table.scene, table.moves], [[], "start", []]);
  await finish(posts, trial(1));
  assert.deepEqual(await added, trial(1));
  assert.deepEqual([table.draft, table.scene, table.moves], [["a"], "preview", ["c"]]);
});

test("a move that would reveal is left out of the draft", async () => {
  const { table, posts, finish } = await withDraft();
  table.add("c", "draw");
  assert.deepEqual(posts[0].sent.moves, ["a", "c", "draw"]);
  await finish(posts, trial(2));
  assert.deepEqual(table.draft, ["a", "c"]);
});

test("a refused move leaves the draft as it was, and the rule is told", async () => {
  const { table, posts, refuse, playback } = await withDraft();
  const added = table.add("wrong");
  await refuse(posts);
  assert.equal(await added, null);
  assert.deepEqual([table.draft, table.moves], [["a"], ["c"]]);
  assert.deepEqual(playback.message, { text: REFUSAL.text, refusal: true });
});

test("cancelling part of a draft asks for a new preview, and cancelling all of it asks nothing", async () => {
  const { table, posts, finish } = await withDraft();
  table.add("c");
  await finish(posts, trial(2));
  table.cancel(1);
  assert.deepEqual(posts[0].sent.moves, ["a"]);
  await finish(posts, trial(1, "shorter"));
  assert.deepEqual([table.draft, table.scene], [["a"], "shorter"]);
  await table.cancel();
  assert.deepEqual([table.draft, table.scene, table.moves, posts], [[], "start", ["a", "b"], []]);
});

test("an attempt follows the draft and changes nothing", async () => {
  const { table, posts, finish } = await withDraft();
  const attempt = table.attempt("c");
  assert.deepEqual(posts[0].sent.moves, ["a", "c"]);
  await finish(posts, trial(2, "tried"));
  assert.equal((await attempt).scene, "tried");
  assert.deepEqual([table.draft, table.scene], [["a"], "preview"]);
});

test("the draft is sent with the last move, once, and the turn stays closed until the next opens", async () => {
  const { table, plays, finish, update } = await withDraft();
  const played = table.play("c");
  const second = table.play("c");
  assert.deepEqual(
    plays.map((play) => play.sent),
    [{ seat: 0, counter: 1, moves: ["a", "c"] }],
  );
  await finish(plays);
  assert.deepEqual([await played, await second, table.moves], [true, false, []]);
  await update(frame(2, { seat: 0, views: { 0: view("next", 2, ["d"]) } }));
  assert.deepEqual([table.draft, table.scene, table.moves], [[], "next", ["d"]]);
});

test("a refusal of what was sent opens the turn again, with its draft", async () => {
  const { table, plays, refuse, playback } = await withDraft();
  const played = table.play("wrong");
  await refuse(plays);
  assert.deepEqual([await played, table.draft, table.moves], [false, ["a"], ["c"]]);
  assert.equal(playback.message.text, REFUSAL.text);
});

test("moves that were seen as a draft are not animated again", async () => {
  const { table, animations, update } = await withDraft({ animated: true });
  table.play("c");
  await update(frame(1, { seat: 0, events: [event("a")] }), frame(2, { seat: 0, events: [event("c")] }));
  assert.deepEqual(
    animations.map(({ seen }) => seen.kind),
    ["c"],
  );
});

test("a rival's simultaneous move keeps the draft and refreshes its preview", async () => {
  const fake = await withDraft();
  const { table, posts, resets } = fake;
  await fake.update(frame(1, { seat: 1, views: START.views }));
  assert.deepEqual(posts[0].sent.moves, ["a"]);
  await fake.finish(posts, trial(1, "refreshed"));
  assert.deepEqual([table.draft, table.scene, fake.resets], [["a"], "refreshed", resets]);
});

test("a new counter drops the draft, the board's picks, and a preview that was on its way", async () => {
  const fake = await withDraft();
  const { table, posts, resets } = fake;
  const added = table.add("c");
  await fake.update(frame(1, { seat: 1, views: { 0: view("changed", 2, ["e"]) } }));
  await fake.finish(posts, trial(2));
  assert.equal(await added, null);
  assert.deepEqual([table.draft, table.scene, table.moves, fake.resets], [[], "changed", ["e"], resets + 1]);
});

test("a draft outlives a reconnection", async () => {
  const { table, snapshot } = await withDraft();
  snapshot(structuredClone(START));
  assert.deepEqual(table.draft, ["a"]);
});

test("a hint shortens as it is followed, and goes when it is not", async () => {
  const { client, table, posts, finish } = openTable(START);
  client.askHint();
  await finish(posts, { moves: ["a", "c", "d"] });
  table.add("a");
  await finish(posts, trial(1));
  assert.deepEqual(table.hint, ["c", "d"]);
  table.add("other");
  await finish(posts, trial(2));
  assert.equal(table.hint, null);
});

test("a hint's reason is shown, and said aloud only if no rival could hear it", async () => {
  const reason = { key: "game.hint.keep", values: { card: "secret" } };
  for (const [level, heard] of [
    ["easy", reason.key],
    [null, "web.table.read"],
  ]) {
    const { client, playback, posts, finish, spoken } = openTable(START);
    for (const rival of client.status.seats.slice(1)) rival.level = level;
    client.askHint();
    await finish(posts, { moves: ["a"], reason });
    assert.deepEqual([playback.message.text, spoken.at(-1)], [reason, heard]);
  }
});

test("a hint that comes after the draft has changed is dropped", async () => {
  const { client, table, posts, finish } = await withDraft();
  client.askHint();
  await table.cancel();
  await finish(posts, { moves: ["c"] });
  assert.equal(table.hint, null);
});
