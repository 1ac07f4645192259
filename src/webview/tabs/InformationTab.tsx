import type { VNode } from "preact";
import { formatCutoff, formatEstimate, formatLogLikelihood, formatSignificant } from "../../report/number";
import { estimatesOf, ownCutoff } from "../../report/text";
import { Formula } from "../controls/Formula";
import { Table } from "../controls/Table";
import { useFit } from "../hooks";

/** Enough to check a result against another program's. */
const DIGITS = 6;

function Matrix({ title, names, matrix }: { title: string; names: string[]; matrix: number[][] }): VNode {
  return (
    <section>
      <h2>{title}</h2>
      <Table
        label={title}
        columns={names}
        rows={matrix.map((row, index) => [names[index], ...row.map((entry) => formatSignificant(entry, DIGITS))])}
      />
    </section>
  );
}

export function InformationTab(): VNode {
  const { data, summary } = useFit();
  const { fit, labels } = summary;
  const model = data.models.find(({ id }) => id === fit.model);
  const names = Object.keys(fit.parameters);
  return (
    <>
      <section>
        <h2>Estimates and standard errors</h2>
        <Table
          label="Standard errors"
          columns={["Estimate", "Standard error", `Region (${formatCutoff(fit)})`]}
          rows={estimatesOf(fit).map(([name, estimate]) => {
            const text = formatEstimate(estimate, { unit: labels.units?.[name], digits: DIGITS });
            const cutoff = ownCutoff(estimate, fit);
            return [
              name,
              text.estimate,
              text.standardError || "none",
              cutoff ? `${text.region} (${cutoff})` : text.region,
            ];
          })}
        />
        <p>
          Log-likelihood <strong>{formatLogLikelihood(fit.logLikelihood)}</strong>
        </p>
      </section>
      {fit.observed && <Matrix title="Observed information" names={names} matrix={fit.observed} />}
      {fit.expected && <Matrix title="Expected information" names={names} matrix={fit.expected} />}
      <p class="muted">
        {fit.observed
          ? "Fisher information is the curvature of the log-likelihood at its peak: the sharper the peak, the smaller the standard errors."
          : "Fisher information describes a smooth peak inside the parameter space. This fit has none, so rely on the likelihood regions."}
        {fit.observed &&
          !fit.expected &&
          data.censored > 0 &&
          " Its expectation depends on how the censoring came about, so it is left out."}
      </p>
      {model && (
        <section>
          <h2>{model.label} model</h2>
          <Formula tex={model.formula} />
          <p class="muted">{model.use}</p>
        </section>
      )}
    </>
  );
}
