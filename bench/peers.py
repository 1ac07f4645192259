"""Times iminuit and scipy on the job in a JSON file, and prints their answers as JSON."""
import json
import sys
import time

import numpy as np
from iminuit import Minuit
from numpy import exp, log, log1p, pi
from scipy import special, stats

lgamma = special.gammaln


def extreme(z, shape):
    # The floor stands for "outside the support" with a value that Minuit can step back from.
    return log(np.maximum(1 + shape * z, 1e-9)) / shape


def gev(x, location, scale, shape):
    a = extreme((x - location) / scale, shape)
    return -(1 + shape) * a - exp(-a) - log(scale)


def weibull(y, shape, scale):
    z = shape * (y - log(scale))
    return z - exp(z) + log(shape)


def gumbel(x, location, scale):
    z = (location - x) / scale
    return z - exp(z) - log(scale)


def logistic(x, location, scale):
    z = -np.abs((x - location) / scale)
    return z - 2 * log1p(exp(z)) - log(scale)


def normal(x, mean, sd):
    return -0.5 * ((x - mean) / sd) ** 2 - log(sd)


def mixture(x, weight, mean1, sd1, mean2, sd2):
    return log(weight * exp(normal(x, mean1, sd1)) + (1 - weight) * exp(normal(x, mean2, sd2)))


def student(x, location, scale, df):
    constant = lgamma((df + 1) / 2) - lgamma(df / 2) - log(df * pi) / 2 - log(scale)
    return constant - (df + 1) / 2 * log1p(((x - location) / scale) ** 2 / df)


def both_logs(x):
    return log(x), log1p(-x)


def with_log(x):
    return x, log(x)


# For each model: what is worked out once from the data, and the log-density up to a constant.
LOG_DENSITIES = {
    "bernoulli": (None, lambda x, p: x * log(p) + (1 - x) * log1p(-p)),
    "binomial": (None, lambda x, p, trials: x * log(p) + (trials - x) * log1p(-p)),
    "poisson": (None, lambda x, rate: x * log(rate) - rate),
    "geometric": (None, lambda x, p: log(p) + x * log1p(-p)),
    "negative-binomial": (None, lambda x, size, mean: lgamma(x + size) - lgamma(size) - size * log1p(mean / size) - x * log1p(size / mean)),
    "zero-inflated-poisson": (None, lambda x, rate, zero: np.where(x == 0, log(zero + (1 - zero) * exp(-rate)), log1p(-zero) + x * log(rate) - rate)),
    "beta-binomial": (None, lambda x, alpha, beta, trials: special.betaln(x + alpha, trials - x + beta) - special.betaln(alpha, beta)),
    "exponential": (None, lambda x, rate: log(rate) - rate * x),
    "normal": (None, normal),
    "lognormal": (log, normal),
    "gamma": (with_log, lambda d, shape, rate: shape * d[1] - rate * d[0] + (shape * log(rate) - lgamma(shape))),
    "weibull": (log, weibull),
    "beta": (both_logs, lambda d, alpha, beta: alpha * d[0] + beta * d[1] - special.betaln(alpha, beta)),
    "gumbel": (None, gumbel),
    "logistic": (None, logistic),
    "log-logistic": (log, lambda y, shape, scale: logistic(y, log(scale), 1 / shape)),
    "rayleigh": (np.square, lambda s, scale: s * (-0.5 / scale**2) - 2 * log(scale)),
    "half-normal": (np.square, lambda s, scale: s * (-0.5 / scale**2) - log(scale)),
    "inverse-gaussian": (None, lambda x, mean, shape: log(shape) / 2 - shape / (2 * mean**2) * (x - mean) ** 2 / x),
    "student-t": (None, student),
    "gev": (None, gev),
    "generalized-pareto": (None, lambda x, scale, shape, threshold: -(1 + shape) * extreme(x / scale, shape) - log(scale)),
    "laplace": (None, lambda x, location, scale: -np.abs(x - location) / scale - log(scale)),
    "cauchy": (None, lambda x, location, scale: -log1p(((x - location) / scale) ** 2) - log(scale)),
    "uniform": (None, lambda x, low, high: np.full(1, -len(x) * log(high - low))),
    "pareto": (log, lambda y, low, shape: log(shape) + shape * (log(low) - y)),
    "von-mises": (None, lambda x, mean, concentration: concentration * (np.cos(x - mean) - 1) - log(special.i0e(concentration))),
    "normal-mixture": (None, mixture),
    "lognormal-mixture": (log, mixture),
}
# Where the support moves with the parameters, the data set their limits.
LIMITS = {
    "uniform": lambda x: [(None, x.min()), (x.max(), None)],
    "pareto": lambda x: [(None, x.min()), (None, None)],
}
LOG_SURVIVALS = {
    "weibull": lambda y, shape, scale: -exp(shape * (y - log(scale))),
    "lognormal": lambda y, meanlog, sdlog: special.log_ndtr((meanlog - y) / sdlog),
    "gamma": lambda d, shape, rate: log(special.gammaincc(shape, rate * d[0])),
}
DISTRIBUTION_FUNCTIONS = {
    "weibull": lambda y, shape, scale: -np.expm1(-exp(shape * (y - log(scale)))),
    "lognormal": lambda y, meanlog, sdlog: special.ndtr((y - meanlog) / sdlog),
    "gamma": lambda d, shape, rate: special.gammainc(shape, rate * d[0]),
}

