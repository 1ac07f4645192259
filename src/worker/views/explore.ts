// The views of the Explore tab.
import * as v from "valibot";
import type { Fitted } from "../../engine";
import {
  type Replicate,
  type Slice,
  type Stage,
  experimentOn,
  findingsOf,
  inSequence,
  isUnordered,
  memberAt,
  sliceCurve,
  sliceOf,
  stageOf,
  stageSizes,
  stoppingRules,
  typicalObservation,
} from "../../engine/theory";
import { CutoffChoice, Finite, Name, Probability } from "../choices";
import { Job } from "../job";
import { lastPer } from "../lastOf";
import { NoArgs, defineView } from "./define";

const MOST_REPEATS = 100_000;
const Whole = v.pipe(v.number(), v.integer());

const lastSlice = lastPer<Fitted, Slice>();
const sliceFor = (fitted: Fitted, of: string, observation: number | undefined): Slice =>
  lastSlice(fitted, [of, observation], () => sliceOf(fitted, of, observation));

/** A run is kept, so that another level or k costs only its summary. */
const lastRun = lastPer<Fitted, { experiment: ReturnType<typeof experimentOn>; replicates: Replicate[] }>();

export const exploreViews = {
  observation: defineView(NoArgs, ({ subject, choices }) => {
    const fitted = subject.fitted(choices);
    return { typical: typicalObservation(fitted), discrete: fitted.family.isDiscrete };
  }),

  /** Without an observation, the slice is that of the whole sample. */
  slice: defineView(
    v.object({ of: Name, observation: v.optional(Finite) }),
    ({ subject, choices, checkpoint }, { of, observation }) =>
      new Job(sliceCurve(sliceFor(subject.fitted(choices), of, observation))).finish({ checkpoint }),
  ),

  member: defineView(
    v.object({ of: Name, observation: v.optional(Finite), value: Finite }),
    ({ subject, choices }, { of, observation, value }) => ({
      value,
      ...memberAt(sliceFor(subject.fitted(choices), of, observation), value),
    }),
  ),

  accumulation: defineView(
    v.object({ of: Name, shuffled: v.boolean(), cutoff: CutoffChoice }),
    async ({ subject, choices, checkpoint }, { of, shuffled, cutoff }) => {
      const fitted = subject.fitted(choices);
      const sequence = inSequence(fitted.data, shuffled);
      const sizes = stageSizes(fitted.data.n);
      const stages: Stage[] = [];
      for (const n of sizes) {
        await checkpoint(stages.length / sizes.length);
        stages.push(stageOf(fitted, sequence, n, of, cutoff));
      }
      return { stages, unordered: isUnordered(fitted.data) };
    },
  ),

  repetition: defineView(
    v.object({
      setup: v.object({ name: Name, truth: Finite, size: Finite, seed: Whole }),
      repeats: v.pipe(Whole, v.minValue(2), v.maxValue(MOST_REPEATS)),
      cutoff: CutoffChoice,
      wanted: Probability,
    }),
    async ({ subject, choices, checkpoint }, { setup, repeats, cutoff, wanted }) => {
      const fitted = subject.fitted(choices);
      const { experiment, replicates } = lastRun(fitted, setup, () => ({
        experiment: experimentOn(fitted, setup),
        replicates: [],
      }));
      while (replicates.length < repeats) {
        replicates.push(experiment.next());
        await checkpoint(replicates.length / repeats);
      }
      return { wanted, ...findingsOf(experiment, replicates.slice(0, repeats), cutoff, wanted) };
    },
  ),

  stopping: defineView(v.object({ tested: Probability }), ({ subject, choices }, { tested }) => ({
    tested,
    ...stoppingRules(subject.fitted(choices), tested),
  })),
};
