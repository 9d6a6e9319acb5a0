import assert from "node:assert/strict";
import { test } from "node:test";
import { Countdown } from "../../src/ludotheque/web/shell/table/countdown.js";

test("a running seat counts down after its wait, is warned, and stops at zero", () => {
  let now = 5000;
  const countdown = new Countdown(() => now);
  countdown.set({ left: [65, 4], running: [0], waits: [2, 0], full: 60, paused: false });
  const seen = [1, 3, 58, 99].map((seconds) => {
    now = 5000 + seconds * 1000;
    return [countdown.digits(0), countdown.share(0), countdown.low(0)];
  });
  assert.deepEqual(seen, [
    ["1:05", 1, false],
    ["1:04", 1, false],
    ["9", 0.15, true],
    ["0", 0, true],
  ]);
  assert.deepEqual([countdown.digits(1), countdown.low(1)], ["4", false]);
});
