/** Merging a backup's progress with what is known here. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { progressGained } from "../../src/ludotheque/web/shell/collection/progress.js";

const BEHIND = { "lesson.ark": "begun", "puzzle.ark.a": 1, "puzzle.ark.a.best": 9, "puzzles.ark.steps": 2 };
const AHEAD = { "lesson.ark": "done", "puzzle.ark.a": 3, "puzzle.ark.a.best": 7, "puzzles.ark.steps": 5 };

test("the further progress wins, on whichever side it is", () => {
  assert.deepEqual(progressGained({}, BEHIND), BEHIND);
  assert.deepEqual(progressGained(BEHIND, AHEAD), AHEAD);
  assert.deepEqual(progressGained(AHEAD, BEHIND), {});
  assert.deepEqual(progressGained(AHEAD, AHEAD), {});
});

test("a file changes no choice made here, and nothing but progress", () => {
  const given = { "setup.ark": { seats: [] }, "lesson.ark": null, player: "someone", theme: "dark" };
  assert.deepEqual(progressGained({ "setup.ark": {} }, given), {});
});
