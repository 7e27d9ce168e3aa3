// The preview page in real Chromium and Firefox, against `mdl preview`. Start it with tests/preview/run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { Suite } from "../browser/suite.mjs";
import { eventually, launchChromium, launchFirefox } from "../browser/support.mjs";
import { Preview, WINDOW } from "./driver.mjs";
import { layout } from "./layout.mjs";
import { PAINTED, PATHS, ROWS } from "./mazes.mjs";
import { overlays } from "./overlays.mjs";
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
  ...layout,
  ...overlays,
  ...saving,

  async "a stroke reaches the file on Save, and undo brings it back"(preview) {
    await preview.open("rows.maze", ROWS);
    await preview.redraws(() => preview.paint("path", [3, 1], [3, 3]));
    assert.equal(preview.text(), ROWS);
    await preview.save();
    assert.equal(preview.text(), PAINTED);
    await preview.redraws(() => preview.choose("Undo"));
    await preview.save();
    assert.equal(preview.text(), ROWS);
  },

  async "the keyboard alone paints and saves"(preview) {
    await preview.open("rows.maze", ROWS);
    const digit = await preview.page.locator('[data-brush="path"] kbd').innerText();
    await preview.stage.focus();
    await preview.press(digit, "ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight");
    await preview.see("#status", "Row 3, column 1");
    await preview.redraws(() => preview.press("Space"));
    await preview.page.keyboard.down("Shift");
    await preview.press("ArrowRight", "ArrowRight");
    await preview.redraws(() => preview.page.keyboard.up("Shift"));
    await preview.press("Control+s");
    await eventually(() => assert.equal(preview.text(), PAINTED));
  },

  async "a click without a brush names the cell's line"(preview) {
    await preview.open("rows.maze", ROWS);
    await preview.paint("select", [2, 5]);
    await preview.see("#toast", "Line 9");
  },

  async "a toast hides no cell, and ends with the text or the action that it is about"(preview) {
    // Its timer must not be what ends it.
    await preview.page.addInitScript(() => {
      const later = window.setTimeout;
      const capped = (/** @type {TimerHandler} */ run, ms = 0) =>
        ms > 2500 && ms < 60_000 ? 0 : later(run, ms);
      Object.assign(window, { setTimeout: capped });
    });
    await preview.open("rows.maze", ROWS);
    const toast = preview.page.locator("#toast");
    for (const outdate of [
      () => preview.choose("Route"),
      () => fs.writeFileSync(preview.file, `\n${PAINTED}`),
    ]) {
      await preview.click([2, 5]);
      await preview.see("#toast", "Line 9");
      const [words, stage] = [await toast.boundingBox(), await preview.stage.boundingBox()];
      assert(words && stage && words.y >= stage.y + stage.height);
      await outdate();
      await eventually(async () => assert.equal(await toast.textContent(), ""));
    }
  },

  async "the key gives each character the colour of its route"(preview) {
    const actors = "[actor:speedy,c(1,1)]\n[actor:parkour,c(1,3)]\n[actor:speedy,c(1,2)]\n";
    await preview.open("actors.maze", ROWS.replace("1.0]\n", `1.1]\n${actors}`));
    await preview.redraws(() => preview.choose("Characters"));
    assert.deepEqual(await preview.page.locator("#key li").allTextContents(), [
      "Spspeedy",
      "Paparkour",
    ]);
    const keyed = await preview.page
      .locator("#key .swatch")
      .evaluateAll((swatches) => swatches.map((swatch) => swatch.style.backgroundColor));
    const drawn = await preview.maze.evaluate(async (/** @type {HTMLImageElement} */ image) => {
      await image.decode();
      const { naturalWidth: width, naturalHeight: height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context?.drawImage(image, 0, 0);
      const pixels = new Set(
        new Uint32Array(
          context?.getImageData(0, 0, width, height).data.buffer ?? new ArrayBuffer(0),
        ),
      );
      return [...pixels].map(
        (pixel) => `rgb(${pixel & 255}, ${(pixel >> 8) & 255}, ${(pixel >> 16) & 255})`,
      );
    });
    assert.equal(drawn.filter((color) => keyed.includes(color)).length, 2);
    await preview.choose("Characters");
    assert(await preview.page.locator("#key").isHidden());
  },

  async "the border closes behind an entrance that moves"(preview) {
    for (const text of [ROWS, PATHS]) {
      await preview.open("moved.maze", text);
      await preview.redraws(() => preview.paint("entrance", [0, 3]));
      assert.deepEqual(await preview.walls(), [
        "###.###",
        "#.....#",
        "#####.#",
        "#####..",
        "#######",
      ]);
      await preview.save();
      await preview.stop();
    }
  },

  async "a wall in a path file offers to convert it"(preview) {
    await preview.open("paths.maze", PATHS);
    await preview.paint("wall", [1, 2]);
    await preview.redraws(() => preview.choose("Convert"));
    await preview.save();
    assert.match(preview.text(), /r1: +ppwpppw;/);
  },

  async "the page follows the file, through an error, and keeps its zoom"(preview) {
    await preview.open("rows.maze", ROWS);
    await preview.redraws(() => preview.choose("Zoom out"));
    const box = await preview.maze.boundingBox();
    fs.writeFileSync(preview.file, `${ROWS}<b>bold</b>`);
    await preview.see("#problems", "Line 12");
    await preview.redraws(() => fs.writeFileSync(preview.file, PAINTED));
    await preview.page.locator("#problems").waitFor({ state: "hidden" });
    assert.deepEqual(await preview.maze.boundingBox(), box);
  },

  async "a stroke begun on older text is dropped"(preview) {
    await preview.open("rows.maze", ROWS);
    await preview.page.locator('[data-brush="wall"]').click();
    await preview.point([1, 2]);
    await preview.page.mouse.down();
    await preview.redraws(() => fs.writeFileSync(preview.file, PAINTED));
    await preview.page.mouse.up();
    await preview.see("#toast", "dropped");
  },

  async "Save refuses a file that changed on disk"(preview) {
    await preview.open("rows.maze", ROWS);
    await preview.redraws(() => preview.paint("wall", [1, 2]));
    fs.writeFileSync(preview.file, PAINTED);
    await preview.see("#banner", "changed on disk");
    await preview.choose("Save");
    await preview.see("#toast", "changed");
    assert.equal(preview.text(), PAINTED);
    await preview.choose("Reload");
    await preview.redraws(() => preview.page.locator("#yes").click());
    await preview.page.locator("#banner").waitFor({ state: "hidden" });
  },

  async "leaving with unsaved changes warns"(preview) {
    await preview.open("rows.maze", ROWS);
    await preview.redraws(() => preview.paint("wall", [1, 2]));
    let warning = "";
    preview.page.once("dialog", (dialog) => {
      warning = dialog.type();
      dialog.accept();
    });
    await preview.page.reload();
    assert.equal(warning, "beforeunload");
  },

  async "overlays change the picture, and the search plays to its end"(preview) {
    await preview.open("rows.maze", ROWS);
    for (const name of ["Route", "Route", "Distance", "Distance"])
      await preview.redraws(() => preview.choose(name));
    await preview.choose("Search");
    await preview.see("#progress", /0 \/ [1-9]/);
    await preview.redraws(() => preview.choose("Step forward"));
    await preview.redraws(() => preview.page.getByRole("slider").fill("4"));
    await preview.choose("Play");
    await preview.see("#progress", /^(\d+) \/ \1$/);
  },

  async "New makes a maze of the size asked for"(preview) {
    await preview.open("rows.maze", ROWS);
    await preview.choose("New");
    await preview.page.getByLabel("Rows").fill("9");
    await preview.page.getByLabel("Start from").selectOption("wilson");
    await preview.choose("Create");
    await preview.see("#status", "9 × 31");
  },

  async "Export downloads what mdl convert writes"(preview) {
    await preview.open("rows.maze", ROWS);
    await preview.choose("Export");
    // Chromium reports a download and stores it under an id. Firefox reports none for a blob, but keeps its name.
    let reportedName = "";
    preview.page.once("download", (download) => {
      reportedName = download.suggestedFilename();
    });
    await preview.choose("svg");
    const downloads = path.join(preview.folder, "downloads");
    const expected = execFileSync(mdl, ["convert", preview.file, "--to", "svg"]);
    await eventually(() => {
      const [stored = ""] = fs.readdirSync(downloads);
      assert.equal(reportedName || stored, "rows.svg");
      assert.deepEqual(fs.readFileSync(path.join(downloads, stored)), expected);
    });
  },

  async "another format offers a copy"(preview) {
    const matrix = execFileSync(mdl, ["convert", "-", "--to", "matrix"], {
      input: ROWS,
      encoding: "utf8",
    });
    await preview.open("grid.txt", matrix);
    assert(await preview.page.locator("#brushes").isHidden());
    await preview.choose("Make a .maze copy");
    await preview.see("#name", "grid.maze");
    await preview.page.locator("#brushes").waitFor();
    assert.match(fs.readFileSync(path.join(preview.folder, "grid.maze"), "utf8"), /\[size:5,7\]/);
    assert.equal(preview.text(), matrix);
  },

  async "a name stays text, and a lost connection is said"(preview) {
    await preview.open("<i>&amp;.maze", ROWS);
    await preview.see("#name", "<i>&amp;.maze");
    await preview.stop();
    await preview.see("#banner", "connection to mdl is lost");
  },

  async "2001 by 2001 zooms about the pointer and fetches only a window"(preview) {
    execFileSync(mdl, ["generate", "--size", "2001,2001", "--seed", "1", "-o", "large.maze"], {
      cwd: preview.folder,
    });
    await preview.open("large.maze");
    assert.deepEqual(await preview.window(), { row: 0, col: 0, rows: 2001, cols: 2001 });
    await preview.point([1500, 400]);
    await preview.see("#cell", "Row");
    const cell = await preview.page.locator("#cell").innerText();
    await preview.page.keyboard.down("Control");
    for (let notch = 0; notch < 15; notch++) await preview.page.mouse.wheel(0, -100);
    await preview.page.keyboard.up("Control");
    await eventually(async () => assert((await preview.window()).cols < 150));
    assert.equal(await preview.page.locator("#cell").innerText(), cell);
    await preview.redraws(() => preview.page.mouse.wheel(400, 400));
    await preview.choose("Fit");
    await eventually(async () => assert.equal((await preview.window()).cols, 2001));
  },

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
    fs.rmSync(folder, { recursive: true });
  }
}
suite.finish("preview");
