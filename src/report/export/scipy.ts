// A Python script that reproduces a fit.
import type { Group, Plan, Unknown } from "./plan";
import { asComments, joined, listed } from "./script-text";
import { numberIn } from "./translate";

const number = (value: number): string => numberIn("scipy", value);
const define = (head: string, body: (string | false)[]): string => `def ${head}:\n    ${joined(body, "\n    ")}`;

const TERMS: Record<Group["kind"], string> = {
  exact: "log_density(exact, **theta)",
  left: "np.log(cdf(at_most, **theta))",
  right: "np.log(survival(above, **theta))",
  interval: "np.log(between(lower, upper, theta))",
};

function dataOf({ groups }: Plan): string {
  const arrays = groups.flatMap(({ kind, bounds, weights }) => [
    ...bounds,
    ...(weights ? [[`${kind}_weights`, weights] as const] : []),
  ]);
  return arrays.map(([name, values]) => `${name} = np.array([${listed(values, "    ")}], dtype=float)`).join("\n");
}

function tailsOf({ tails, names, isCounts, spread }: Plan): string[] {
  const args = names.join(", ");
  if (tails) return ["cdf", "survival"].map((name, i) => define(`${name}(x, ${args})`, [`return ${tails[i]}`]));
  if (isCounts)
    return [
      define("cdf(x, /, **theta)", [
        "low, high = support(**theta)",
        "return np.array([np.exp(log_density(np.arange(low, min(end, high) + 1e-9), **theta)).sum() for end in x])",
      ]),
      define("survival(x, /, **theta)", ["return 1 - cdf(x, **theta)"]),
    ];
  return [
    define("integral(x, end, theta)", [
      `x, unit = np.clip(x, *support(**theta)), ${spread}`,
      "density = lambda t, x: unit * np.nan_to_num(np.exp(log_density(x + unit * t, **theta)), posinf=0)",
      "return np.abs(integrate.tanhsinh(density, 0, (end - x) / unit, args=(x,), minlevel=5, atol=1e-300).integral)",
    ]),
    ...["cdf", "survival"].map((name, side) =>
      define(`${name}(x, /, **theta)`, [`return integral(x, support(**theta)[${side}], theta)`]),
    ),
  ];
}

function modelOf(plan: Plan): string[] {
  const { names, definitions, logDensity, support, orders, groups, isCutOff, tails, note } = plan;
  const args = names.join(", ");
  const assigned = (withX: boolean): string[] =>
    definitions.filter(([, , needsX]) => withX || !needsX).map(([name, value]) => `${name} = ${value}`);
  const isCensored = groups.some(({ kind }) => kind !== "exact");
  const density = isCutOff
    ? `np.where((${support[0]} <= x) & (x <= ${support[1]}), ${logDensity}, -np.inf)`
    : logDensity;
  const conditions = orders.map((pair) => pair.join(" <= ")).join(" and ");
  return [
    define(`log_density(x, ${args})`, [note !== undefined && `# ${note}`, ...assigned(true), `return ${density}`]),
    ...(orders.length ? [define(`allowed(${args})`, [...assigned(false), `return ${conditions}`])] : []),
    ...(isCensored && !tails ? [define(`support(${args})`, [...assigned(false), `return ${support.join(", ")}`])] : []),
    ...(isCensored ? tailsOf(plan) : []),
  ];
}

const BETWEEN = define("between(lower, upper, theta)", [
  "below = cdf(lower, **theta)",
  "return np.where(below < 0.5, cdf(upper, **theta) - below, survival(lower, **theta) - survival(upper, **theta))",
]);

function likelihoodOf({ groups, held, orders }: Plan): string {
  const terms = groups.map(({ kind, weights }) => `np.sum(${weights ? `${kind}_weights * ` : ""}${TERMS[kind]})`);
  return define("log_likelihood(theta)", [
    "if not all(low <= theta[name] <= high for name, (low, high) in ranges.items()):",
    "    return -np.inf",
    `theta = {name: np.float64(value) for name, value in ${held.length ? "{**theta, **held}" : "theta"}.items()}`,
    orders.length > 0 && "if not allowed(**theta):\n        return -np.inf",
    `total = ${terms.join(" + ")}`,
    "return total if np.isfinite(total) else -np.inf",
  ]);
}

