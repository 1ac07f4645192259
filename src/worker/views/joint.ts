import * as v from "valibot";
import { type Fitted, type JointSurface, jointContour, jointSurface } from "../../engine";
import { Name, Probability } from "../choices";
import { Job } from "../job";
import { lastPer } from "../lastOf";
import { defineView } from "./define";

const MAX_CONTOURS = 10;

/** Moving k then costs only the contouring. */
const lastSurface = lastPer<Fitted, Job<JointSurface>>();

/** Outlines of the joint region of two parameters at each of `ks`, none of them below `lowestK`. */
export const joint = defineView(
  v.object({
    across: Name,
    up: Name,
    lowestK: Probability,
    ks: v.pipe(v.array(Probability), v.maxLength(MAX_CONTOURS)),
  }),
  async ({ subject, choices, checkpoint }, { across, up, lowestK, ks }) => {
    const fitted = subject.fitted(choices);
    const job = lastSurface(fitted, [across, up, lowestK], () => new Job(jointSurface(fitted, across, up, lowestK)));
    const surface = await job.finish({ checkpoint });
    return { across, up, contours: ks.map((k) => ({ k, rings: jointContour(surface, k) })) };
  },
);
