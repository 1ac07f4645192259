import type { ScaleOptions } from "chart.js";
import { formatExact, formatToPlace } from "../../report/number";
import type { Theme } from "./theme";

export interface Axis {
  title: string;
  unit?: string;
  min?: number;
  max?: number;
  log?: boolean;
  /** Ticks at whole numbers only. */
  whole?: boolean;
}

/** Beyond this ratio of its ends, a linear axis squeezes the interesting part into a corner. */
const LOG_RATIO = 60;

/** The range of ascending values, on a log scale if they span decades. */
export function spanning(values: ArrayLike<number>): Pick<Axis, "min" | "max" | "log"> {
  const [min, max] = [values[0], values[values.length - 1]];
  return { min, max, log: min > 0 && max / min > LOG_RATIO };
}

/** 1, 2 and 5 times the powers of ten, or fewer where those are many. */
function logTicks(min: number, max: number): { value: number }[] {
  const [first, last] = [Math.floor(Math.log10(min)), Math.ceil(Math.log10(max))];
  const multiples = last - first > 3 ? [1] : [1, 2, 5];
  return Array.from({ length: last - first + 1 }, (_, index) => first + index)
    .flatMap((power) => multiples.map((multiple) => ({ value: Number(`${multiple}e${power}`) })))
    .filter(({ value }) => value >= min && value <= max);
}

function linearLabel(value: number, ticks: { value: number }[]): string {
  if (ticks.length < 2) return formatExact(value);
  const place = Math.floor(Math.log10(ticks[1].value - ticks[0].value) + 0.01);
  // One notation for the whole axis.
  const isTiny = ticks.some((tick) => tick.value !== 0 && Math.abs(tick.value) < 0.001);
  return formatToPlace(value, place, (isTiny || place < -5) && Math.abs(ticks.at(-1)!.value) < 0.01);
}

export function scaleOf(axis: Axis, theme: Theme): ScaleOptions<"linear" | "logarithmic"> {
  const { title, unit, min, max, log, whole } = axis;
  const font = { family: theme.font, size: 11 };
  const notes = [unit, log && "log scale"].filter(Boolean).join(", ");
  const options: Omit<ScaleOptions<"linear">, "type"> = {
    min,
    max,
    title: { display: true, text: notes ? `${title} (${notes})` : title, color: theme.text, font, padding: 2 },
    grid: { color: theme.grid, tickLength: 4 },
    border: { color: theme.muted },
    afterBuildTicks(scale) {
      if (log) scale.ticks = logTicks(scale.min, scale.max);
    },
    ticks: {
      color: theme.muted,
      font,
      padding: 3,
      maxRotation: 0,
      maxTicksLimit: 7,
      autoSkipPadding: 14,
      includeBounds: false,
      precision: whole ? 0 : undefined,
      callback: (value, _index, ticks) => (log ? formatExact(Number(value)) : linearLabel(Number(value), ticks)),
    },
  };
  return log ? { ...options, type: "logarithmic" } : { ...options, type: "linear" };
}