function settingsOf({ free, held }: Plan): string {
  const table = (value: (unknown: Unknown) => string): string =>
    `{${free.map((unknown) => `"${unknown.name}": ${value(unknown)}`).join(", ")}}`;
  return joined(
    [
      held.length > 0 && `held = {${held.map(([name, value]) => `"${name}": ${number(value)}`).join(", ")}}`,
      `ranges = ${table(({ range }) => `(${range.map(number).join(", ")})`)}`,
      "# The search starts from the estimate above, in steps of about its uncertainty.",
      `start = ${table(({ start }) => number(start))}`,
      `steps = ${table(({ scale }) => number(scale))}`,
      "# An interval holds the values whose likelihood is at least k times the highest.",
      `k = ${table(({ k }) => number(k))}`,
    ],
    "\n",
  );
}

const SEARCH = `def maximize(theta, free, tolerance):
    if not free or log_likelihood(theta) == -np.inf:
        return theta, log_likelihood(theta)
    moved = lambda z: {**theta, **{name: theta[name] + steps[name] * by for name, by in zip(free, z)}}
    simplex = np.vstack([np.zeros(len(free)), 0.1 * np.eye(len(free))])
    options = {"initial_simplex": simplex, "xatol": tolerance, "fatol": tolerance**2, "maxfev": 2000}
    best = optimize.minimize(lambda z: -log_likelihood(moved(z)), simplex[0], method="Nelder-Mead", options=options)
    return moved(best.x), -best.fun


def interval_end(name, side):
    # Secant steps on the square root of the profile's fall, which is nearly straight.
    wanted = np.sqrt(-np.log(k[name]))
    inside, depth, stride = estimate, 0, side * steps[name]
    others = [other for other in estimate if other != name]
    while 1e-4 < abs(stride) / steps[name] < 1e7:
        trial, height = maximize({**inside, name: inside[name] + stride}, others, 3e-3)
        found = np.sqrt(max(peak - height, 0))
        if abs(found - wanted) < 1e-4:
            return trial[name]
        if found > wanted:
            stride *= max(0.25, (wanted - depth) / (found - depth))
        else:
            inside, depth, stride = trial, found, stride * min(2, (wanted - found) / max(found - depth, 1e-12))
    return inside[name] if abs(stride) < steps[name] else side * np.inf`;

const ERRORS = `def standard_errors(h=0.01):
    shifted = lambda z: log_likelihood({name: estimate[name] + h * steps[name] * by for name, by in zip(estimate, z)})
    axes = np.eye(len(estimate))
    bends = [[shifted(a - b) + shifted(b - a) - shifted(a + b) - shifted(-a - b) for a in axes] for b in axes]
    return np.sqrt(np.diag(np.linalg.inv(bends))) * 2 * h * np.array(list(steps.values()))`;

const resultsOf = ({ isRegular }: Plan): string => `estimate, peak = maximize(start, list(start), 1e-5)
print(f"log-likelihood {peak:.10g}")
print("parameter estimate ${isRegular ? "std.error " : ""}lower upper")
for ${isRegular ? "name, error in zip(estimate, standard_errors())" : "name in estimate"}:
    print(name, estimate[name], ${isRegular ? "error, " : ""}interval_end(name, -1), interval_end(name, 1))`;

export function scipyScript(plan: Plan, summary: string[]): string {
  const body = joined(
    [
      ...modelOf(plan),
      plan.groups.some(({ kind }) => kind === "interval") && BETWEEN,
      likelihoodOf(plan),
      SEARCH,
      plan.isRegular && ERRORS,
      resultsOf(plan),
    ],
    "\n\n\n",
  );
  const modules = ["integrate", "optimize", "special", "stats"].filter((name) => body.includes(`${name}.`));
  // Python looks for an encoding in the first two lines, so they hold none of the user's text.
  const heading = asComments(["Reproduces this fit from Likelihood Lens with scipy.", "", ...summary]);
  const imports = `import numpy as np\nfrom scipy import ${modules.join(", ")}\n\nnp.seterr(all="ignore")`;
  return `${[heading, imports, dataOf(plan), settingsOf(plan)].join("\n\n")}\n\n\n${body}\n`;
}
