import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Labelled } from "../../engine/theory";
import { depthFor } from "../../report/depth";
import { formatEstimate, formatSignificant } from "../../report/number";
import { formatInterval } from "../../report/theory";
import type { ViewValue } from "../../worker/views";
import { Chart } from "../charts/Chart";
import { likelihoodPlot } from "../charts/likelihoodPlot";
import { Paragraph } from "../controls/Paragraph";
import { Select } from "../controls/Select";
import { Table, Wrapping } from "../controls/Table";
import { useFit, useView } from "../hooks";
import { Unavailable, about } from "./About";

function Comparison({ name, relabelling }: { name: string; relabelling: ViewValue<"relabelling"> }): VNode {
  const { before, after, chosen, carried, jacobian } = relabelling;
  const row = (title: string, cell: (side: Labelled) => string | undefined): [string, ...VNode[]] => [
    title,
    ...[before, after].map((side) => <Wrapping text={cell(side) ?? "none"} />),
  ];
  const image = carried
    ? `it would become ${formatInterval(after.estimate, carried)}`
    : `it runs outside the values that ${name} can take`;
  return (
    <section>
      <Table
        label="Relabelling"
        columns={[name, chosen.name]}
        rows={[
          row("Estimate", ({ estimate }) => formatEstimate(estimate).estimate),
          row("Likelihood region", ({ estimate }) => formatEstimate(estimate).region),
          row("Wald interval", ({ estimate, wald }) => wald && formatInterval(estimate, wald.interval)),
          row("Information", ({ information }) => (information ? formatSignificant(information, 4) : undefined)),
        ]}
      />
      <Paragraph class="muted sentence">
        The estimate and the region carry over exactly under {chosen.formula}.{" "}
        {before.wald
          ? `The Wald interval for ${name} does not: ${image}. The Jacobian is ${formatSignificant(jacobian, 4)}, and information is multiplied by its square.`
          : "This fit has no standard error, and so no Wald interval under any label."}
      </Paragraph>
    </section>
  );
}

export const Relabelling = about("parameters", ({ name, estimate, unit, picker }) => {
  const { cutoff } = useFit();
  const [label, setLabel] = useState<string>();
  const view = useView("relabelling", { of: name, label, cutoff, lowestK: depthFor(estimate.k) }, { paced: true });
  const { labels, chosen } = view.value ?? {};
  const chart = (side: "before" | "after", title: string, caption: string): VNode => (
    <Chart
      view={view}
      plot={(value, theme) =>
        likelihoodPlot(
          value[side].curve,
          { ...value[side], name: title, unit: side === "before" ? unit : undefined },
          theme,
        )
      }
      caption={caption}
      description={`Relabelled likelihood, in ${title}.`}
    />
  );
  return (
    <>
      <div class="row">
        {picker}
        {labels && chosen && (
          <Select
            label={`View ${name} as`}
            options={labels.map((one) => one.name)}
            value={chosen.name}
            onChange={setLabel}
          />
        )}
      </div>
      {view.problem ? (
        <Unavailable problem={view.problem} />
      ) : (
        <div class="charts">
          {chart(
            "before",
            name,
            `Shaded: the likelihood region.${estimate.standardError === null ? "" : " Dashed: the quadratic, with dots at the ends of the Wald interval."}`,
          )}
          {chart(
            "after",
            chosen?.name ?? "",
            "The same heights over a new axis. The shading holds the same distributions.",
          )}
        </div>
      )}
      {view.value && <Comparison name={name} relabelling={view.value} />}
    </>
  );
});
