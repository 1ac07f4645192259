// A formula that does not integrate or sum to 1 would give wrong estimates, so it is refused.
import { Refusal } from "../../refusal";
import { seededRandom } from "../math/random";
import { written } from "../words";
import type { Density } from "./density";
import { Law } from "./law";
import { covering } from "./ranges";
import type { Probe } from "./symmetry";

/** Leaves room for a constant typed to five digits. */
const TOLERANCE = 1e-4;
const PROBES = 6;
const MOST_TRIES = 200;

const short = (value: number, digits: number): string => written(Number(value.toPrecision(digits)));

/** `values` are the parameters as the user knows them. */
export function checkTotal({ specification }: Density, { logTotal }: Law, values: number[]): void {
  if (Math.abs(logTotal) <= TOLERANCE) return;
  const { isCounts, parameters } = specification;
  const place = parameters.map(({ name }, i) => `${name} = ${short(values[i], 6)}`).join(", ");
  const advice =
    logTotal === Infinity
      ? "Check that the formula is the log of the density, and that the range of x is stated."
      : `Include every constant, above all those that hold a parameter, and check the range of x${isCounts ? "" : ' (for counts, "x = 0, 1, 2, ...")'}.`;
  throw new Refusal(
    `The ${isCounts ? "probabilities sum" : "density integrates"} to ${short(Math.exp(logTotal), 5)}, not 1, at ${place}, ` +
      `so the estimates would be wrong. ${advice}`,
    { field: "formula" },
  );
}

/** Checks the total at members spread over the parameters' ranges, since a missing factor may be 1 at any single one. */
export function checkedProbes(density: Density): Probe[] {
  const random = seededRandom(1);
  const probes: Probe[] = [];
  for (let tries = 0; tries < MOST_TRIES && probes.length < PROBES; tries++) {
    // Round values make the message easy to check by hand. The first are positive, as most parameters are.
    const u = density.coordinates.map((coordinate) => {
      const t = tries < 2 ? 0.3 + random() : (2 * random() - 1) * (1.2 + tries / 40);
      const rounded = coordinate.cover.fromValue(Number(coordinate.cover.toValue(t).toPrecision(2)));
      return covering(coordinate, Math.abs(rounded - t) < 0.2 ? rounded : t);
    });
    const support = density.supportAt(u);
    const law = support && new Law(density, u, support);
    // A formula with no value at all, as log(r) has none for r < 0, implies a range of its own.
    if (!law || law.logTotal === -Infinity) continue;
    checkTotal(
      density,
      law,
      density.coordinates.map(({ stretch }, i) => stretch.toValue(u[i])),
    );
    probes.push({ u, x: [0.1, 0.45, 0.8].map((p) => law.quantile(p)) });
  }
  if (probes.length) return probes;
  throw new Refusal(
    "The formula has no value at any of the parameter values tried. Check their ranges and that of x.",
    {
      field: "formula",
    },
  );
}
