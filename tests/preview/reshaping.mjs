// The Reshape menu, the rulers, and the tools that paint areas.

import assert from "node:assert/strict";
import { eventually } from "../browser/support.mjs";
import { PATHS, ROWS } from "./mazes.mjs";

/** @import {Preview} from "./driver.mjs" */

/** @type {(preview: Preview, walls: string[]) => Promise<void>} */
const shows = (preview, walls) =>
  eventually(async () => assert.deepEqual(await preview.walls(), walls));

/** @type {import("./mazes.mjs").Tests} */
export const reshaping = {
  async "a turn is one step that can be undone"(preview) {
    await preview.open("paths.maze", PATHS);
    await preview.choose("Reshape");
    await preview.redraws(() => preview.choose("Turn right"));
    await preview.see("#size", "7 × 5");
    await preview.save();
    assert.match(preview.text(), /^p1: ed\(5\)lld;$/m);
    await preview.redraws(() => preview.choose("Undo"));
    await preview.save();
    assert.equal(preview.text(), PATHS);
  },

  async "a number on a ruler opens the menu of its line"(preview) {
    await preview.open("paths.maze", PATHS);
    const maze = await preview.box("#maze");
    await preview.page.mouse.click(maze.x - 10, maze.y + (2.5 * maze.height) / 5);
    await preview.redraws(() => preview.choose("Insert a row below"));
    await preview.see("#size", "6 × 7");
    await preview.save();
    assert.match(preview.text(), /^p1: er\(5\)dddr;$/m);

    const taller = await preview.box("#maze");
    await preview.page.mouse.click(taller.x + taller.width / 14, taller.y - 10);
    await preview.choose("Delete column 0");
    await preview.see("#toast", "Cannot delete column 0: it would drop the entrance at c(1,0).");
  },

  async "the keyboard reaches the menu of a cell's row and column"(preview) {
    await preview.open("rows.maze", ROWS);
    await preview.stage.focus();
    await preview.press("ArrowRight", "ArrowRight", "m");
    await preview.see("#line-menu button", "Delete column 2");
    await preview.redraws(() => preview.press("Enter"));
    await preview.see("#size", "6 × 7");
  },

  async "Resize says why it cannot, and stays open"(preview) {
    await preview.open("rows.maze", ROWS);
    await preview.choose("Reshape");
    await preview.choose("Resize…");
    await preview.retype("#resize-cols", "6");
    await preview.choose("Resize");
    await preview.see("#resize-error", "it would drop the exit at c(3,6)");
    await preview.retype("#resize-cols", "9");
    await preview.choose("Resize");
    await preview.see("#size", "5 × 9");
  },

  async "a rectangle and a fill paint areas"(preview) {
    await preview.open("rows.maze", ROWS);
    await preview.choose("Rectangle");
    await preview.paint("path", [3, 1], [4, 3]);
    await shows(preview, ["#######", "......#", "#####.#", "#...#..", "#...###"]);
    await preview.press("g");
    await preview.paint("wall", [4, 2]);
    await shows(preview, ["#######", "......#", "#####.#", "#####..", "#######"]);
  },
};
