import type { Histogram } from "../engine";

const [WIDTH, HEIGHT] = [260, 48];

/** An image cannot take the theme's colours, so these are legible on both dark and light. */
const BARS = 'fill="#888" fill-opacity=".45"';
const FIT = 'stroke="#3794ff" stroke-linecap="round" stroke-linejoin="round" fill="none"';

/** The top of the vertical axis. A density that soars at an edge is cut off, or it would flatten the bars. */
export function histogramTop({ heights, curve }: Histogram): number {
  const tallest = Math.max(...heights);
  return 1.05 * Math.min(Math.max(tallest, ...curve.y), 2 * tallest);
}

/** The ends of the horizontal axis, which takes in both the bars and the curve. */
export const histogramRange = ({ edges, curve }: Histogram): [number, number] => [
  Math.min(edges[0], ...curve.x),
  Math.max(edges[edges.length - 1], ...curve.x),
];

/** A small SVG of the data under the fitted model: a curve for measurements, dots for counts. */
export function histogramPicture(histogram: Histogram & { discrete: boolean }): string {
  const { scale, edges, heights, curve, discrete } = histogram;
  const position = (x: number): number => (scale === "log" ? Math.log(x) : x);
  const [left, right] = histogramRange(histogram).map(position);
  const top = histogramTop(histogram);
  const across = (x: number): number => (WIDTH * (position(x) - left)) / (right - left);
  const down = (y: number): string => ((HEIGHT - 2) * (1 - Math.min(y / top, 2))).toFixed(1);

  const bars = Array.from(heights, (height, bar) => {
    const [from, to] = [across(edges[bar]) + 0.5, across(edges[bar + 1]) - 0.5];
    return `M${from.toFixed(1)} ${HEIGHT - 2}V${down(height)}H${to.toFixed(1)}V${HEIGHT - 2}z`;
  });
  const points = Array.from(curve.x, (x, index) => `${across(x).toFixed(1)} ${down(curve.y[index])}`);
  const fit = discrete ? points.map((point) => `M${point}h0`).join("") : `M${points.join("L")}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">`,
    `<path ${BARS} d="${bars.join("")}"/>`,
    `<path ${FIT} stroke-width="${discrete ? 4 : 1.8}" d="${fit}"/>`,
    "</svg>",
  ].join("");
}
