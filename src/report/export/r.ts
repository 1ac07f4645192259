// A script in base R that reproduces a fit.
import type { Group, Plan, Unknown } from "./plan";
import { asComments, joined, listed } from "./script-text";
import { numberIn } from "./translate";

const define = (name: string, args: string, body: (string | false)[]): string =>
  `${name} <- function(${args}) {\n  ${joined(body, "\n  ")}\n}`;

const TERMS: Record<Group["kind"], string> = {
  exact: "at(log_density, exact, theta)",
  left: "log(at(cdf, at_most, theta))",
  right: "log(at(survival, above, theta))",
  interval: "log(between(lower, upper, theta))",
};

const vector = (entries: [string, number][]): string =>
  `c(${entries.map(([name, value]) => `${name} = ${numberIn("r", value)}`).join(", ")})`;

function dataOf({ groups }: Plan): string {
  return groups
    .flatMap(({ kind, bounds, weights }): Group["bounds"] =>
      weights ? [...bounds, [`${kind}_weights`, weights]] : bounds,
    )
    .map(([name, values]) => `${name} <- c(${listed(values, "  ")})`)
    .join("\n");
}

function tailsOf({ tails, names, isCounts, spread }: Plan): string[] {
  const args = ["x", ...names].join(", ");
  const tail = (name: string, body: string): string => define(name, args, [body]);
  if (tails) return [tail("cdf", tails[0]), tail("survival", tails[1])];
  const theta = `c(${names.map((name) => `${name} = ${name}`).join(", ")})`;
  const mass = isCounts
    ? "if (end < ends[1]) 0 else sum(exp(at(log_density, ends[1]:min(end, ends[2]), theta)))"
    : `abs(integrate(function(t) ${spread} * pmax(exp(at(log_density, end + ${spread} * t * (2 * side - 3), theta)), 0, na.rm = TRUE),
      0, abs(ends[side] - end) / ${spread}, rel.tol = 1e-10, abs.tol = 0, stop.on.error = FALSE)$value)`;
  return [
    define("mass", `x, ${isCounts ? "" : "side, "}theta`, [
      "ends <- do.call(support, as.list(theta))",
      `sapply(${isCounts ? "x" : "pmin(pmax(x, ends[1]), ends[2])"}, function(end) {\n    ${mass}\n  })`,
    ]),
    tail("cdf", `mass(x, ${isCounts ? "" : "1, "}${theta})`),
    tail("survival", isCounts ? `1 - mass(x, ${theta})` : `mass(x, 2, ${theta})`),
  ];
}

function modelOf(plan: Plan): string[] {
  const { names, definitions, logDensity, support, orders, groups, isCutOff, tails } = plan;
  const args = names.join(", ");
  const lines = definitions.map(([name, value]) => `${name} <- ${value}`);
  const withoutX = lines.filter((_, i) => !definitions[i][2]);
  const isCensored = groups.some(({ kind }) => kind !== "exact");
  const density = isCutOff ? `ifelse(${support[0]} <= x & x <= ${support[1]}, ${logDensity}, -Inf)` : logDensity;
  return [
    define("log_density", `x, ${args}`, [...lines, density]),
    ...(orders.length
      ? [define("allowed", args, [...withoutX, orders.map((pair) => pair.join(" <= ")).join(" && ")])]
      : []),
    ...(isCensored && !tails ? [define("support", args, [...withoutX, `c(${support.join(", ")})`])] : []),
    ...(isCensored ? tailsOf(plan) : []),
  ];
}

const AT = "at <- function(f, x, theta) rep_len(do.call(f, c(list(x), as.list(theta))), length(x))";

const BETWEEN = define("between", "lower, upper, theta", [
  "below <- at(cdf, lower, theta)",
  "ifelse(below < 0.5, at(cdf, upper, theta) - below, at(survival, lower, theta) - at(survival, upper, theta))",
]);

