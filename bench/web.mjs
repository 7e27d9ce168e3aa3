// Times messages to the playground's server in Chromium, for web.py.
// Usage: node bench/web.mjs FOLDER <MESSAGES.json

import { json } from "node:stream/consumers";
import { serveFiles } from "../tests/browser/file-server.mjs";
import { launchChromium } from "../tests/browser/support.mjs";
import { talkToWorker } from "../tests/browser/worker-server.mjs";

/** Without these headers a page's clock moves in steps of 0.1 ms. */
const FINE_CLOCK = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

const messages = /** @type {object[]} */ (await json(process.stdin));
const server = await serveFiles(process.argv[2] ?? ".");
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.route(/\.(txt|js)$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), ...FINE_CLOCK } });
  });
  await page.goto(`${server.url}licenses.txt`);
  // Chromium is busy for a while after it starts.
  await page.waitForTimeout(3000);
  console.log(JSON.stringify(await page.evaluate(talkToWorker, messages)));
} finally {
  await browser.close();
  server.stop();
}
