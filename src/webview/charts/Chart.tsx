import {
  type ChartDataset,
  Chart as ChartJs,
  Filler,
  LineElement,
  LinearScale,
  LogarithmicScale,
  type Point,
  PointElement,
  ScatterController,
} from "chart.js";
import annotationPlugin, { type AnnotationOptions } from "chartjs-plugin-annotation";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Paragraph, unbroken } from "../controls/Paragraph";
import type { View } from "../hooks";
import { type Axis, scaleOf } from "./axis";
import { SaveButton } from "./SaveButton";
import { type Theme, useTheme } from "./theme";

ChartJs.register(ScatterController, LineElement, PointElement, LinearScale, LogarithmicScale, Filler, annotationPlugin);
// Lets the editor tests read back what is drawn, through Chart.getChart.
Object.assign(window, { Chart: ChartJs });

export type Series = ChartDataset<"scatter", Point[]>;

export interface Plot {
  x: Axis;
  y: Axis;
  /** Lines without points unless they say otherwise. The first is drawn on top. */
  series: Series[];
  annotations?: AnnotationOptions[];
}

export const points = (x: ArrayLike<number>, y: ArrayLike<number>): Point[] =>
  Array.from(x, (value, index) => ({ x: value, y: y[index] }));

/** Hears of each x that the user clicks or drags over, and of the axis's range. */
type OnPick = (x: number, range: [number, number]) => void;

function Canvas({
  plot,
  theme,
  description,
  onPick,
}: {
  plot: Plot;
  theme: Theme;
  description: string;
  onPick?: OnPick;
}): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<ChartJs<"scatter", Point[]>>(undefined);

  // Every message from the host renders the page, and few of them change this chart.
  const drawing = JSON.stringify([plot, theme]);
  useLayoutEffect(() => {
    const data = { datasets: plot.series };
    const options = {
      animation: false as const,
      maintainAspectRatio: false,
      events: [],
      layout: { padding: { top: 6, right: 6 } },
      datasets: { scatter: { showLine: true, pointRadius: 0, borderWidth: 2, borderJoinStyle: "round" as const } },
      scales: { x: scaleOf(plot.x, theme), y: scaleOf(plot.y, theme) },
      plugins: { annotation: { annotations: plot.annotations ?? [] } },
    };
    if (chart.current) Object.assign(chart.current, { data, options }).update();
    else chart.current = new ChartJs<"scatter", Point[]>(canvas.current!, { type: "scatter", data, options });
  }, [drawing]);
  useLayoutEffect(() => () => chart.current?.destroy(), []);

  function pick(event: PointerEvent): void {
    if (!onPick || event.buttons !== 1) return;
    if (event.type === "pointerdown") canvas.current!.setPointerCapture(event.pointerId);
    const { x } = chart.current!.scales;
    onPick(x.getValueForPixel(Math.min(x.right, Math.max(x.left, event.offsetX)))!, [x.min, x.max]);
  }

  return (
    <canvas
      ref={canvas}
      class={onPick && "picks"}
      role="img"
      aria-label={description}
      onPointerDown={pick}
      onPointerMove={pick}
    />
  );
}

interface Props<Value> {
  /** The chart keeps its place while this is loading, and shows the problem if it fails. */
  view: View<Value>;
  plot(value: Value, theme: Theme): Plot;
  /** One line on how to read the chart. */
  caption: string;
  /** The text alternative: what the chart shows, with its numbers. */
  description: string;
  onPick?: OnPick;
  /** Controls, shown below the caption. */
  children?: ComponentChildren;
}

/** Every chart of the panel: themed, captioned, and of a fixed height so that nothing jumps. */
export function Chart<Value>({ view, plot, caption, description, onPick, children }: Props<Value>): VNode {
  const theme = useTheme();
  return (
    <figure aria-busy={view.busy}>
      <div class="canvas">
        {view.value !== undefined && (
          <Canvas plot={plot(view.value, theme)} theme={theme} description={description} onPick={onPick} />
        )}
        {view.value !== undefined && (
          <SaveButton name={description.split(/[.:,]\s/)[0]} background={theme.background} />
        )}
        {view.problem && <Paragraph class="muted">{view.problem.message}</Paragraph>}
        {view.busy && <progress aria-label="Drawing" value={view.fraction} />}
      </div>
      {children}
      <figcaption>{unbroken(caption)}</figcaption>
    </figure>
  );
}
