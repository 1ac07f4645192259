import type { VNode } from "preact";
import type { Simulated } from "../../engine/theory";
import { formatCount, formatCutoff, formatExact, formatK, formatLevel, formatSignificant } from "../../report/number";
import { formatCoverage, formatSimulated } from "../../report/theory";
import type { ViewArgs, ViewValue } from "../../worker/views";
import { Chart, type Plot, points } from "../charts/Chart";
import { bars, dashed, dots, line, rule } from "../charts/series";
import type { Theme } from "../charts/theme";
import { NumberField } from "../controls/NumberField";
import { Paragraph } from "../controls/Paragraph";
import { Table, Wrapping } from "../controls/Table";
import { type View, useFit } from "../hooks";
import { send } from "../host";
import type { Subject } from "./About";

type Found = ViewValue<"repetition">;

interface Props extends Subject {
  view: View<Found>;
  findings: Found;
  setup: ViewArgs<"repetition">["setup"];
  /** The coverage to find a k for, in per cent. */
  wanted: number;
  onWant(percent: number): void;
}

function Scatter({ name, unit, view, findings, setup }: Props): VNode {
  const { score, information, estimates, bound, movesSupport, failed, repeats } = findings;
  function plot(_: Found, theme: Theme): Plot {
    const { edges, heights } = estimates;
    const [low, high] = [Math.min(edges[0], setup.truth), Math.max(edges.at(-1)!, setup.truth)];
    const room = (high - low) / 12;
    return {
      x: { title: `estimate of ${name}`, unit, min: low - room, max: high + room },
      y: { title: "density", min: 0, max: 1.2 * Math.max(...heights, ...(bound?.density.y ?? [])) },
      series: [
        ...(bound ? [dashed("bound", bound.density, theme)] : []),
        bars("estimates", edges, heights, theme.fit, theme.fit),
      ],
      annotations: [rule("x", setup.truth, theme, "truth")],
    };
  }
  const row = (title: string, simulated: Simulated, against: string): [string, ...VNode[]] => [
    title,
    ...[formatSimulated(simulated), against].map((text) => <Wrapping text={text} />),
  ];
  const notes = [
    movesSupport
      ? "The identities fail here: the score should average 0, with variance I = E[−ℓ″]. Both come from differentiating ∫f = 1 under the integral sign, which is not allowed when a parameter moves the ends of the integral. So there is no Cramér–Rao bound either."
      : "The score averages 0 and its variance is the information I. The Cramér–Rao bound is for unbiased estimators, and maximum likelihood reaches it as the sample grows.",
    information === undefined && "With both kinks and censoring, the score's variance is the only measure of I here.",
    failed > 0 &&
      `${formatCount(failed)} of ${formatCount(repeats)} samples had no estimate, and count only towards the score.`,
    estimates.infinite > 0 &&
      `${formatCount(estimates.infinite)} estimates were infinite, and are left out of their mean and sd.`,
  ];
  return (
    <section>
      <h2>How the estimates scatter</h2>
      <Chart
        view={view}
        plot={plot}
        caption={`One estimate from each sample of ${formatCount(setup.size)}.${bound ? " Dashed: the normal curve at the Cramér–Rao bound." : ""}`}
        description={`Simulated estimates of ${name}, with mean ${formatSimulated(estimates.mean)}.`}
      />
      <Table
        label="Identities"
        columns={["Simulated", "In theory"]}
        rows={[
          row("Score, mean", score.mean, "0"),
          row(
            "Score, variance",
            score.variance,
            information === undefined ? "I not known" : `I = ${formatSignificant(information)}`,
          ),
          row("Estimate, mean", estimates.mean, `truth ${formatExact(setup.truth)}`),
          row("Estimate, sd", estimates.sd, bound ? `bound ${formatSignificant(bound.sd)}` : "no bound"),
        ]}
      />
      <Paragraph class="muted note">{notes.filter(Boolean).join(" ")}</Paragraph>
    </section>
  );
}

function Coverage({ name, estimate, view, findings, setup, wanted, onWant }: Props): VNode {
  const { data } = useFit();
  const { chosen, usual, wald, best, byK } = findings.coverage;
  const level = formatLevel(findings.wanted);
  const isOwnSize = setup.size === Math.round(data.n);
  const plot = (_: Found, theme: Theme): Plot => ({
    x: { title: "k", log: true, min: byK.x[0], max: byK.x.at(-1) },
    y: { title: "coverage", unit: "%", max: 100 },
    series: [
      dots("best", best ? points([best.k], [100 * best.value]) : [], theme.region, 5),
      line("coverage", { x: byK.x, y: byK.y.map((share) => 100 * share) }, theme.fit),
    ],
    annotations: [rule("y", 100 * findings.wanted, theme, level)],
  });
  return (
    <section>
      <h2>How often the intervals hold the truth</h2>
      <Chart
        view={view}
        plot={plot}
        caption="A lower k gives a wider region, which holds the truth more often."
        description={`Coverage of ${name} against k.`}
      />
      <Table
        label="Coverage"
        columns={["Claims", "Covers"]}
        rows={[
          ["Likelihood, as set above", isOwnSize ? formatLevel(estimate.level) : "", formatCoverage(chosen)],
          [`Likelihood, k = ${formatK(usual.k)}`, level, formatCoverage(usual)],
          wald ? [`Wald, ± ${formatSignificant(wald.z)} SE`, level, formatCoverage(wald)] : ["Wald", "none", "none"],
        ]}
      />
      <div class="row">
        <NumberField label="Wanted coverage" unit="%" value={wanted} above={0} below={100} onCommit={onWant} />
        {best && isOwnSize && (
          <button
            class="secondary"
            title={`Now ${formatCutoff(estimate)}`}
            onClick={() => send({ type: "setCutoff", cutoff: { k: best.k } })}
          >
            Use k = {formatK(best.k)}
          </button>
        )}
      </div>
      <Paragraph class="muted note">
        {best
          ? `At this truth and sample size, k = ${formatK(best.k)} covers ${formatCoverage(best)}.`
          : `No k reaches ${level} here.`}{" "}
        Each ± is the standard error of the simulation.
      </Paragraph>
    </section>
  );
}

export const Findings = (props: Props): VNode => (
  <div class="charts">
    <Scatter {...props} />
    <Coverage {...props} />
  </div>
);