function likelihoodOf({ groups, held, orders }: Plan): string {
  const terms = groups.map(({ kind, weights }) => `sum(${weights ? `${kind}_weights * ` : ""}${TERMS[kind]})`);
  return define("log_likelihood", "theta", [
    "if (any(theta < least | theta > most)) return(-Inf)",
    held.length > 0 && "theta <- c(theta, held)",
    orders.length > 0 && "if (!isTRUE(do.call(allowed, as.list(theta)))) return(-Inf)",
    `total <- suppressWarnings(${terms.join(" + ")})`,
    "if (is.finite(total)) total else -Inf",
  ]);
}

function settingsOf({ free, held }: Plan): string {
  const each = (value: (unknown: Unknown) => number): string =>
    vector(free.map((unknown) => [unknown.name, value(unknown)]));
  return joined(
    [
      held.length > 0 && `held <- ${vector(held)}`,
      `least <- ${each(({ range }) => range[0])}`,
      `most <- ${each(({ range }) => range[1])}`,
      "# The search starts from the estimate above, in steps of about its uncertainty.",
      `start <- ${each(({ start }) => start)}`,
      `steps <- ${each(({ scale }) => scale)}`,
      "# An interval holds the values whose likelihood is at least k times the highest.",
      `k <- ${each(({ k }) => k)}`,
    ],
    "\n",
  );
}

const SEARCH = `moved <- function(theta, free, z) replace(theta, free, theta[free] + steps[free] * z)

maximize <- function(theta, free, tolerance) {
  if (length(free) == 0 || log_likelihood(theta) == -Inf) return(theta)
  # Nelder-Mead can stop short, so it is run again from where it stopped, with shorter steps.
  for (size in c(1, -0.1)) {
    height <- log_likelihood(theta)
    fall <- function(z) 1 + height - log_likelihood(moved(theta, free, size * z))
    best <- optim(0 * steps[free], fall, control = list(reltol = tolerance, maxit = 2000, warn.1d.NelderMead = FALSE))
    theta <- moved(theta, free, size * best$par)
  }
  theta
}

interval_end <- function(name, side) {
  # Secant steps on the square root of the profile's fall, which is nearly straight.
  wanted <- sqrt(-log(k[[name]]))
  inside <- estimate
  depth <- 0
  stride <- 1
  while (stride > 1e-4 && stride < 1e7) {
    trial <- maximize(moved(inside, name, side * stride), setdiff(names(estimate), name), 1e-7)
    found <- sqrt(max(peak - log_likelihood(trial), 0))
    if (abs(found - wanted) < 1e-4) return(trial[[name]])
    if (found > wanted) {
      stride <- stride * max(0.25, (wanted - depth) / (found - depth))
    } else {
      stride <- stride * min(2, (wanted - found) / max(found - depth, 1e-12))
      inside <- trial
      depth <- found
    }
  }
  if (stride < 1) inside[[name]] else side * Inf
}`;

function resultsOf({ isRegular }: Plan): string {
  return joined(
    [
      "estimate <- maximize(start, names(start), 1e-11)",
      "peak <- log_likelihood(estimate)",
      String.raw`cat("log-likelihood", format(peak, digits = 10), "\n")`,
      isRegular &&
        "information <- optimHess(0 * steps, function(z) -log_likelihood(estimate + steps * z), control = list(ndeps = 0 * steps + 0.01))",
      `print(data.frame(\n  estimate,${isRegular ? "\n  std.error = sqrt(diag(solve(information))) * steps," : ""}`,
      "  lower = sapply(names(estimate), interval_end, -1),\n  upper = sapply(names(estimate), interval_end, 1)",
      "), digits = 15, width = 200)",
    ],
    "\n",
  );
}

export function rScript(plan: Plan, summary: string[]): string {
  const parts = [
    asComments(["Reproduces this fit from Likelihood Lens in base R.", "", ...summary]),
    dataOf(plan),
    settingsOf(plan),
    ...modelOf(plan),
    AT,
    plan.groups.some(({ kind }) => kind === "interval") && BETWEEN,
    likelihoodOf(plan),
    SEARCH,
    resultsOf(plan),
  ];
  return `${joined(parts, "\n\n")}\n`;
}
