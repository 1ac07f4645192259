import { expect, test } from "@playwright/test";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { IN_WEB_HOST } from "../../scripts/editor/server";
import { Workbench } from "../../scripts/editor/workbench";

// In the web host the extension, its worker and its page all run in the browser, which sees their every request.
test.describe("the package in the web host, in an untrusted workspace", () => {
  test.describe.configure({ mode: "serial" });
  const FILE = "[a](b)'q'&amp;`c`.csv";
  const COLUMN = "<img src=x> [a](command:workbench.action.quit) **b** `c` $(bug) www.example.com";
  const requests = [];
  let editor;

  test.beforeAll(async () => {
    test.setTimeout(600_000);
    editor = await Workbench.launch({ untrusted: true, settings: IN_WEB_HOST });
    editor.page.context().on("request", (request) => requests.push(new URL(request.url())));
  });
  test.afterAll(() => editor.close());

  test("fits, and markup in the names of a file and a column stays text", async () => {
    const { page, panel } = editor;
    await expect(page.locator(".statusbar")).toContainText("Restricted Mode");
    await editor.open("names.csv", `${COLUMN},other\n1020,1\n980,5\n1100,2\n950,7\n1050,3\n`);
    const hover = await editor.hover("img src");
    await expect(hover.locator("a")).toHaveText(["Open panel", "Change model", "Copy"]);
    await expect(hover.locator('img:not([src^="data:"]), code, .codicon-bug')).toHaveCount(0);
    await hover.getByText("Open panel").click();
    await expect(panel.header).toContainText(COLUMN);
    await panel.chooseModel("normal");
    await expect(panel.cells("sd").first()).toHaveText("52.5");
    await expect(panel.chart("Relative likelihood").first()).toBeVisible();
    await expect(panel.frame.locator("img, a[href]")).toHaveCount(0);
    expect(page.workers().map((worker) => worker.url())).toContainEqual(expect.stringMatching(/^blob:/));

    await editor.run("Developer: Show Running Extensions");
    await expect(page.locator(".extension", { hasText: "Likelihood Lens" })).toContainText("web worker");
    await editor.reset();

    await editor.analyze(FILE, "1.5\n2.5\n4.5\n");
    await expect(panel.frame.locator("img, a[href]")).toHaveCount(0);
  });

  test("no request has left the editor, and the page is not allowed to make one", async () => {
    // A webview's own files have this made-up host, and are served by the editor's service worker.
    const isOwn = ({ protocol, hostname }) =>
      !protocol.startsWith("http") || hostname === "127.0.0.1" || hostname.endsWith(".vscode-resource.vscode-cdn.net");
    expect(requests.length).toBeGreaterThan(0);
    expect(requests.filter((url) => !isOwn(url)).map(String)).toEqual([]);

    let received = 0;
    const server = createServer((_request, response) => response.end(String(++received))).listen(0, "127.0.0.1");
    await once(server, "listening");
    const send = (_element, url) => fetch(url, { mode: "no-cors" });
    await expect(editor.panel.body.evaluate(send, `http://127.0.0.1:${server.address().port}`))
      .rejects.toThrow("Failed to fetch")
      .finally(() => server.close());
    expect(received).toBe(0);
  });

  test("a panel saved for a file that has since gone comes back empty", async () => {
    const { page, panel } = editor;
    await page.locator(".tab", { hasText: FILE }).click({ button: "middle" });
    await expect(page.locator(".tab")).toHaveCount(1);
    await expect(panel.header).toContainText("n = 3");
    rmSync(join(editor.workspace, FILE));
    await Promise.all([page.waitForEvent("load"), editor.run("Developer: Reload Window")]);
    await expect(panel.button(/example/i)).toBeVisible({ timeout: 40_000 });
  });
});
