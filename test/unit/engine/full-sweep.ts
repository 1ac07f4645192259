// `npm run sweep [count] [first seed]`: the whole sweep, of which the unit tests run a slice.
import { outcomeOf, sweepCase } from "./sweep";

const [count = 100_000, first = 0] = process.argv.slice(2).map(Number);
const totals = { fitted: 0, refused: 0, faulty: 0 };
let slowest = { milliseconds: 0 };
for (let seed = first; seed < first + count; seed++) {
  const each = sweepCase(seed);
  const start = performance.now();
  const outcome = outcomeOf(each);
  const milliseconds = Math.round(performance.now() - start);
  if (milliseconds > slowest.milliseconds) slowest = { milliseconds, seed, model: each.options.model };
  totals[outcome in totals ? outcome : "faulty"]++;
  if (!(outcome in totals)) console.log(`seed ${seed}, ${each.options.model}: ${outcome}`);
}
console.log(totals, "slowest:", slowest);
process.exitCode = totals.faulty ? 1 : 0;
