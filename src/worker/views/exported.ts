import * as v from "valibot";
import { exportAs, takeawayOf } from "../../report/export";
import { FORMATS } from "../../report/export/formats";
import { checksOf } from "../checks";
import { CutoffChoice } from "../choices";
import { groupNameOf } from "../groups";
import { defineView } from "./define";
import { summaryOf } from "./summary";

/** The fit as the panel shows it, with its checks, in a format to take away. `answers` are the user's, in words. */
export const exported = defineView(
  v.object({ format: v.picklist(FORMATS), cutoff: CutoffChoice, answers: v.optional(v.array(v.string())) }),
  async (context, { format, cutoff, answers = [] }) => {
    const { subject, choices } = context;
    const { fit } = summaryOf(context, cutoff);
    const fitted = subject.fitted(choices);
    const checks = await checksOf(fitted, context);
    const { reading } = subject;
    const how = { group: groupNameOf(subject), notes: [...(reading.notes ?? []), ...answers] };
    return exportAs(format, takeawayOf(fitted, { ...fit, ...checks }, { ...reading, ...how }));
  },
);
