import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { eventually } from "./support.mjs";

/** The preview's page, in a browser tab or in a panel. For mazes whose cells are all square. */
export class PreviewPage {
  /**
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").Page | import("playwright-core").FrameLocator} frame
   */
  constructor(page, frame = page) {
    this.mouse = page.mouse;
    this.frame = frame;
    this.maze = frame.locator("#maze[data-window]");
  }

  /** The picture as text: `#` for a cell with the colour of the top left one, else `.`. */
  async walls() {
    const colors = await this.colors();
    const wall = colors[0]?.[0];
    return colors.map((row) => row.map((color) => (color === wall ? "#" : ".")).join(""));
  }

  /**
   * Waits until it shows the walls that `mdl build` makes of this text.
   * @param {string} mdl the program
   * @param {string} maze
   */
  async shows(mdl, maze) {
    const args = ["build", "-", "-o", "-", "--format", "text"];
    const text = execFileSync(mdl, args, { input: maze, stdio: "pipe" }).toString();
    const walls = text
      .replace(/\n$/, "")
      .replace(/[^#\n]/g, ".")
      .split("\n");
    await eventually(async () => assert.deepEqual(await this.walls(), walls));
  }

  /** The colour in the middle of each cell of the picture, as CSS writes it. */
  async colors() {
    const { rows, cols } = await this.window();
    return this.maze.evaluate(
      async (/** @type {HTMLImageElement} */ image, { rows, cols }) => {
        await image.decode();
        const side = 9;
        const context = new OffscreenCanvas(cols * side, rows * side).getContext("2d");
        context?.drawImage(image, 0, 0, cols * side, rows * side);
        /** @type {(row: number, col: number) => string} */
        const color = (row, col) => {
          const pixel = context?.getImageData((col + 0.5) * side, (row + 0.5) * side, 1, 1).data;
          return `rgb(${pixel?.slice(0, 3).join(", ")})`;
        };
        return Array.from({ length: rows }, (_, row) =>
          Array.from({ length: cols }, (_, col) => color(row, col)),
        );
      },
      { rows, cols },
    );
  }

  /** How many cells the page marks for the text under the cursor. */
  async selected() {
    return Number(await this.frame.locator("#stage").getAttribute("data-selected"));
  }

  /** Moves the mouse to the middle of a cell. @param {[number, number]} cell */
  async point(cell) {
    await this.mouse.move(...(await this.centre(cell)));
  }

  /** @param {[number, number]} cell */
  async click(cell) {
    await this.mouse.click(...(await this.centre(cell)));
  }

  /**
   * @param {string} brush
   * @param {[number, number]} from
   * @param {[number, number]} [to]
   */
  async paint(brush, from, to = from) {
    await this.frame.locator(`[data-brush="${brush}"]`).click();
    await this.drag(from, to);
  }

  /**
   * @param {[number, number]} from
   * @param {[number, number]} to
   */
  async drag(from, to) {
    await this.point(from);
    await this.mouse.down();
    await this.mouse.move(...(await this.centre(to)), { steps: 4 });
    await this.mouse.up();
  }

  async window() {
    const text = (await this.maze.getAttribute("data-window")) ?? "";
    const [row = 0, col = 0, rows = 0, cols = 0] = text.split(",").map(Number);
    return { row, col, rows, cols };
  }

  /**
   * @param {[number, number]} cell
   * @returns {Promise<[number, number]>}
   */
  async centre([row, col]) {
    const shown = await this.window();
    const box = await this.maze.boundingBox();
    if (!box) throw new Error("the maze is not on screen");
    const x = box.x + ((col - shown.col + 0.5) * box.width) / shown.cols;
    const y = box.y + ((row - shown.row + 0.5) * box.height) / shown.rows;
    // Wheel events have whole coordinates only.
    return [Math.round(x), Math.round(y)];
  }
}
