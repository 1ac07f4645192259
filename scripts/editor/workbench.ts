import { type Locator, type Page, expect } from "@playwright/test";
import { existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchBrowser } from "./browser";
import { Panel } from "./panel";
import { root, scratchFolders, vsix } from "./project";
import { LEAN_ENV, type ServerOptions, startServer } from "./server";

const THEMES = {
  "vscode-dark": "Dark Modern",
  "vscode-light": "Light Modern",
  "vscode-high-contrast": "Dark High Contrast",
  "vscode-high-contrast-light": "Light High Contrast",
};
export type Theme = keyof typeof THEMES;

const SETTINGS = {
  "workbench.colorTheme": "Default Dark Modern",
  "workbench.editorLargeFileConfirmation": 1024,
  "workbench.reduceMotion": "on",
  "editor.cursorBlinking": "solid",
  "editor.minimap.enabled": false,
  "editor.hover.delay": 50,
  "editor.hover.above": false,
  "editor.occurrencesHighlight": "off",
  "editor.quickSuggestions": { other: "off" },
  "files.autoSave": "afterDelay",
  "files.autoSaveDelay": 50,
  "security.workspace.trust.startupPrompt": "never",
};

interface LaunchOptions extends Pick<ServerOptions, "settings" | "untrusted"> {
  width?: number;
  height?: number;
  scale?: number;
  /** The folder of another extension to run in the same host. */
  beside?: string;
}

/** A real VS Code with the packaged extension installed, driven as a user drives it. */
export class Workbench {
  readonly panel: Panel;
  /** The extension's status bar item. */
  readonly status: Locator;
  private text = "";

  private constructor(
    readonly page: Page,
    readonly workspace: string,
    readonly close: () => Promise<void>,
  ) {
    this.panel = new Panel(page);
    this.status = page.locator('.statusbar-item[id^="likelihood-lens."]');
  }

