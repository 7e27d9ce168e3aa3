// The preview page in real Chromium and Firefox, against `mdl preview`.
// Start it with tests/preview/run.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { Suite } from "../browser/suite.mjs";
import { launchChromium, launchFirefox } from "../browser/support.mjs";
import { Preview, WINDOW } from "./driver.mjs";
import { files } from "./files.mjs";
import { layout } from "./layout.mjs";
import { ROWS } from "./mazes.mjs";
import { overlays } from "./overlays.mjs";
import { painting } from "./painting.mjs";
import { reshaping } from "./reshaping.mjs";
import { saving } from "./saving.mjs";

const {
  mdl,
  browser: chosen,
  only,
  screenshot,
} = parseArgs({
  options: {
    mdl: { type: "string" },
    browser: { type: "string" },
    only: { type: "string" },
    screenshot: { type: "boolean" },
  },
}).values;
assert(mdl, "give --mdl");

/** @type {import("./mazes.mjs").Tests} */
const tests = {
  // These come first: late in a run, a driven Firefox has ignored Enter on a button.
  ...reshaping,
  ...files,
  ...layout,
  ...overlays,
  ...painting,
  ...saving,

  async "no test met a script error, a CSP violation or a foreign request"(preview) {
    await preview.open("rows.maze", ROWS);
    assert.deepEqual(preview.faults, []);
  },
};

/** @param {Preview} preview */
async function takeScreenshot(preview) {
  await preview.open(
    "garden.maze",
    fs.readFileSync(new URL("garden.maze", import.meta.url), "utf8"),
  );
  await preview.redraws(() => preview.choose("Route"));
  await preview.page.locator('[data-brush="path"]').click();
  await preview.point([13, 9]);
  await preview.see("#cell", "Row");
  await preview.page.screenshot({ path: "docs/images/preview.png" });
}

const suite = new Suite();
for (const [name, launch] of Object.entries({ chromium: launchChromium, firefox: launchFirefox })) {
  if (chosen && chosen !== name) continue;
  console.log(`In ${name}:`);
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "mdl-preview-"));
  const browser = await launch(path.join(folder, "downloads"));
  try {
    const page = await browser.newPage({ viewport: WINDOW, deviceScaleFactor: 1.5 });
    const preview = new Preview(page, mdl, folder);
    await suite.run(preview, tests, only);
    if (screenshot && name === "chromium") await suite.run(preview, { screenshot: takeScreenshot });
  } finally {
    await browser.close();
    fs.rmSync(folder, { recursive: true, maxRetries: 5 });
  }
}
suite.finish("preview");
