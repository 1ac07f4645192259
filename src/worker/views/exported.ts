import * as v from "valibot";
import { exportAs, takeawayOf } from "../../report/export";
import { FORMATS } from "../../report/export/formats";
import { checksOf } from "../checks";
import { CutoffChoice } from "../choices";
import { defineView } from "./define";
import { summary } from "./summary";

/** The fit as the panel shows it, with its checks, in a format to take away. */
export const exported = defineView(
  v.object({ format: v.picklist(FORMATS), cutoff: CutoffChoice }),
  async (context, { format, cutoff }) => {
    const { subject, choices } = context;
    const { fit } = await summary.compute(context, cutoff);
    const fitted = subject.fitted(choices);
    const checks = await checksOf(fitted, context);
    return exportAs(format, takeawayOf(fitted, { ...fit, ...checks }, subject.reading));
  },
);
