import { buildSync } from "esbuild";
import { Worker } from "node:worker_threads";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { threadOf } from "../../../src/worker/nodeThread";
import { WorkerClient } from "../../../src/worker/client";

const [{ text: script }] = buildSync({
  entryPoints: ["test/unit/worker/fixture.ts"],
  bundle: true,
  platform: "node",
  write: false,
}).outputFiles;

let workers;
let client;
beforeEach(() => {
  workers = [];
  client = new WorkerClient(() => {
    workers.push(new Worker(script, { eval: true }));
    return threadOf(workers.at(-1));
  });
});
afterEach(() => client.dispose());

/** Starts a job, and returns the function that cancels it. */
function begin(job, options = {}) {
  const controller = new AbortController();
  const answer = client.ask("input", job, { ...options, signal: controller.signal });
  return () => {
    controller.abort(new Error("cancelled"));
    return expect(answer).rejects.toThrow("cancelled");
  };
}

test("the worker starts on first use, and an input is sent once", async () => {
  expect(workers).toHaveLength(0);
  expect(await client.ask("a", "echo")).toEqual({ value: "a" });
  expect(await client.ask("a", "holds")).toEqual({ value: 1 });
});

test("inputs that were released are sent again", async () => {
  const inputs = [..."abcdefgabcdefg"];
  const outcomes = await Promise.all(inputs.map((input) => client.ask(input, "echo")));
  expect(outcomes.map(({ value }) => value)).toEqual(inputs);
});

test("cancelling synchronous work replaces the worker, and a request behind it is still answered", async () => {
  await client.ask("input", "echo");
  const running = new Promise((resolve) => workers[0].once("message", resolve));
  const cancel = begin("hang");
  await running;
  const next = client.ask("b", "echo");
  await cancel();
  expect(await next).toEqual({ value: "b" });
  expect(workers).toHaveLength(2);
});

test("work is cut short even if another request has had the thread meanwhile", async () => {
  const cancel = begin("hangLater");
  await client.ask("input", "echo");
  await cancel();
  expect(await client.ask("b", "holds")).toHaveProperty("value");
});

test("work with checkpoints reports progress, shares the thread and stops when cancelled", async () => {
  const onProgress = vi.fn();
  const cancel = begin("endless", { onProgress });
  await vi.waitFor(() => expect(onProgress).toHaveBeenCalledWith(0.5), 20_000);
  expect(await client.ask("b", "echo")).toEqual({ value: "b" });
  const stopped = new Promise((resolve) => workers[0].on("message", ({ type }) => type === "done" && resolve(type)));
  await cancel();
  await stopped;
  expect(workers).toHaveLength(1);
});

test("a request cancelled while it waits is never started", async () => {
  await begin("hang")();
  expect(await client.ask("input", "started")).toEqual({ value: ["started"] });
  expect(workers).toHaveLength(1);
});

test("a request that kills two workers is given up, and the next one is answered", async () => {
  expect((await client.ask("a", "die")).problem.message).toMatch(/ended with code 3/);
  expect(workers).toHaveLength(2);
  expect(await client.ask("a", "echo")).toEqual({ value: "a" });
});

test("a worker that dies while idle is replaced", async () => {
  await client.ask("a", "echo");
  await workers[0].terminate();
  expect(await client.ask("a", "echo")).toEqual({ value: "a" });
});

test("a bug becomes a message without a stack trace", async () => {
  expect((await client.ask("a", "bug")).problem.message).toMatch(
    /^Likelihood Lens failed on this input \(SyntaxError[^\n]*$/,
  );
});
