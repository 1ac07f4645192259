# Times fitdistrplus and bbmle on one sample. Arguments: model, file of doubles, seconds, true values, their errors.
# Prints a line for each: its name, milliseconds, then each parameter's estimate and, from bbmle, its interval.
suppressMessages({ library(fitdistrplus); library(bbmle) })
arguments <- commandArgs(TRUE)
x <- readBin(arguments[2], "double", file.size(arguments[2]) / 8)
numbers <- as.numeric(arguments[-(1:2)])
count <- (length(numbers) - 1) / 2
start <- as.list(setNames(numbers[1 + 1:count], c("a", "b", "c")[1:count]))
steps <- setNames(numbers[1 + count + 1:count], names(start))

log_density <- switch(arguments[1],
  weibull = function(x, a, b, c) dweibull(x, a, b, log = TRUE),
  gumbel = function(x, a, b, c) { z <- (a - x) / b; z - exp(z) - log(b) },
  logistic = function(x, a, b, c) dlogis(x, a, b, log = TRUE),
  "student-t" = function(x, a, b, c) dt((x - a) / b, c, log = TRUE) - log(b),
  gev = function(x, a, b, c) { r <- log(pmax(1 + c * (x - a) / b, 1e-9)) / c; -(1 + c) * r - exp(-r) - log(b) }
)
if (count == 2) {
  dmodel <- function(x, a, b, log = FALSE) if (log) log_density(x, a, b) else exp(log_density(x, a, b))
  negative <- function(a, b) -sum(log_density(x, a, b))
} else {
  dmodel <- function(x, a, b, c, log = FALSE) if (log) log_density(x, a, b, c) else exp(log_density(x, a, b, c))
  negative <- function(a, b, c) -sum(log_density(x, a, b, c))
}

fastest <- function(name, run) {
  best <- Inf
  deadline <- Sys.time() + numbers[1]
  repeat {
    before <- Sys.time()
    answers <- suppressWarnings(suppressMessages(run()))
    best <- min(best, as.numeric(Sys.time() - before, units = "secs"))
    if (Sys.time() > deadline) break
  }
  cat(name, 1000 * best, format(answers, digits = 15), "\n")
}

control <- list(parscale = steps, reltol = 1e-13)
fastest("fitdistrplus", function() fitdist(x, "model", start = start, optim.method = "BFGS", control = control)$estimate)
fastest("bbmle", function() {
  fit <- mle2(negative, start, control = control)
  t(cbind(coef(fit), confint(fit, quietly = TRUE)))
})
