import type { VNode } from "preact";
import type { FiniteAnalysis } from "../../engine/finite";
import { PROFILE_NOTE, estimatesText, kRangeText, orderingText, setText } from "../../report/finite";
import { Paragraph } from "../controls/Paragraph";
import { Table, Wrapping } from "../controls/Table";

export function FiniteAnswer({ analysis, grouped }: { analysis: FiniteAnalysis; grouped: boolean }): VNode {
  const { likelihoods, ordering, regions } = analysis;
  return (
    <>
      <Paragraph class="sentence" role="status">
        {estimatesText(ordering)} In order of likelihood: <strong>{orderingText(ordering)}</strong>
      </Paragraph>
      {grouped && <Paragraph class="muted sentence">{PROFILE_NOTE}</Paragraph>}
      <div class="cards">
        <section>
          <h2>{grouped ? "Profile likelihood" : "Likelihood"}</h2>
          <Table
            label="Likelihood"
            columns={["L", "L / max"]}
            rows={likelihoods.map(({ label, likelihood, relative }) => [
              label,
              likelihood.text,
              <>
                <meter aria-label={`Relative likelihood of ${label}`} value={relative.value} /> {relative.text}
              </>,
            ])}
          />
          <p class="muted note">The probability that each gives to what was observed. These need not sum to 1.</p>
        </section>
        <section>
          <h2>Every likelihood region</h2>
          <Table
            label="Regions"
            columns={["L at least", "Region"]}
            rows={regions.map((region) => [
              kRangeText(region),
              region.likelihood.text,
              <Wrapping text={setText(region.members)} />,
            ])}
          />
          <Paragraph class="muted note">
            A region holds everything with L / max ≥ k. With a cutoff on L above {regions[0].likelihood.text}, it is
            empty.
          </Paragraph>
        </section>
      </div>
    </>
  );
}
