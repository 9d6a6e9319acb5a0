/** Every stylesheet and script of the page works in Safari 16.5. Run: node --test tests/compat/*.test.js */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { scriptFaults, stylesheetFaults } from "./safari.js";

const SOURCE = new URL("../../src/ludotheque/", import.meta.url);

function faultsIn(suffix, faultsOf) {
  const paths = readdirSync(SOURCE, { recursive: true }).filter((path) => path.endsWith(suffix));
  assert.ok(paths.length > 0);
  return paths.flatMap((path) => faultsOf(readFileSync(new URL(path, SOURCE), "utf8")).map((it) => `${path}:${it}`));
}

test("the stylesheets use nothing newer", () => assert.deepEqual(faultsIn(".css", stylesheetFaults), []));

test("the scripts use nothing newer", () => assert.deepEqual(faultsIn(".js", scriptFaults), []));

test("the script that tells an old browser so is one that it can read", () => {
  assert.deepEqual(
    faultsIn("start.js", (text) => scriptFaults(text, 5)),
    [],
  );
});

for (const [text, fault] of [
  ["a { --ink: light-dark(#000, #fff) }", "light-dark()"],
  ["a { color: rgb(from red r g b) }", "rgb(from …)"],
  ["a { b { color: red } }", 'nested "b" starts with an element'],
  ["a { @media (width > 1px) { & i, b { color: red } } }", 'nested "b" starts with an element'],
  ["a { user-select: none }", "user-select without -webkit-user-select"],
  ["a { field-sizing: content }", "field-sizing"],
  ["a { justify-content: safe center }", "justify-content: safe"],
  ["a { height: 2cap }", "cap"],
  ["a:popover-open { color: red }", ":popover-open"],
  ["@starting-style { a { opacity: 0 } }", "@starting-style"],
  ["@container style(--wide: 1) { a { opacity: 0 } }", "style queries"],
]) {
  test(`it finds ${text}`, () => assert.deepEqual(stylesheetFaults(text), [`1: ${fault}`]));
}

for (const [text, fault] of [
  ["/[a--b]/v", "syntax"],
  ["Promise.withResolvers()", "Promise.withResolvers"],
  ["AbortSignal.any([])", "AbortSignal.any"],
  ["requestIdleCallback(draw)", "requestIdleCallback"],
  ["menu.showPopover()", "showPopover()"],
  ["navigator.vibrate(1)", "navigator.vibrate"],
]) {
  test(`it finds ${text}`, () => assert.deepEqual(scriptFaults(text), [`1: ${fault}`]));
}
