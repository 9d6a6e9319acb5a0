/**
 * A site's table in Node: `pyodide_table.mjs SITE`. The page's messages come as lines of JSON, and the worker's go out
 * so, with bodies as text. The store is in memory, and the bots share the table's Python.
 */

import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const site = pathToFileURL(`${process.argv[2]}/`);
const { startPython, toJsAndFree } = await import(new URL("pocket/python.js", site));
const { startTable } = await import(new URL("pocket/table.js", site));
const say = (message) => process.stdout.write(`${JSON.stringify(message)}\n`);

const python = await startPython(async (url) => new Uint8Array(await readFile(url)));
const backend = python.pyimport("ludotheque.pocket.backend");
backend.prepare_worker();
const receive = await startTable({
  python,
  file: new Uint8Array(),
  store: { write: async () => "", keepSpareRoom() {}, releaseSpareRoom: () => false },
  bots: { async start() {}, call: async (request) => toJsAndFree(backend.answer(python.toPy(request))), stop() {} },
  games: await readFile(new URL("api/games.json", site), "utf8"),
  post: (message) => say({ ...message, body: message.body && Buffer.from(message.body).toString("base64") }),
});
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "python") say({ type: "response", id: message.id, value: python.runPython(message.code) });
  else receive({ ...message, body: message.body && Buffer.from(message.body, "base64") });
}
process.exit();
