// The numbers of rows and columns. They lie beside the maze, and stop in the stage's margins when it is panned there.

import { clearedPen, element } from "./dom.js";

/** @import {View} from "./view.js" */

const INTERVALS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000];
const DIGIT_WIDTH = 6;
/** Between a number and the maze. */
const GAP = 5;

/** @param {View} view */
export function drawRulers(view) {
  const pen = clearedPen("rulers");
  if (!pen || !view.rows) return;
  const stage = element("stage");
  const theme = getComputedStyle(stage);
  pen.translate(stage.offsetLeft, stage.offsetTop);
  pen.fillStyle = theme.color;
  pen.font = `10px ${theme.fontFamily}`;

  const { row, col, rows, cols } = view.visible();
  const pitch = (view.scale * (1 + view.narrow)) / 2;
  const room = DIGIT_WIDTH * (2 + String(Math.max(row + rows, col + cols)).length);
  const every = INTERVALS.find((interval) => interval * pitch >= room) ?? Math.ceil(room / pitch);
  for (let index = Math.ceil(col / every) * every; index < col + cols; index += every) {
    const [x] = view.centre([0, index]);
    if (x >= 0) pen.fillText(String(index), x, Math.max(0, view.y) - 2 * GAP);
  }
  pen.textAlign = "right";
  for (let index = Math.ceil(row / every) * every; index < row + rows; index += every) {
    const [, y] = view.centre([index, 0]);
    if (y >= 0) pen.fillText(String(index), Math.max(0, view.x) - GAP, y, stage.offsetLeft - GAP);
  }
}
