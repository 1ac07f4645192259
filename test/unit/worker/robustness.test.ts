import { EventEmitter } from "node:events";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import * as v from "valibot";
import { expect, test } from "vitest";
import { FromFinitePage, FromPage } from "../../../src/extension/panel/messages";
import { Stored } from "../../../src/extension/stored";
import { Choices } from "../../../src/worker/choices";
import { WorkerClient } from "../../../src/worker/client";
import { serve } from "../../../src/worker/serve";
import { service } from "../../../src/worker/service";

/** The real client and service on one thread, so that the memory of both can be measured. */
function connect() {
  const events = new EventEmitter();
  const port = (outgoing, incoming) => ({
    post: (message) => queueMicrotask(() => events.emit(outgoing, message)),
    listen: (listener) => events.on(incoming, listener),
  });
  serve(port("up", "down"), service);
  return new WorkerClient(() => ({ ...port("down", "up"), onDeath() {}, terminate() {} }));
}

const selected = (text) => ({
  kind: "selection",
  text: new Blob([text]),
  parts: [{ start: { line: 0, column: 0, offset: 0 }, length: text.length }],
  language: "plaintext",
  options: {},
});

const ask = (name, args, choices = {}) => connect().ask(selected("1.5 2.5 4.5 8.5"), { name, args, choices });

function memoryInUse() {
  setFlagsFromString("--expose-gc");
  // Buffers are freed by the collection after the one that finds them.
  for (let i = 0; i < 2; i++) runInNewContext("gc")();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

test("a thousand samples leave the worker's memory flat", async () => {
  const client = connect();
  const text = Array.from({ length: 2000 }, (_, i) => i + 0.5).join("\n");
  const read = async (times) => {
    for (let i = 0; i < times; i++)
      expect((await client.ask(selected(text), { name: "data", args: {}, choices: {} })).value.n).toBe(2000);
  };
  await read(50);
  const before = memoryInUse();
  await read(1000);
  // Keeping each sample would take 16 MB.
  expect(memoryInUse() - before).toBeLessThan(4e6);
});

test.each([
  null,
  "ready",
  { type: "constructor" },
  { type: "view", id: 1.5, fitKey: "", name: "summary", args: {} },
  { type: "choose", change: { fix: { rate: Infinity } } },
  { type: "choose", change: { resolution: -1 } },
  { type: "choose", change: { quantities: Array(1000).fill("mean") } },
  { type: "chooseModel", model: "x".repeat(100_000) },
  { type: "setCutoff", cutoff: { level: 1 } },
  { type: "setCutoff", cutoff: { level: 0.9, k: 0.1 } },
  { type: "settle", choice: "length" },
  { type: "reveal", what: "other.txt" },
  { type: "chooseFinite", choices: { observed: [1], groups: [] } },
])("malformed message %# from a page is dropped", (message) => {
  expect([v.is(FromPage, message), v.is(FromFinitePage, message)]).toEqual([false, false]);
});

test.each([
  ["constructor", {}, /no view "constructor"/],
  ["summary", { level: 95 }, /cannot take these arguments/],
  ["profile", null, /cannot take these arguments/],
])("the view %s with %j is refused", async (name, args, message) => {
  expect((await ask(name, args)).problem.message).toMatch(message);
});

test.each([
  [{ model: "withdrawn" }, /withdrawn/],
  [{ model: "normal", fix: { renamed: 1 } }, /renamed/],
  [{ model: "normal", fix: { sd: -1 } }, /sd/],
])("the stale choices %j give a message that names the cause", async (choices, cause) => {
  const { message } = (await ask("summary", { level: 0.95 }, choices)).problem;
  expect(message).toMatch(cause);
  expect(message).not.toMatch(/failed on this input/);
});

test("saved state comes back only in the present format and shape", () => {
  let state;
  const stored = new Stored({ get: () => state, update: (_key, value) => (state = value) }, "choices", Choices);
  stored.set({ model: "gamma" });
  expect(stored.get()).toEqual({ model: "gamma" });
  for (state of [{ ...state, format: 0 }, { ...state, value: { model: 3 } }, { model: "gamma" }, "text", null])
    expect(stored.get()).toBeUndefined();
});
