import * as v from "valibot";
import { profileCurve } from "../../engine";
import { Name, Probability } from "../choices";
import { defineView } from "./define";

/** The relative likelihood of a parameter or quantity, down to `lowestK`. */
export const profile = defineView(
  v.object({ of: Name, lowestK: Probability }),
  ({ subject, choices }, { of, lowestK }) => profileCurve(subject.fitted(choices), of, lowestK),
);
