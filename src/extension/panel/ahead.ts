// The page asks for its curves once it has a fit. Sending them unasked spares the first chart that round trip.
import { depthFor } from "../../report/depth";
import { TYPED } from "../../report/typed";
import type { Analysis, Analyzer } from "../analyzer";
import type { ToPage } from "./messages";

/** With more parameters, or a typed formula, a curve can be slow, and the page cannot cancel one that it did not ask for. */
const MOST_PARAMETERS = 3;

export class CurvesAhead {
  private current?: { fitKey: string; controller: AbortController };

  constructor(
    private readonly analyzer: Analyzer,
    private readonly send: (message: ToPage) => void,
  ) {}

  /** Sends the curves of a fit, once. */
  offer(analysis: Analysis | undefined, fitKey: string): void {
    if (fitKey === this.current?.fitKey) return;
    this.cancel();
    if (!analysis?.summary || analysis.choices.model === TYPED) return;
    const estimates = Object.entries(analysis.summary.fit.parameters);
    if (estimates.length > MOST_PARAMETERS) return;
    const controller = new AbortController();
    this.current = { fitKey, controller };
    for (const [of, { k }] of estimates) {
      const args = { of, lowestK: depthFor(k) };
      this.analyzer.view(analysis, "profile", args, { signal: controller.signal }).then(
        (outcome) => this.send({ type: "ahead", name: "profile", fitKey, args, outcome }),
        // The page's own request meets the same failure, and reports it.
        () => undefined,
      );
    }
  }

  cancel(): void {
    this.current?.controller.abort();
    this.current = undefined;
  }
}
