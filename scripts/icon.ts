import { readFileSync } from "node:fs";
import { launchBrowser } from "./editor/browser";

/** The Marketplace takes no SVG, and asks for 256 pixels for sharp screens. */
const SIZE = 256;

async function main(): Promise<void> {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: SIZE, height: SIZE } });
    await page.setContent(`<body style="margin: 0">${readFileSync("media/icon.svg", "utf8")}</body>`);
    await page.screenshot({ path: "media/icon.png", omitBackground: true });
  } finally {
    await browser.close();
  }
}

void main();
