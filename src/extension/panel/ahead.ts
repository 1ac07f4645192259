// The page asks for its curves once it has a fit. Sending them unasked spares the first chart that round trip.
import { depthFor } from "../../report/depth";
import { TYPED } from "../../report/typed";
import type { Analysis, Analyzer } from "../analyzer";
import type { ToPage } from "./messages";

/** With more parameters, or a typed formula, a curve can be slow, and nothing could cancel one that nobody asked for. */
const MOST_PARAMETERS = 3;

export function sendCurvesAhead(
  analyzer: Analyzer,
  analysis: Analysis,
  fitKey: string,
  send: (message: ToPage) => void,
): void {
  const estimates = Object.entries(analysis.summary?.fit.parameters ?? {});
  if (estimates.length > MOST_PARAMETERS || analysis.choices.model === TYPED) return;
  for (const [of, { k }] of estimates) {
    const args = { of, lowestK: depthFor(k) };
    void analyzer
      .view(analysis, "profile", args)
      .then((outcome) => send({ type: "ahead", name: "profile", fitKey, args, outcome }));
  }
}
