/** What the coach says of a game without a turning point, and how a table's rules are named. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { cleanGameText } from "../../src/ludotheque/web/shell/coach/summary.js";
import { presetOf } from "../../src/ludotheque/web/shell/rules-name.js";

for (const [name, chance, winners, mine, key, seat] of [
  ["the first player, lost from the start", 0, [1], [0], "lost_from_start", 0],
  ["the second player, lost from the start", 1, [0], [0, 1], "lost_from_start", 1],
  ["a spectator", 0, [1], [], "lost_from_start", 0],
  ["a loser who was only far behind", 0.05, [1], [0], "behind_from_start", 0],
  ["the winner of a won game", 0, [1], [1], "clean"],
  ["the loser of an even game", 0.5, [1], [0], "clean"],
  ["a draw", 0.05, [], [0], "clean"],
]) {
  test(`the coach's word to ${name}`, () => {
    const text = cleanGameText(chance, winners, mine);
    assert.deepEqual([text.key, text.values?.player.seat], [`web.coach.${key}`, seat]);
  });
}

test("options amount to a preset only if all that presets set agree", () => {
  const forms = Object.entries({ capture: "hungry", bank: true, other: 1 }).map(([name, it]) => ({
    name,
    default: it,
  }));
  const game = { options: { 2: forms }, presets: { 2: { classic: { capture: "free", bank: false } } } };
  assert.equal(presetOf(game, 2, { other: 2 }), "default");
  assert.equal(presetOf(game, 2, { capture: "free", bank: false }), "classic");
  assert.equal(presetOf(game, 2, { capture: "free" }), undefined);
});