# scipy's distribution, the arguments to hold, and how to read the first of our parameters from its answer.
SCIPY = {
    "exponential": (stats.expon, {"floc": 0}, lambda a: 1 / a[1]),
    "normal": (stats.norm, {}, lambda a: a[0]),
    "lognormal": (stats.lognorm, {"floc": 0}, lambda a: log(a[2])),
    "gamma": (stats.gamma, {"floc": 0}, lambda a: a[0]),
    "weibull": (stats.weibull_min, {"floc": 0}, lambda a: a[0]),
    "gumbel": (stats.gumbel_r, {}, lambda a: a[0]),
    "logistic": (stats.logistic, {}, lambda a: a[0]),
    "log-logistic": (stats.fisk, {"floc": 0}, lambda a: a[0]),
    "rayleigh": (stats.rayleigh, {"floc": 0}, lambda a: a[1]),
    "half-normal": (stats.halfnorm, {"floc": 0}, lambda a: a[1]),
    "inverse-gaussian": (stats.invgauss, {"floc": 0}, lambda a: a[0] * a[2]),
    "student-t": (stats.t, {}, lambda a: a[1]),
    "gev": (stats.genextreme, {}, lambda a: a[1]),
    "generalized-pareto": (stats.genpareto, {"floc": 0}, lambda a: a[2]),
    "laplace": (stats.laplace, {}, lambda a: a[0]),
    "cauchy": (stats.cauchy, {}, lambda a: a[0]),
    "uniform": (stats.uniform, {}, lambda a: a[0]),
    "pareto": (stats.pareto, {"floc": 0}, lambda a: a[2]),
}


def minuit(negative_log_likelihood, start, steps, wanted, limits=None):
    """MIGRAD, HESSE and MINOS. It is started at the true values, with the true errors as step sizes."""
    # Minuit judges its precision by the size of the function, so MINOS misses on large samples unless that is near 0.
    baseline = negative_log_likelihood(*start)
    fit = Minuit(lambda *theta: negative_log_likelihood(*theta) - baseline, *start)
    fit.errordef = Minuit.LIKELIHOOD
    fit.errors = steps
    if limits:
        fit.limits = limits
    fit.migrad().hesse().minos(*wanted, cl=0.95)
    ends = [fit.merrors[f"x{i}"] for i in wanted]
    return [[fit.values[i], fit.values[i] + end.lower, fit.values[i] + end.upper] for i, end in zip(wanted, ends)]


