// The numbers of rows and columns. They lie beside the maze, and stop in the stage's margins when
// the maze is panned further.

import { clearedPen, element } from "./dom.js";

/** @import {Point, View} from "./view.js" */
/** @typedef {{axis: "row" | "col", index: number}} Line */

const INTERVALS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000];
const DIGIT_WIDTH = 6;
const DIGITS_BETWEEN_NUMBERS = 2;
/** Between a number and the maze. */
const GAP = 5;
const HOVER_COLOR = "#3b78ff40";

/**
 * The row or the column on whose ruler the point lies.
 * @param {View} view
 * @param {Point} point
 * @returns {Line | undefined}
 */
export function lineAt(view, point) {
  const stage = element("stage");
  const above = Math.max(0, view.origin.y) - point.y;
  const left = Math.max(0, view.origin.x) - point.x;
  const [row, col] = view.cellAt(point);
  if (above > 0 && above <= stage.offsetTop && left <= 0 && col < view.cols) {
    return { axis: "col", index: col };
  }
  if (left > 0 && left <= stage.offsetLeft && above <= 0 && row < view.rows) {
    return { axis: "row", index: row };
  }
  return undefined;
}

/**
 * @param {View} view
 * @param {Line | undefined} hovered
 */
export function drawRulers(view, hovered) {
  const pen = clearedPen("rulers");
  if (!pen || !view.hasMaze) return;
  const stage = element("stage");
  const theme = getComputedStyle(stage);
  pen.translate(stage.offsetLeft, stage.offsetTop);
  if (hovered) highlight(pen, view, hovered);
  pen.fillStyle = theme.color;
  pen.font = `10px ${theme.fontFamily}`;

  const area = view.visible();
  const endRow = area.row + area.rows;
  const endCol = area.col + area.cols;
  const interval = intervalFor(view, Math.max(endRow, endCol));

  const aboveMaze = Math.max(0, view.origin.y) - 2 * GAP;
  for (const col of multiples(interval, area.col, endCol)) {
    const { x } = view.centre([0, col]);
    if (x >= 0) pen.fillText(String(col), x, aboveMaze);
  }

  pen.textAlign = "right";
  const leftOfMaze = Math.max(0, view.origin.x) - GAP;
  const widestNumber = stage.offsetLeft - GAP;
  for (const row of multiples(interval, area.row, endRow)) {
    const { y } = view.centre([row, 0]);
    if (y >= 0) pen.fillText(String(row), leftOfMaze, y, widestNumber);
  }
}

/**
 * Tints a row or a column from its number to its far end.
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 * @param {Line} line
 */
function highlight(pen, view, { axis, index }) {
  const { offsetLeft, offsetTop } = element("stage");
  pen.fillStyle = HOVER_COLOR;
  if (axis === "row") {
    const { x, y, width, height } = view.box({ row: index, col: 0, rows: 1, cols: view.cols });
    pen.fillRect(x - offsetLeft, y, width + offsetLeft, height);
  } else {
    const { x, y, width, height } = view.box({ row: 0, col: index, rows: view.rows, cols: 1 });
    pen.fillRect(x, y - offsetTop, width, height + offsetTop);
  }
}

/**
 * How many cells apart the numbers must be, so that they do not touch.
 * @param {View} view
 * @param {number} largestNumber
 */
function intervalFor(view, largestNumber) {
  const meanCellWidth = (view.scale * (1 + view.narrow)) / 2;
  const numberWidth = DIGIT_WIDTH * (String(largestNumber).length + DIGITS_BETWEEN_NUMBERS);
  const leastInterval = Math.ceil(numberWidth / meanCellWidth);
  return INTERVALS.find((interval) => interval >= leastInterval) ?? leastInterval;
}

/**
 * The multiples of `interval` from `start` up to, but without, `end`.
 * @param {number} interval
 * @param {number} start
 * @param {number} end
 */
function* multiples(interval, start, end) {
  const first = Math.ceil(start / interval) * interval;
  for (let number = first; number < end; number += interval) yield number;
}
