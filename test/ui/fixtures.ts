import { test as base } from "@playwright/test";
import { Workbench } from "../../scripts/editor/workbench";

export { expect } from "@playwright/test";

/** A worker's tests share one server and page, and start with no editor open. Give each test's files their own names. */
export const test = base.extend<{ editor: Workbench }, { workbench: Workbench }>({
  workbench: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const workbench = await Workbench.launch();
      await use(workbench);
      await workbench.close();
    },
    { scope: "worker", timeout: 600_000 },
  ],
  async editor({ workbench }, use, info) {
    await use(workbench);
    if (info.status === info.expectedStatus) await workbench.reset();
    else await workbench.page.screenshot({ path: info.outputPath("failure.png") });
  },
});
