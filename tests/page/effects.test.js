/** The sounds and reactions that follow events, and what an outcome means at one screen. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { placesOf, resultOf } from "../../src/ludotheque/web/shell/table/result.js";
import { event, frame, openTable, settle } from "./support.js";

const module = {
  sounds: { draw: "card", answer: ({ yes }) => (yes ? "yes" : "no") },
  reactions: { fall: ({ seat }) => ({ surprised: seat }) },
};

test("an event makes the sound that its board declares, chosen from its public data alone", async () => {
  const given = [];
  const spy = { sounds: { ...module.sounds, peek: (...values) => void given.push(values) } };
  const table = openTable(frame(0), { module: spy });
  const secret = { data: { seat: 0 }, private: { seats: [0], secret: { card: "lion" }, line: null } };
  const events = [event("draw"), event("other"), event("answer", { data: { yes: false } }), event("peek", secret)];
  await table.update(frame(1, { events }));
  assert.deepEqual(table.sounds, ["card", "no"]);
  assert.deepEqual(given, [[{ seat: 0 }]]);
});

test("what is skipped makes no sound, and nor does the log of a table that opens", async () => {
  const table = openTable(frame(0), { module, animated: true });
  table.snapshot(frame(1), [{ ply: 1, events: [event("draw")] }]);
  await table.update(frame(2, { events: [event("draw"), event("draw")] }), frame(3, { events: [event("draw")] }));
  table.playback.skip();
  await settle();
  assert.equal(table.playback.frame.ply, 3);
  assert.deepEqual(table.sounds, ["card"]);
});

test("only a bot reacts, for a few moves, and not again soon", async () => {
  const table = openTable(frame(0), { module });
  table.client.status.seats[1].level = "easy";
  const shown = [];
  for (let ply = 1; ply <= 11; ply++) {
    await table.update(frame(ply, { events: [event("fall", { data: { seat: ply === 1 ? 2 : 1 } })] }));
    assert.equal(table.client.effects.moodOf(2, ply), null);
    if (table.client.effects.moodOf(1, ply) === "surprised") shown.push(ply);
  }
  assert.deepEqual(shown, [2, 3, 4, 10, 11]);
  table.snapshot(frame(9));
  assert.equal(table.client.effects.moodOf(1, 9), null);
});

test("a result is that of the people at this screen", () => {
  const [me, other, bot] = [{ mine: true }, {}, { level: "easy" }];
  const cases = [
    [[0], [me, bot], "win"],
    [[1], [me, bot], "loss"],
    [[1], [me, other], "loss"],
    [[1], [me, me], "win"],
    [[], [me, bot], "draw"],
    [[], [me], "loss"],
    [[0], [other, bot], "win"],
    [[1], [other, bot], "loss"],
  ];
  for (const [winners, seats, result] of cases) assert.equal(resultOf({ winners }, seats), result);
});

test("places follow the scores, high or low, and equals share one", () => {
  assert.deepEqual(placesOf({ winners: [1], scores: [3, 9, 3, 1] }, 4), [2, 1, 2, 4]);
  assert.deepEqual(placesOf({ winners: [0, 3], scores: [0, 40, 12, 0] }, 4), [1, 4, 3, 1]);
  assert.deepEqual(placesOf({ winners: [2], scores: null }, 3), [2, 2, 1]);
  assert.deepEqual(placesOf({ winners: [], scores: null }, 2), [1, 1]);
});
