/** A player's progress in the puzzles, their own mistakes, and the puzzle of the day. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { usePreferencesOf } from "../../src/ludotheque/web/shell/preferences.js";
import { dailyGame, dailyPuzzle, dayNumber, isDailySolved } from "../../src/ludotheque/web/shell/puzzles/daily.js";
import { forgetMistake, keepMistake, mistakesIn, ownSeats } from "../../src/ludotheque/web/shell/puzzles/mistakes.js";
import { PuzzleProgress } from "../../src/ludotheque/web/shell/puzzles/progress.js";

const PUZZLES = [1, 2, 3].flatMap((level) => [..."abcde"].map((letter) => ({ id: level + letter, level })));
const UNAIDED = { stars: 3, unaided: true };
const named = (id) => PUZZLES.find((puzzle) => puzzle.id === id);

function playerWith(settings = {}) {
  usePreferencesOf({ name: "", settings, save: (name, value) => Object.assign(settings, { [name]: value }) });
  return new PuzzleProgress("sticks", PUZZLES);
}

test("three unaided puzzles make a level, and every puzzle comes once", () => {
  const [progress, order] = [playerWith(), []];
  for (let puzzle = progress.next(); puzzle; puzzle = progress.next(puzzle.id)) {
    order.push(puzzle.id);
    progress.noteSolved(puzzle, UNAIDED);
  }
  assert.equal(order.join(" "), "1a 1b 1c 2a 2b 2c 3a 3b 3c 3d 3e 2d 2e 1d 1e");
  assert.deepEqual([progress.level, progress.solved()], [3, 15]);
});

test("a new theme comes as soon as its level is reached", () => {
  playerWith({ "puzzle.sticks.1a": 3 });
  const themed = PUZZLES.map((puzzle) => ({ ...puzzle, theme: puzzle.id.endsWith("e") ? puzzle.id : "usual" }));
  const progress = new PuzzleProgress("sticks", themed);
  assert.equal(progress.next().id, "1e");
  progress.noteSolved(themed[4], UNAIDED);
  assert.equal(progress.next("1e").id, "1b");
});

test("a failure costs two steps, but not above one's level or in a solved puzzle", () => {
  const progress = playerWith({ "puzzles.sticks.steps": 4, "puzzle.sticks.2a": 1 });
  progress.noteFailed(named("3a"));
  progress.noteFailed(named("2a"));
  assert.equal(progress.level, 2);
  progress.noteFailed(named("2b"));
  assert.deepEqual([progress.level, progress.next().id], [1, "1a"]);
});

test("help, an easier level and a second solving raise no level", () => {
  const progress = playerWith({ "puzzles.sticks.steps": 5 });
  progress.noteSolved(named("2a"), { stars: 2, unaided: false });
  progress.noteSolved(named("2a"), UNAIDED);
  progress.noteSolved(named("1a"), UNAIDED);
  assert.equal(progress.level, 2);
});

test("stars and a best only improve, and belong to one puzzle and one player", () => {
  const progress = playerWith();
  for (const [stars, moves] of [[2, 6], [3, 4], [1, 9], [3]]) progress.noteSolved(named("1a"), { stars, moves });
  assert.deepEqual([progress.stars("1a"), progress.best("1a"), progress.best("1b")], [3, 4, 0]);
  assert.equal(playerWith().stars("1a"), 0);
});

test("a skipped puzzle comes back, and then those that lack a star", () => {
  assert.deepEqual([playerWith().next("1a").id, playerWith().next("1e").id], ["1b", "1a"]);
  const all = Object.fromEntries(PUZZLES.map(({ id }) => [`puzzle.sticks.${id}`, id === "3b" ? 2 : 3]));
  assert.equal(playerWith(all).next().id, "3b");
});

test("stored progress opens whole", () => {
  const progress = playerWith(JSON.parse(readFileSync(new URL("../fixtures/puzzle-progress.json", import.meta.url))));
  assert.deepEqual([progress.level, progress.stars("1a"), progress.best("1a"), progress.solved()], [2, 2, 5, 2]);
  assert.deepEqual([mistakesIn("sticks")[0].better, isDailySolved(dayNumber(new Date(2027, 0, 31)))], ["2", true]);
});

test("damaged settings count for nothing", () => {
  for (const value of ["2", -1, 1.5, {}, [null, 3, { position: 1 }], true]) {
    const names = ["puzzles.sticks.steps", "puzzle.sticks.1a", "puzzles.sticks.mistakes"];
    const progress = playerWith(Object.fromEntries(names.map((name) => [name, value])));
    assert.deepEqual([progress.level, progress.stars("1a"), mistakesIn("sticks")], [1, 0, []]);
  }
});

test("the latest ten mistakes wait, each position once", () => {
  playerWith();
  const mistake = (number) => ({ options: {}, position: String(number), move: "1", better: "2" });
  for (const number of [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 3]) keepMistake("sticks", mistake(number));
  forgetMistake("sticks", mistake(5));
  assert.equal(
    mistakesIn("sticks")
      .map(({ position }) => position)
      .join(" "),
    "1 2 4 6 7 8 9 10 3",
  );
});

test("a player is given only their own mistakes", () => {
  const [fox, owl, person, bot] = [{ mine: true, player: "fox" }, { mine: true, player: "owl" }, { mine: true }, {}];
  assert.deepEqual(ownSeats([owl, fox], "fox"), [1]);
  assert.deepEqual(ownSeats([fox, person], "fox"), [0]);
  assert.deepEqual(ownSeats([bot, person], "fox"), [1]);
  assert.deepEqual(ownSeats([person, person]), [0, 1]);
  assert.deepEqual(ownSeats([fox, bot]), []);
});

test("a date has one puzzle, and the games and their easier puzzles take turns", () => {
  const day = dayNumber(new Date(2027, 2, 28, 0, 1));
  assert.deepEqual([dayNumber(new Date(2027, 2, 28, 23, 59)), dayNumber(new Date(2027, 2, 29))], [day, day + 1]);
  const games = [{ id: "a", puzzles: true }, { id: "b" }, { id: "c", puzzles: true }];
  const days = Array.from({ length: 20 }, (_, later) => dailyGame(games, day + later));
  const chosen = days.map(({ game, turn }) => game.id + dailyPuzzle(PUZZLES, turn).id);
  assert.equal(new Set(chosen).size, 20);
  assert.ok(chosen.every((name) => /^[ac][12]/.test(name)));
  assert.equal(dailyGame([], day).game, undefined);
});
