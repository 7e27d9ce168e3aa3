// Everything is in sight, nothing lies over a cell, and the maze stays where it was put.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { eventually } from "../browser/support.mjs";
import { PAINTED, ROWS } from "./mazes.mjs";

/** @import {Preview} from "./driver.mjs" */

const WALLS = "[version:1.0]\n[size:60,60]\n[unit:20]\nr0: w;\n";
const SPLIT = { width: 450, height: 700 };

/** Opens a maze that overflows the stage on every side. @param {Preview} preview */
async function openZoomed(preview) {
  await preview.open("walls.maze", WALLS);
  await preview.press("+", "+", "+", "+");
  await eventually(async () => assert((await preview.window()).cols < 40));
}

/** @param {Preview} preview @returns {Promise<[number, number]>} */
async function currentCell(preview) {
  await preview.see("#cell", "Row");
  const [, row, col] =
    (await preview.page.locator("#cell").innerText()).match(/Row (\d+), column (\d+)/) ?? [];
  return [Number(row), Number(col)];
}

/** Whether the rulers have drawn on the maze's part of the stage. @param {Preview} preview */
function rulersCoverCells(preview) {
  return preview.page.locator("#rulers").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
    const { offsetLeft = 0, offsetTop = 0 } = document.getElementById("stage") ?? {};
    const left = offsetLeft * devicePixelRatio;
    const top = offsetTop * devicePixelRatio;
    return canvas
      .getContext("2d")
      ?.getImageData(left, top, canvas.width, canvas.height)
      .data.some(Boolean);
  });
}

/** @type {import("./mazes.mjs").Tests} */
export const layout = {
  async "every brush is in sight, in a narrow panel and in a low one"(preview) {
    await preview.open("rows.maze", ROWS);
    for (const size of [
      SPLIT,
      { width: 300, height: 600 },
      { width: 1100, height: 350 },
      { width: 700, height: 601 },
    ]) {
      await preview.page.setViewportSize(size);
      const inSight = await preview.page.locator("[data-brush]").evaluateAll(
        (brushes) =>
          brushes.filter((brush) => {
            const { right, bottom, height } = brush.getBoundingClientRect();
            return brush.contains(document.elementFromPoint(right - 2, bottom - height / 4));
          }).length,
      );
      assert.equal(inSight, 15, JSON.stringify(size));
    }
  },

  async "no paint gets under a ruler, from a click or from a drag"(preview) {
    await openZoomed(preview);
    assert.equal(await rulersCoverCells(preview), false);
    const { mouse } = preview.page;
    const sheet = await preview.box("#sheet");
    const stage = await preview.box("#stage");
    await preview.page.locator('[data-brush="path"]').click();
    await mouse.move(stage.x + 1, stage.y + 1);
    const [row, col] = await currentCell(preview);
    await mouse.click(sheet.x + 5, stage.y + 200);
    await mouse.click(stage.x + 200, sheet.y + 5);
    await mouse.move(stage.x + 1, stage.y + 1);
    await mouse.down();
    await mouse.move(sheet.x - 100, sheet.y - 30, { steps: 4 });
    await preview.redraws(() => mouse.up());
    await preview.save();
    assert.equal(preview.text(), `${WALLS}r${row}: ${"w".repeat(col)}p${"w".repeat(59 - col)};\n`);
  },

  async "the cell cursor stays clear of the rulers"(preview) {
    await openZoomed(preview);
    await preview.stage.focus();
    await preview.press("ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft");
    const stage = await preview.box("#stage");
    await eventually(async () => {
      const [x, y] = await preview.centre(await currentCell(preview));
      const half = (await preview.box("#maze")).width / (await preview.window()).cols / 2;
      assert(x - half >= stage.x && y - half >= stage.y);
    });
    assert.equal(await rulersCoverCells(preview), false);
  },

  async "the problems cover no cell, and a fitted maze stands still when they come"(preview) {
    await preview.open("walls.maze", WALLS);
    const before = await preview.box("#maze");
    fs.writeFileSync(preview.file, WALLS + "nonsense\n".repeat(9));
    await preview.see("#problems", "Line 13");
    const maze = await preview.box("#maze");
    const stage = await preview.box("#stage");
    const problems = await preview.box("#problems");
    assert.deepEqual(maze, before);
    assert(
      maze.y + maze.height <= stage.y + stage.height && stage.y + stage.height <= problems.y + 0.01,
    );
  },

  async "a passing typo in the size keeps the pan"(preview) {
    await openZoomed(preview);
    const before = [await preview.window(), await preview.box("#maze")];
    fs.writeFileSync(preview.file, WALLS.replace("60,60", "6,6"));
    await preview.see("#size", "6 × 6");
    fs.writeFileSync(preview.file, WALLS);
    await preview.see("#size", "60 × 60");
    await eventually(async () =>
      assert.deepEqual([await preview.window(), await preview.box("#maze")], before),
    );
  },

  async "a cell that the maze has lost is no longer named"(preview) {
    await preview.open("walls.maze", WALLS);
    await preview.point([40, 40]);
    await preview.see("#cell", "Row 40, column 40");
    fs.writeFileSync(preview.file, WALLS.replace("60,60", "6,6"));
    await preview.see("#size", "6 × 6");
    await eventually(async () =>
      assert.doesNotMatch(await preview.page.locator("#cell").innerText(), /Row 40/),
    );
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

  async "2001 by 2001 zooms about the pointer and fetches only a window"(preview) {
    execFileSync(
      preview.mdl,
      ["generate", "--size", "2001,2001", "--seed", "1", "-o", "large.maze"],
      {
        cwd: preview.folder,
      },
    );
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
};
