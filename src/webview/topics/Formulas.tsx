import { formatEstimate, formatSignificant } from "../../report/number";
import { modelName } from "../../report/sentences";
import { Chart } from "../charts/Chart";
import { dots, line } from "../charts/series";
import { Formula } from "../controls/Formula";
import { Paragraph } from "../controls/Paragraph";
import { useFit, useView } from "../hooks";
import { Unavailable, about } from "./About";

const DEFINITION = String.raw`I_1(\theta) = \operatorname{E}\left[-\frac{\partial^2 \log f}{\partial\theta^2}\right] = \frac{I_n(\theta)}{n}`;

export const Formulas = about("parameters", ({ name, estimate, unit, picker }) => {
  const { summary, data } = useFit();
  const { value: formulas, busy } = useView("formulas", {});
  const view = useView("informationCurve", { of: name });
  const { fit, labels } = summary;
  const here =
    view.value && `${formatSignificant(view.value.at.y, 5)} at ${formatEstimate(estimate, { unit }).estimate}`;
  const others = Object.keys(fit.parameters).length > 1 ? ", if the other parameters are known" : "";
  const symbols = formulas?.symbols.map(({ symbol }) => symbol).join(", ");
  const isPlain = data.censored === 0 && !formulas?.symbols.some((parameter) => !(parameter.name in fit.parameters));
  return (
    <div class="charts">
      <section aria-busy={busy}>
        <h2>{modelName(labels.label)}</h2>
        {formulas && (
          <>
            <Paragraph class="muted">{formulas.use}</Paragraph>
            <Formula tex={formulas.formula} />
            <div class="row muted">
              {formulas.symbols
                .filter((parameter) => parameter.symbol !== parameter.name)
                .map((parameter) => (
                  <span class="field">
                    <Formula tex={parameter.symbol} /> is {parameter.name}
                  </span>
                ))}
            </div>
            {formulas.estimate && isPlain && <Formula tex={formulas.estimate} />}
            {view.value && <Formula tex={DEFINITION} />}
            {formulas.information && <Formula tex={`I_1(${symbols}) = ${formulas.information}`} />}
            {formulas.information?.includes("\\psi") && <p class="muted note">ψ is the digamma function.</p>}
          </>
        )}
      </section>
      <section>
        {view.problem ? (
          <Unavailable problem={view.problem} />
        ) : (
          <Chart
            view={view}
            plot={(curve, theme) => ({
              x: { title: name, unit, min: curve.x[0], max: curve.x.at(-1) },
              y: {
                title: "information per observation",
                min: 0,
                max: Math.min(1.1 * Math.max(...curve.y), 12 * curve.at.y),
              },
              series: [dots("estimate", [curve.at], theme.fit), line("information", curve, theme.fit)],
            })}
            caption={`What one exact value is expected to tell about ${name}${others}${here ? `: ${here}` : ""}.`}
            description={`Expected information about ${name}, which is ${here}.`}
          >
            {picker}
          </Chart>
        )}
      </section>
    </div>
  );
});