def of_values(job, x, weights, event):
    prepare, log_density = LOG_DENSITIES[job["model"]]
    known = list(job["fix"].values())
    if job["isCount"]:
        x, weights = np.unique(x, return_counts=True)
    if event is not None:
        x, censored = x[event], prepare(x[~event])
    data = prepare(x) if prepare else x

    def negative_log_likelihood(*theta):
        terms = log_density(data, *theta, *known)
        total = terms.sum() if weights is None else terms @ weights
        return -total if event is None else -total - LOG_SURVIVALS[job["model"]](censored, *theta).sum()

    return negative_log_likelihood


def of_intervals(job, lower, upper, weights):
    prepare, cdf = LOG_DENSITIES[job["model"]][0], DISTRIBUTION_FUNCTIONS[job["model"]]
    lower, upper = prepare(np.maximum(lower, 0)), prepare(upper)
    return lambda *theta: -log(cdf(upper, *theta) - cdf(lower, *theta)) @ weights


def objective(job, x, weights, event, upper):
    """Equal intervals are tallied first."""
    if job.get("variant") == "rounded":
        x, weights = np.unique(x, return_counts=True)
        return of_intervals(job, x - job["resolution"] / 2, x + job["resolution"] / 2, weights)
    if job.get("variant") == "left-censored":
        below = x < upper
        seen, unseen = of_values(job, x[~below], None, None), of_intervals(job, np.zeros(1), upper[below][:1], [below.sum()])
        return lambda *theta: seen(*theta) + unseen(*theta)
    return of_values(job, x, weights, event) if upper is None else of_intervals(job, x, upper, np.ones(len(x)))


def with_iminuit(job, *columns):
    negative_log_likelihood = objective(job, *columns)
    start, steps = job["start"], job["steps"]
    limits = LIMITS[job["model"]](columns[0]) if job["model"] in LIMITS else None
    answers = minuit(negative_log_likelihood, start, steps, range(len(start)), limits)
    if job.get("quantile"):
        # A Weibull quantile takes the scale's place.
        c = -log1p(-job["quantile"])
        shape, scale = (answer[0] for answer in answers)
        by_quantile = lambda shape, q: negative_log_likelihood(shape, q / c ** (1 / shape))
        answers += minuit(by_quantile, [shape, scale * c ** (1 / shape)], steps, [1])
    return answers


def with_scipy(job, x, *_):
    distribution, held, first = SCIPY[job["model"]]
    return [[first(distribution.fit(x, **held))]]


def fastest(run, seconds):
    best, deadline = np.inf, time.perf_counter() + seconds
    while True:
        start = time.perf_counter()
        answers = run()
        best = min(best, time.perf_counter() - start)
        if time.perf_counter() > deadline:
            return {"milliseconds": 1000 * best, "answers": answers}


def time_job(job):
    x, weights, event, upper = (np.fromfile(job[name]) if job.get(name) else None for name in ("values", "weights", "event", "upper"))
    event = None if event is None else event == 1
    results = {}
    for peer in job["peers"]:
        run = {"iminuit": with_iminuit, "scipy": with_scipy}.get(peer)
        if run:
            try:
                results[peer] = fastest(lambda: run(job, x, weights, event, upper), job["seconds"])
            except RuntimeError as error:
                print(f"{peer}, {job['model']}: {error}", file=sys.stderr)
    return results


def rank_file(path, models):
    import pandas
    x = pandas.read_csv(path)["value"].to_numpy()
    fits = {model: SCIPY[model][0].fit(x, **SCIPY[model][1]) for model in models}
    bic = lambda model: 2 * SCIPY[model][0].nnlf(fits[model], x) + (len(fits[model]) - len(SCIPY[model][1])) * log(len(x))
    return sorted(models, key=bic)


np.seterr(all="ignore")
if sys.argv[1] == "rank":
    print(json.dumps(rank_file(sys.argv[2], [model for model in sys.argv[3:] if model in SCIPY])))
else:
    print(json.dumps(time_job(json.load(open(sys.argv[1])))))