  static async launch({
    width = 1400,
    height = 1000,
    scale = 1,
    settings,
    untrusted,
    beside,
  }: LaunchOptions = {}): Promise<Workbench> {
    const { profile, workspace } = scratchFolders();
    const [browser, server] = await Promise.all([
      launchBrowser(),
      startServer({ profile, vsix, untrusted, env: LEAN_ENV, settings: { ...SETTINGS, ...settings } }),
    ]);
    const page = await browser.newPage({
      viewport: { width, height },
      deviceScaleFactor: scale,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    page.setDefaultTimeout(20_000);
    const development = beside && { extensionDevelopmentPath: server.remote(beside) };
    await page.goto(server.url(workspace, { skipWelcome: "true", ...development }));
    await page.locator(".explorer-item").first().waitFor({ timeout: 60_000 });
    const workbench = new Workbench(page, workspace, async () => {
      await browser.close();
      await server.stop();
    });
    await workbench.run("View: Close Primary Side Bar");
    return workbench;
  }

  /** Types in Quick Open and clicks a row. The widget closes if anything takes the focus meanwhile, hence the retry. */
  private async quickOpen(query: string, row: Locator): Promise<void> {
    const input = this.page.locator(".quick-input-widget input");
    await expect(async () => {
      if (!(await input.isVisible())) await this.page.keyboard.press("F1");
      await input.fill(query, { timeout: 500 });
      await row.waitFor({ timeout: 1000 });
    }).toPass({ intervals: [0], timeout: 30_000 });
    await row.click();
  }

  private row(label: string): Locator {
    return this.page.locator(".quick-input-list .label-name").getByText(label, { exact: true }).first();
  }

  /** Waits for the quick pick with this placeholder, and picks a row. */
  async pick(placeholder: string, label: string): Promise<void> {
    await this.page.locator(".quick-input-widget").getByPlaceholder(placeholder).fill(label);
    await this.row(label).click();
  }

  /** Runs a command from the palette by its full title. */
  async run(title: string): Promise<void> {
    await this.quickOpen(`>${title}`, this.row(title));
  }

  /** Runs one of the extension's commands from the palette. */
  command(title: string): Promise<void> {
    return this.run(`Likelihood Lens: ${title}`);
  }

  /** Opens a file of the workspace in the first editor group, writing it first if `text` is given. */
  async open(name: string, text?: string): Promise<void> {
    const path = join(this.workspace, name);
    if (text !== undefined) writeFileSync(path, text);
    this.text = text ?? readFileSync(path, "utf8");
    await this.focusEditor();
    await this.quickOpen(path, this.row(name));
    // VS Code escapes more characters in an address than encodeURIComponent does.
    const escaped = encodeURIComponent(name).replace(
      /[!'()*]/g,
      (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
    );
    await this.page.locator(`.monaco-editor.focused[data-uri$="/${escaped}"]`).waitFor();
  }

  /** Gives the focus to the file in the first editor group, if there is one, without moving its cursor. */
  async focusEditor(): Promise<void> {
    const group = this.page.locator(".editor-group-container").first();
    const focused = group.locator(".monaco-editor.focused");
    if ((await focused.count()) || !(await group.locator(".monaco-editor").count())) return;
    await group.locator(".tab.active").click();
    await focused.waitFor();
  }

  /** Puts the cursor at an offset in the file last opened. */
  private async goTo(offset: number): Promise<void> {
    const lines = this.text.slice(0, offset).split("\n");
    await this.focusEditor();
    const row = this.page.locator(".quick-input-list .monaco-list-row", { hasText: `go to line ${lines.length}` });
    await this.quickOpen(`:${lines.length}:${lines.at(-1)!.length + 1}`, row);
  }

  private offsetOf(fragment: string): number {
    expect(this.text).toContain(fragment);
    return this.text.indexOf(fragment);
  }

  /** Puts the cursor just before the first occurrence of some text. */
  placeCursor(fragment: string): Promise<void> {
    return this.goTo(this.offsetOf(fragment));
  }

  /** Selects the first occurrence of some text. */
  async select(fragment: string): Promise<void> {
    await this.placeCursor(fragment);
    await this.press("ControlOrMeta+K", "ControlOrMeta+B"); // Set Selection Anchor
    await this.goTo(this.offsetOf(fragment) + fragment.length);
    await this.press("ControlOrMeta+K", "ControlOrMeta+K"); // Select from Anchor to Cursor
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Opens a new file and analyses all of it in the panel. */
  async analyze(name: string, text?: string): Promise<void> {
    await this.open(name, text);
    await this.press("ControlOrMeta+A");
    await this.command("Analyze Selection");
    await expect(this.panel.header).toContainText(name);
  }

  /** Points at some text until the extension's hover shows. */
  async hover(fragment: string): Promise<Locator> {
    const hover = this.page.locator(".monaco-hover:visible", { hasText: "Open panel" });
    await this.placeCursor(fragment);
    const { x, y, height } = (await this.page.locator(".monaco-editor.focused .cursor").first().boundingBox())!;
    await expect(async () => {
      await this.page.mouse.move(x + 4, y + 300);
      await this.page.mouse.move(x + 4, y + height / 2, { steps: 2 });
      await hover.waitFor({ timeout: 1500 });
    }).toPass({ intervals: [0], timeout: 20_000 });
    return hover;
  }

  async setTheme(theme: Theme): Promise<void> {
    await this.run("Preferences: Color Theme");
    await this.pick("Select Color Theme", THEMES[theme]);
    await this.panel.frame.locator(`body[data-vscode-theme-kind="${theme}"]`).waitFor();
  }

  /** Narrows the panel's frame for the length of `action`. */
  async withPanelWidth(width: number, action: () => Promise<void>): Promise<void> {
    const style = await this.page.addStyleTag({ content: `iframe.webview { width: ${width}px !important; }` });
    try {
      await expect.poll(() => this.panel.frame.locator("html").evaluate(() => innerWidth)).toBe(width);
      await action();
    } finally {
      await style.evaluate((element: Element) => element.remove());
    }
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Closes every editor and the panel, and deletes the files that were added, which would crowd the Explorer. */
  async reset(): Promise<void> {
    await this.press("Escape");
    await this.run("View: Close All Editor Groups");
    await expect(this.page.locator(".tab")).toHaveCount(0);
    for (const entry of readdirSync(this.workspace, { withFileTypes: true }))
      if (entry.isFile() && !existsSync(join(root, "examples", entry.name))) rmSync(join(this.workspace, entry.name));
  }
}
