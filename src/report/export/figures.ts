// The report's charts, as SVG that needs no script.
import { tickStep, ticks } from "d3-array";
import { histogram, profileCurve } from "../../engine";
import { unlessRefused } from "../../refusal";
import { formatEstimate, formatExact, formatK, formatToPlace } from "../number";
import { histogramRange, histogramTop } from "../picture";
import { estimatesOf } from "../text";
import { type Markup, markup } from "./markup";
import type { Takeaway } from "./takeaway";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [400, 230, 62, 378, 10, 186];

/** A profile is drawn down to this share of k. */
const DEPTH = 0.05;

interface Axis {
  title: string;
  range: [number, number];
  isLog?: boolean;
}

type Place = (x: number, y: number) => string;

function marksOf({ range: [low, high], isLog }: Axis): [number, string][] {
  const powers = isLog ? ticks(Math.log10(low), Math.log10(high), 4).filter(Number.isInteger) : [];
  if (powers.length > 1) return powers.map((power) => [10 ** power, formatExact(Number(`1e${power}`))]);
  const place = Math.floor(Math.log10(tickStep(low, high, 3)) + 1e-9);
  return ticks(low, high, 3).map((value) => [value, formatToPlace(value, place)]);
}

function scaleOf({ range, isLog }: Axis, from: number, to: number): (value: number) => string {
  const position = isLog ? Math.log : (value: number) => value;
  const [low, high] = range.map(position);
  return (value) => (from + (to - from) * Math.min(1, (position(value) - low) / (high - low))).toFixed(1);
}

function figure(x: Axis, y: Axis, caption: string, draw: (at: Place) => Markup): Markup {
  const [across, up] = [scaleOf(x, LEFT, RIGHT), scaleOf(y, BOTTOM, TOP)];
  return markup`<figure><svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${caption}">
${marksOf(x).map(([value, text]) => markup`<path class="grid" d="M${across(value)} ${TOP}V${BOTTOM}"/><text x="${across(value)}" y="${BOTTOM + 16}">${text}</text>`)}
${marksOf(y).map(([value, text]) => markup`<path class="grid" d="M${LEFT} ${up(value)}H${RIGHT}"/><text class="end" x="${LEFT - 5}" y="${up(value)}" dy="4">${text}</text>`)}
<text x="${(LEFT + RIGHT) / 2}" y="${HEIGHT - 8}">${x.title}</text>
<text transform="translate(10 ${(TOP + BOTTOM) / 2}) rotate(-90)">${y.title}</text>
${draw((a, b) => `${across(a)} ${up(b)}`)}
</svg><figcaption>${caption}</figcaption></figure>`;
}

const titled = (name: string, unit?: string): string => (unit ? `${name} (${unit})` : name);

/** Absent if no event was observed. */
export function histogramFigure({ fitted, name = "value", unit }: Takeaway): Markup | undefined {
  const found = unlessRefused(() => histogram(fitted));
  if (!found) return undefined;
  const { edges, heights, curve } = found;
  const [isLog, { isDiscrete }] = [found.scale === "log", fitted.family];
  return figure(
    { title: titled(name, unit), range: histogramRange(found), isLog },
    { title: isDiscrete ? "probability" : isLog ? "density per decade" : "density", range: [0, histogramTop(found)] },
    `The bars are the data, and the ${isDiscrete ? "dots are" : "curve is"} the fitted model.`,
    (at) => {
      const bars = Array.from(
        heights,
        (height, i) =>
          `M${at(edges[i], 0)} ${at(edges[i], height)} ${at(edges[i + 1], height)} ${at(edges[i + 1], 0)}z`,
      );
      const points = Array.from(curve.x, (x, i) => at(x, curve.y[i]));
      const path = isDiscrete ? points.map((point) => `M${point}h0`).join("") : `M${points.join(" ")}`;
      return markup`<path class="bars" d="${bars.join("")}"/><path class="fit${isDiscrete ? " dots" : ""}" d="${path}"/>`;
    },
  );
}

/** One for each estimate that has a curve to draw. */
export function profileFigures({ fitted, fit, labels }: Takeaway): Markup[] {
  return estimatesOf(fit).flatMap(([name, estimate]) => {
    const { k, region } = estimate;
    const curve = unlessRefused(() => profileCurve(fitted, name, DEPTH * k));
    if (!curve) return [];
    const { x, logRelative } = curve;
    const [low, high] = [x[0], x[x.length - 1]];
    if (!(low < high)) return [];
    const unit = labels.units?.[name];
    return figure(
      { title: titled(name, unit), range: [low, high], isLog: low > 0 && high > 30 * low },
      { title: "relative likelihood", range: [0, 1] },
      `The likelihood of ${name} is at least k = ${formatK(k)} times its highest from ${formatEstimate(estimate, { unit }).region}.`,
      (at) => {
        const pieces = region.map(([from, to]) => `M${at(Math.max(from, low), k)} ${at(Math.min(to, high), k)}`);
        const points = Array.from(x, (value, i) => at(value, Math.exp(logRelative[i])));
        return markup`<path class="fit" d="M${points.join(" ")}"/><path class="region" d="${pieces.join("")}"/>`;
      },
    );
  });
}
