// The stopwatch inside the panel's page. Times are on the clock that it shares with the extension host.
import type { Frame, Locator } from "@playwright/test";
import type { Chart } from "chart.js";
import type { Panel } from "../../scripts/editor/panel";

interface Marks {
  /** When the first script that drew a chart had ended. */
  drawn?: number;
  /** The last change to a chart or to the document. */
  changed?: number;
}
type Watched = Window & { marks: Marks; Chart: typeof Chart };

/** A page that is not busy, and has not changed for this long, has finished. */
const QUIET_MS = 80;

/** Returns the page's frame. A locator would search the workbench on the very thread that is being timed. */
export async function watchPage(panel: Panel): Promise<Frame> {
  const frame = (await (await panel.body.elementHandle())!.ownerFrame())!;
  await frame.evaluate(() => {
    const page = window as unknown as Watched;
    page.marks = {};
    new MutationObserver(() => (page.marks.changed = performance.timeOrigin + performance.now())).observe(
      document.body,
      { subtree: true, childList: true, attributes: true, characterData: true },
    );
    page.Chart.register({
      id: "stopwatch",
      afterDraw() {
        queueMicrotask(() => {
          page.marks.changed = performance.timeOrigin + performance.now();
          page.marks.drawn ??= page.marks.changed;
        });
      },
    });
  });
  return frame;
}

/** How long after the time that `act` returns the page first drew a chart, and had finished. */
export async function timePage(frame: Frame, act: () => Promise<number>): Promise<{ drawn: number; done: number }> {
  await frame.evaluate(() => void ((window as unknown as Watched).marks = {}));
  const start = await act();
  const { drawn = NaN, changed = NaN } = await frame.evaluate(async (quiet) => {
    const { marks } = window as unknown as Watched;
    for (const deadline = performance.now() + 60_000; performance.now() < deadline;) {
      await new Promise((resolve) => setTimeout(resolve, quiet / 4));
      const isQuiet = performance.timeOrigin + performance.now() - marks.changed! > quiet;
      if (isQuiet && !document.querySelector('[aria-busy="true"]')) return marks;
    }
    throw new Error("The page did not finish.");
  }, QUIET_MS);
  return { drawn: drawn - start, done: changed - start };
}

/** Clicks from inside the page, so that the time has nothing of the browser's remote control in it. */
export const click = (button: Locator): Promise<number> =>
  button.evaluate((element: HTMLElement) => {
    const start = performance.timeOrigin + performance.now();
    element.click();
    return start;
  });

export const stepUp = (slider: Locator): Promise<number> =>
  slider.evaluate((input: HTMLInputElement) => {
    const start = performance.timeOrigin + performance.now();
    input.stepUp();
    input.dispatchEvent(new Event("input", { bubbles: true }));
    return start;
  });
