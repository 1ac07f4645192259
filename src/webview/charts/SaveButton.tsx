import { Chart } from "chart.js";
import type { VNode } from "preact";
import { send } from "../host";

/** Pixels to each one on screen, which is sharp enough for print. */
const RESOLUTION = 3;

/** The chart on the editor's background, since its own is clear and its text may be white. */
function pictureOf(chart: Chart, background: string): string {
  const redrawAt = (devicePixelRatio: number | undefined): void => {
    chart.options.devicePixelRatio = devicePixelRatio;
    chart.resize();
  };
  redrawAt(RESOLUTION);
  const { width, height } = chart.canvas;
  const picture = Object.assign(document.createElement("canvas"), { width, height });
  const context = picture.getContext("2d")!;
  context.fillStyle = background;
  context.fillRect(0, 0, width, height);
  context.drawImage(chart.canvas, 0, 0);
  redrawAt(undefined);
  return picture.toDataURL("image/png").split(",")[1];
}

/** Saves the chart beside it as a PNG file. `name` is the start of the file's name. */
export function SaveButton({ name, background }: { name: string; background: string }): VNode {
  function save(button: HTMLElement): void {
    const chart = Chart.getChart(button.parentElement!.querySelector("canvas")!)!;
    send({ type: "saveChart", name, png: pictureOf(chart, background) });
  }
  return (
    <button class="secondary save" onClick={(event) => save(event.currentTarget)}>
      Save PNG
    </button>
  );
}
