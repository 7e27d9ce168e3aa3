// The built playground in real Chromium. Start it with tests/web/run.

import assert from "node:assert/strict";
import { serveFiles } from "../browser/file-server.mjs";
import { Suite } from "../browser/suite.mjs";
import { launchChromium } from "../browser/support.mjs";
import { agreement } from "./agreement.mjs";
import { only, Playground, scratch, screenshot } from "./driver.mjs";
import { editing } from "./editing.mjs";
import { files } from "./files.mjs";
import { keeping } from "./keeping.mjs";
import { layout } from "./layout.mjs";
import { recovery } from "./recovery.mjs";

/** @type {import("./driver.mjs").Tests} */
const tests = {
  ...editing,
  ...files,
  ...keeping,
  ...recovery,
  ...layout,
  ...agreement,

  async "no test met a script error, a CSP violation or a foreign request"(site) {
    assert.deepEqual(site.faults, []);
  },
};

const suite = new Suite();
const server = await serveFiles(`${scratch}/site`);
const browser = await launchChromium();
try {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
  const site = new Playground(await context.newPage(), `${server.url}some/path/`);
  await site.reset();
  if (screenshot) await site.page.screenshot({ path: "docs/images/playground.png" });
  await suite.run(site, tests, only);
} finally {
  await browser.close();
  server.stop();
}
suite.finish("playground");
