/** How set-up's choices follow one another: seats, players, suggestions and presets. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Choices } from "../../src/ludotheque/web/shell/setup/choices.js";
import { defaultSeats } from "../../src/ludotheque/web/shell/setup/defaults.js";

const COUNTS = [1, 2, 3, 4];
const forEachCount = (make) => Object.fromEntries(COUNTS.map((count) => [count, make(count)]));
const GAME = {
  players: COUNTS,
  options: forEachCount(() => [{ name: "cards", kind: "number", default: 12, older: 12, most: 60 }]),
  presets: forEachCount((count) => ({ short: { cards: count } })),
  table_presets: {},
  person_seat: null,
  own_bots: ["bots:Greedy"],
};

/** A capital starts a player's id. */
const seat = (who) => (/^[A-Z]/.test(who) ? { who: "person", name: "", player: who } : { who, name: "" });
const seated = ({ seats }) => seats.map(({ who, player }) => player ?? who).join(" ");

function choose(seats, declared = {}) {
  const from = { seats: seats.split(" ").map(seat), options: {}, aids: {}, open_hands: false };
  return new Choices({ ...GAME, ...declared }, from);
}

test("a person starts in the seat that the game declares, and else in the first", () => {
  const seats = (game) => seated({ seats: defaultSeats(game, 3, seat("Ada"), "medium") });
  assert.equal(seats(GAME), "Ada medium medium");
  assert.equal(seats({ ...GAME, person_seat: 1 }), "medium Ada medium");
});

test("a person who is left alone against bots moves to that seat, and may still go first", () => {
  const choices = choose("Ada Bob easy", { person_seat: 1 });
  choices.sit(1, seat("hard"));
  assert.equal(seated(choices), "easy Ada hard");
  choices.removeSeat(0);
  assert.equal(seated(choices), "hard Ada");
  choices.goFirst(1);
  choices.sit(1, seat("medium"));
  assert.equal(seated(choices), "Ada medium");
});

test("nobody is moved in a game that declares no seat", () => {
  const choices = choose("Ada Bob");
  choices.sit(0, seat("hard"));
  assert.equal(seated(choices), "hard Bob");
});

test("a player never has two seats", () => {
  const choices = choose("Ada easy Bob");
  choices.sit(1, seat("Ada"));
  assert.equal(seated(choices), "easy Ada Bob");
});

for (const [before, current, after] of [
  ["easy person", "Ada", "easy Ada"],
  ["Bob easy", "Ada", "Ada easy"],
  ["Bob Ada", "Ada", "Bob Ada"],
  ["Bob Gone", "Ada", "Bob Ada"],
  ["Gone easy", undefined, "person easy"],
  ["guest easy", "Ada", "guest easy"],
  ["hard", "Ada", "Ada"],
  ["person bots:Gone bots:Greedy", undefined, "person easy bots:Greedy"],
]) {
  test(`remembered seats "${before}" become "${after}"`, () => {
    const choices = choose(before);
    choices.seatPlayers(["Ada", "Bob"], current);
    assert.equal(seated(choices), after);
  });
}

test("a suggestion fills new seats, and leaves alone a picked bot and the operator's", () => {
  const choices = choose("Ada easy bots:Greedy");
  choices.suggest("medium");
  choices.addSeat();
  assert.equal(seated(choices), "Ada medium bots:Greedy medium");
  choices.sit(1, seat("hard"));
  choices.suggest("beginner");
  assert.equal(seated(choices), "Ada hard bots:Greedy beginner");
});

test("the default preset follows the number of seats, and a chosen one stays", () => {
  const choices = choose("Ada easy", { table_presets: { 2: "short" } });
  choices.takeDefaultPreset();
  assert.deepEqual(choices.options, { cards: 2 });
  choices.addSeat();
  assert.deepEqual(choices.options, {});
  choices.setPreset("short");
  choices.addSeat();
  assert.deepEqual(choices.options, { cards: 4 });
});

test("an option that was set by hand outlasts a change of seats", () => {
  const choices = choose("Ada easy easy", { table_presets: { 2: "short" } });
  choices.set(choices.forms[0], 7);
  choices.removeSeat(2);
  assert.deepEqual(choices.options, { cards: 7 });
});

const WITH_CONTEST = {
  options: forEachCount(() => [
    { name: "cards", kind: "number", default: 12, older: 12, most: 60 },
    { name: "early", kind: "flag", default: false, older: false },
    { name: "points", kind: "number", default: 0, older: 0, most: 9 },
  ]),
  presets: forEachCount((count) => ({
    short: { cards: count, early: true },
    printed: { early: false },
    contest: { early: true, points: count },
  })),
  table_presets: { 3: "short" },
};

test("the contest lies over the table's short form, follows the seats, and leaves the short form as it was", () => {
  const choices = choose("Ada easy", WITH_CONTEST);
  choices.setContest(true);
  assert.deepEqual([choices.preset, choices.options], ["default", { early: true, points: 2 }]);
  choices.addSeat();
  assert.deepEqual([choices.preset, choices.options], ["short", { cards: 3, early: true, points: 3 }]);
  choices.setContest(false);
  assert.deepEqual([choices.contest, choices.options], [false, { cards: 3, early: true }]);
});

test("a preset keeps the contest on, unless it contradicts it", () => {
  const choices = choose("Ada easy", WITH_CONTEST);
  choices.setContest(true);
  choices.setPreset("short");
  assert.deepEqual(choices.options, { cards: 2, early: true, points: 2 });
  choices.setPreset("printed");
  assert.deepEqual([choices.contest, choices.options], [false, {}]);
});
