/** The programmes that Delta's players have begun, as one browser keeps them. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Drafts } from "../../src/ludotheque/games/delta/board/drafts.js";

const JUMP = { slots: ["jump", null], next: ["card move1"] };
const STONE = { slots: [null, "stone1"], next: ["card jump"] };

function browser() {
  const stored = new Map();
  const storage = {
    recall: (name, fallback) => (stored.has(name) ? JSON.parse(stored.get(name)) : fallback),
    remember: (name, value) => stored.set(name, JSON.stringify(value)),
  };
  function open(id = "a") {
    const table = { id, seat: 0, scene: { round: 1, programmes: [[], []] } };
    return { table, drafts: new Drafts(table, storage) };
  }
  return { open, text: () => [...stored.values()].join() };
}

test("each seat finds its own draft when the device comes back, and a spectator's view has none", () => {
  const { table, drafts } = browser().open();
  drafts.keep(JUMP);
  for (const seat of [null, 1]) {
    table.seat = seat;
    drafts.reset();
    assert.deepEqual(drafts.current.slots, []);
  }
  drafts.keep(STONE);
  table.seat = 0;
  drafts.reset();
  assert.deepEqual([drafts.current.slots, drafts.current.next], [JUMP.slots, JUMP.next]);
  table.seat = 1;
  assert.deepEqual(drafts.current.slots, STONE.slots);
});

test("a draft outlasts a reload, and belongs to one table and one round", () => {
  const { open } = browser();
  open().drafts.keep(JUMP);
  const [other, again] = [open("b"), open()];
  other.table.scene.round = 2;
  other.drafts.dropSent();
  assert.deepEqual([open("b").drafts.current.slots, again.drafts.current.slots], [[], JUMP.slots]);
  again.table.scene.round = 2;
  assert.deepEqual(again.drafts.current.slots, []);
});

test("a programme that has been sent is no longer stored, and the other seat's still is", () => {
  const { open, text } = browser();
  const { table, drafts } = open();
  drafts.keep({ ...JUMP, next: null });
  table.seat = 1;
  drafts.keep({ ...STONE, next: null });
  table.scene.programmes[0] = Array(5).fill(null);
  drafts.dropSent();
  assert.deepEqual([text().includes("jump"), text().includes("stone1")], [false, true]);
});

test("a lesson's draft is not stored, and ends with its step", () => {
  const { open, text } = browser();
  const { drafts } = open("");
  drafts.keep(JUMP);
  assert.deepEqual([drafts.current.slots, text()], [JUMP.slots, ""]);
  drafts.reset();
  assert.deepEqual(drafts.current.slots, []);
});
