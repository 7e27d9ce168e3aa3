// Strokes and clicks, with the mouse and with the keyboard.

import assert from "node:assert/strict";
import fs from "node:fs";
import { eventually } from "../browser/support.mjs";
import { PAINTED, PATHS, ROWS } from "./mazes.mjs";

/** @type {import("./mazes.mjs").Tests} */
export const painting = {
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
      const words = await preview.box("#toast");
      const stage = await preview.box("#stage");
      assert(words.y >= stage.y + stage.height);
      await outdate();
      await eventually(async () => assert.equal(await toast.textContent(), ""));
    }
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

  async "a wall splits a path, and only terrain needs rows"(preview) {
    await preview.open("paths.maze", PATHS);
    await preview.redraws(() => preview.paint("wall", [1, 2]));
    await preview.save();
    assert.match(preview.text(), /p1: er;\np2: c\(1,3\)rrddr;/);

    await preview.paint("terrain:g", [1, 4]);
    await preview.redraws(() => preview.choose("Convert"));
    await preview.save();
    assert.match(preview.text(), /r1: +ppwpgpw;/);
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
};
