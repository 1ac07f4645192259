import type { VNode } from "preact";
import { formatCount } from "../../report/number";
import { formatStatistic } from "../../report/theory";
import { Formula } from "../controls/Formula";
import { Paragraph } from "../controls/Paragraph";
import { useFit, useView } from "../hooks";
import { Unavailable } from "./About";

const SENTENCES = {
  minimal:
    "Any sample of this size with the same statistic has the same likelihood, and nothing shorter will do: it is minimal sufficient.",
  partial:
    "The statistic stands for the exact values, and n counts them. The bounds of the censored values must be kept beside it: each multiplies g by its own probability.",
  ordered:
    "Only the ordered sample suffices for this model: the order in which the values came can be forgotten, and nothing else.",
  bounds:
    "Every value is known only within bounds, so the likelihood needs the count of values in each interval. The sums that suffice for exact values do not.",
  unknown:
    "The ordered sample is sufficient, as it always is for independent values. Whether a shorter summary would do is not worked out for this model.",
};

export function Sufficiency(): VNode {
  const { data } = useFit();
  const { value, problem, busy } = useView("sufficiency", {});
  if (problem) return <Unavailable problem={problem} />;
  if (!value) return <section aria-busy={busy} />;
  const sentence = (
    <Paragraph class="sentence" role="status">
      {SENTENCES[value.kind]}
    </Paragraph>
  );
  if (!("statistics" in value)) return sentence;
  return (
    <div class="cards">
      <section>
        <h2>All that matters in {formatCount(data.n)} values</h2>
        {value.statistics.map(({ symbol, definition, value: figure }) => (
          <div class="field equation">
            <Formula tex={`${symbol} = ${definition} =`} />
            <strong>{Number.isFinite(figure) ? formatStatistic(figure) : "too large to write"}</strong>
          </div>
        ))}
        {sentence}
      </section>
      <section>
        <h2>Factorisation</h2>
        <Formula tex={String.raw`L(\theta) = g(T, \theta)\,h(x)`} />
        <Formula tex={`g = ${value.g}`} />
        <Formula tex={`h = ${value.h}`} />
        <p class="muted note">
          The parameters meet the data only in g. The factor h cancels from every likelihood ratio.
        </p>
      </section>
    </div>
  );
}
