import { type FrameLocator, type Locator, type Page, expect } from "@playwright/test";
import type { Chart, Point } from "chart.js";

/** The extension's panel, driven as a user drives it. */
export class Panel {
  readonly frame: FrameLocator;
  /** What was read. */
  readonly header: Locator;
  /** Everything below the header. */
  readonly body: Locator;
  readonly model: Locator;

  constructor(page: Page) {
    this.frame = page
      .frameLocator('iframe.webview.ready[src*="extensionId=likelihood-lens"]')
      .frameLocator("#active-frame");
    this.header = this.frame.getByRole("banner");
    this.body = this.frame.getByRole("main");
    this.model = this.field("Model");
  }

  button(name: string | RegExp): Locator {
    return this.frame.getByRole("button", { name, exact: true });
  }

  field(label: string): Locator {
    return this.frame.getByLabel(label, { exact: true });
  }

  /** Types in a box and presses Enter. */
  async enter(label: string, text: string): Promise<void> {
    await this.field(label).fill(text);
    await this.field(label).press("Enter");
  }

  async chooseModel(id: string): Promise<void> {
    await this.model.selectOption(id);
  }

  openTab(name: string): Promise<void> {
    return this.frame.getByRole("tab", { name, exact: true }).click();
  }

  /** The cells of a table's row, for `toHaveText([...])`. */
  cells(row: string, table: string = "Estimates"): Locator {
    const head = this.frame.getByRole("rowheader", { name: row, exact: true });
    return this.frame
      .getByRole("table", { name: table, exact: true })
      .getByRole("row")
      .filter({ has: head })
      .getByRole("cell");
  }

  /** A chart, by the start of its text alternative. */
  chart(description: string): Locator {
    return this.frame.locator(`canvas[aria-label^=${JSON.stringify(description)}]`);
  }

  /** The points of each series with this label, as Chart.js has them now. */
  drawn(description: string, label: string): Promise<Point[][]> {
    return this.chart(description).evaluate((canvas: HTMLCanvasElement, wanted) => {
      const { datasets } = (window as unknown as { Chart: typeof Chart }).Chart.getChart(canvas)!.data;
      return datasets.filter((series) => series.label === wanted).map((series) => series.data as Point[]);
    }, label);
  }

  /** Waits until there is an answer and every chart is drawn. */
  async settled(): Promise<void> {
    await expect(this.body).toHaveAttribute("aria-busy", "false");
    await expect(this.frame.locator('[aria-busy="true"]')).toHaveCount(0);
  }
}
