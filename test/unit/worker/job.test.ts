import { expect, test } from "vitest";
import { Job } from "../../../src/worker/job";

test("a job reports its progress, and the next request takes up a cancelled one", async () => {
  const heard = [];
  const job = new Job(
    (function* () {
      yield* [0.25, 0.5, 0.75];
      return "done";
    })(),
  );
  const cancelling = () => Promise.reject(new Error("cancelled"));
  await expect(job.finish({ checkpoint: cancelling })).rejects.toThrow("cancelled");
  expect(await job.finish({ checkpoint: async (fraction) => void heard.push(fraction) })).toBe("done");
  expect(heard).toEqual([0.5, 0.75]);
});

test("every request hears of a job's failure", async () => {
  const job = new Job(
    (function* () {
      yield 0;
      throw new Error("refused");
    })(),
  );
  const task = { checkpoint: async () => {} };
  const outcomes = await Promise.allSettled([job.finish(task), job.finish(task)]);
  expect(outcomes.map(({ reason }) => reason?.message)).toEqual(["refused", "refused"]);
});
