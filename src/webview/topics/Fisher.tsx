import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  formatCutoff,
  formatEstimate,
  formatLogLikelihood,
  formatSignificant,
  formatToPlace,
} from "../../report/number";
import { estimatesOf, ownCutoff } from "../../report/text";
import type { ViewValue } from "../../worker/views";
import { Paragraph } from "../controls/Paragraph";
import { Select } from "../controls/Select";
import { Table, Wrapping } from "../controls/Table";
import { useFit, useSavedChoice, useView } from "../hooks";
import { Unavailable } from "./About";

/** Enough to check a result against another program's. */
const DIGITS = 6;
const AMOUNTS = ["In total", "Per observation"] as const;

const figure = (entry: number): string => formatSignificant(entry, DIGITS);

function StandardErrors(): VNode {
  const { fit, labels } = useFit().summary;
  return (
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
            <Wrapping text={text.estimate} />,
            text.standardError || "none",
            <Wrapping text={cutoff ? `${text.region} (${cutoff})` : text.region} />,
          ];
        })}
      />
      <Paragraph>
        Log-likelihood <strong>{formatLogLikelihood(fit.logLikelihood)}</strong>
      </Paragraph>
    </section>
  );
}

function Matrices({ report, each }: { report: ViewValue<"information">; each: boolean }): VNode {
  const { observed, expected, orthogonal, parameters } = report;
  const names = parameters.map(({ shown }) => shown);
  const amount = each ? "perObservation" : "total";
  const card = (title: string, note: string, table?: { columns?: string[]; cells: string[][] }): VNode => (
    <section>
      <h2>{title}</h2>
      {table && (
        <Table label={title} columns={table.columns ?? names} rows={table.cells.map((row, i) => [names[i], ...row])} />
      )}
      <Paragraph class="muted note">{note}</Paragraph>
    </section>
  );
  const cellsOf = (matrix: number[][], format = figure): { cells: string[][] } => ({
    cells: matrix.map((row) => row.map((entry) => format(entry))),
  });
  const pairs = orthogonal.map(([i, j]) => `${names[i]} and ${names[j]}`).join("; ");
  const orthogonality = pairs
    ? `Orthogonal, with expected cross-information 0: ${pairs}.`
    : "No two are orthogonal: knowing one would sharpen the other.";
  return (
    <div class="cards" style={{ "--columns": names.length }}>
      {card(
        "Observed information",
        "The curvature of this log-likelihood at its peak: the sharper, the more precise.",
        cellsOf(observed[amount]),
      )}
      {expected
        ? card(
            "Expected information",
            "That curvature averaged over all samples, and the variance of the score.",
            cellsOf(expected[amount]),
          )
        : card("Expected information", "It depends on how the censoring or rounding came about, so it is left out.")}
      {card(
        "Covariance",
        "The inverse of the total observed information. The roots of its diagonal are the standard errors.",
        cellsOf(observed.covariance),
      )}
      {names.length > 1 &&
        card(
          "Correlation",
          `How the errors of the estimates move together. ${expected ? orthogonality : ""}`,
          cellsOf(observed.correlation, (entry) => formatToPlace(Math.round(entry * 1e3) / 1e3, -3)),
        )}
      {expected &&
        card("Cramér–Rao bound", "No unbiased estimator from a sample of this size varies less.", {
          columns: ["Variance", "Standard error"],
          cells: expected.errors.map((error, i) => [expected.covariance[i][i], error].map(figure)),
        })}
    </div>
  );
}

export function Fisher(): VNode {
  const [labels, setLabels] = useState<Record<string, string>>({});
  const [amount, setAmount] = useSavedChoice("amount", AMOUNTS);
  const { value, problem, busy } = useView("information", { labels });
  return (
    <>
      <StandardErrors />
      {problem && <Unavailable problem={problem} />}
      <div class="row" aria-busy={busy}>
        {value && <Select label="Information" options={AMOUNTS} value={amount} onChange={setAmount} />}
        {value?.parameters.map(({ name, shown, options }) => (
          <Select
            label={`View ${name} as`}
            options={options}
            value={shown}
            onChange={(label) => setLabels({ ...labels, [name]: label })}
          />
        ))}
      </div>
      {value && <Matrices report={value} each={amount === "Per observation"} />}
    </>
  );
}
