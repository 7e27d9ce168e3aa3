// What the page draws over the picture: the selection, badges, problems, the stroke and the cursor.

import { characterBadge, ENTRANCE_BADGE, EXIT_BADGE } from "./badges.js";
import { clearedPen } from "./dom.js";

/** @import {Badge} from "./badges.js" */
/** @import {Editor, Stroke} from "./editor.js" */
/** @import {Cell, Maze, State} from "./protocol.js" */
/** @import {View} from "./view.js" */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{color: string, width: number, halo: string}} Line */

// These lie on the maze, whose colours do not follow the theme.
const WHITE = "#fff";
const CURSOR_COLOR = "#3b78ff";
const SELECTION_COLOR = "#ffb020a0";
const ERROR_LINE = { color: "#d1343c", width: 3, halo: WHITE };
const WARNING_LINE = { color: "#ffb020", width: 3, halo: WHITE };
const MOVED_COLOR = "#a348d6";
const MOVED_LINE = { color: MOVED_COLOR, width: 3, halo: WHITE };
const ARROW_LINE = { color: MOVED_COLOR, width: 2, halo: WHITE };
const CURSOR_LINE = { color: CURSOR_COLOR, width: 2, halo: WHITE };

// In pixels. The least sizes keep a mark in sight when the cells are tiny.
const LEAST_SELECTION_SIDE = 1.5;
const LEAST_OUTLINE_SIDE = 6;
const LEAST_BADGE_RADIUS = 4;
const LEAST_RADIUS_WITH_LETTERS = 6;
const LEAST_STROKE_WIDTH = 2;
const CORNER_RADIUS = 2;
const HALO_WIDTH = 1;
const BADGE_RIM_WIDTH = 3;
const ARROW_HEAD = 8;

/** Between an arrow and each side of its head, in radians. */
const ARROW_SPREAD = 0.5;
const RECTANGLE_OPACITY = 0.6;

// As shares of a cell.
const BADGE_RADIUS = 0.4;
const STROKE_WIDTH = 0.6;

// As shares of a badge's radius.
const SINGLE_LETTER_SIZE = 1.2;
/** Capitals sit a little above the middle of their line. */
const LETTER_DROP = 0.08;

/**
 * @param {View} view
 * @param {State | undefined} state
 * @param {Editor} editor
 */
export function drawMarks(view, state, editor) {
  const pen = clearedPen("marks");
  if (!pen || !state || !view.hasMaze) return;
  pen.lineJoin = "round";
  pen.lineCap = "round";

  drawSelection(pen, view, state.selected);
  if (state.maze) drawBadges(pen, view, state.maze);
  for (const { cell, was, severity } of state.marks) {
    if (cell && was) drawMove(pen, view, was, cell);
    else if (cell) outlineCell(pen, view, cell, severity === "error" ? ERROR_LINE : WARNING_LINE);
  }
  if (editor.stroke?.tool === "rectangle") drawRectangle(pen, view, editor.stroke);
  else if (editor.stroke) drawStroke(pen, view, editor.stroke);
  if (editor.cell) outlineCell(pen, view, editor.cell, CURSOR_LINE);
}

/**
 * @param {Pen} pen
 * @param {View} view
 * @param {Cell[]} cells
 */
function drawSelection(pen, view, cells) {
  pen.fillStyle = SELECTION_COLOR;
  for (const cell of cells) {
    const box = view.cellBox(cell);
    const width = Math.max(box.width, LEAST_SELECTION_SIDE);
    const height = Math.max(box.height, LEAST_SELECTION_SIDE);
    pen.fillRect(box.x, box.y, width, height);
  }
}

/**
 * @param {Pen} pen
 * @param {View} view
 * @param {Maze} maze
 */
function drawBadges(pen, view, maze) {
  if (maze.entrance) drawBadge(pen, view, maze.entrance, ENTRANCE_BADGE);
  for (const exit of maze.exits) drawBadge(pen, view, exit, EXIT_BADGE);
  for (const actor of maze.actors) drawBadge(pen, view, actor.cell, characterBadge(actor));
}

/**
 * @param {Pen} pen
 * @param {View} view
 * @param {Cell} cell
 * @param {Badge} badge
 */
function drawBadge(pen, view, cell, { color, letters }) {
  const radius = Math.max(LEAST_BADGE_RADIUS, view.scale * BADGE_RADIUS);
  const { x, y } = view.centre(cell);
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.strokeStyle = WHITE;
  pen.lineWidth = BADGE_RIM_WIDTH;
  pen.stroke();
  pen.fillStyle = color;
  pen.fill();

  if (radius < LEAST_RADIUS_WITH_LETTERS) return;
  const fontSize = letters.length === 1 ? radius * SINGLE_LETTER_SIZE : radius;
  pen.font = `600 ${fontSize}px system-ui, sans-serif`;
  pen.fillStyle = WHITE;
  pen.fillText(letters, x, y + radius * LETTER_DROP);
}

/**
 * @param {Pen} pen
 * @param {View} view
 * @param {Cell} cell
 * @param {Line} line
 */
function outlineCell(pen, view, cell, line) {
  const box = view.cellBox(cell);
  const width = Math.max(box.width, LEAST_OUTLINE_SIDE);
  const height = Math.max(box.height, LEAST_OUTLINE_SIDE);
  const { x, y } = view.centre(cell);
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, CORNER_RADIUS);
  traceWithHalo(pen, line);
}

/**
 * @param {Pen} pen
 * @param {View} view
 * @param {Stroke} stroke
 */
function drawStroke(pen, view, { cells, brush }) {
  pen.beginPath();
  for (const [index, cell] of cells.entries()) {
    const { x, y } = view.centre(cell);
    if (index === 0) pen.moveTo(x, y);
    // The first cell gets a line to itself, so that a stroke of one cell shows as a dot.
    pen.lineTo(x, y);
  }
  traceWithHalo(pen, {
    color: brush.color ?? CURSOR_COLOR,
    width: Math.max(LEAST_STROKE_WIDTH, view.scale * STROKE_WIDTH),
    halo: CURSOR_COLOR,
  });
}

/**
 * @param {Pen} pen
 * @param {View} view
 * @param {Stroke} stroke
 */
function drawRectangle(pen, view, { cells, brush }) {
  const rows = cells.map(([row]) => row);
  const cols = cells.map(([, col]) => col);
  const row = Math.min(...rows);
  const col = Math.min(...cols);
  const area = { row, col, rows: Math.max(...rows) - row + 1, cols: Math.max(...cols) - col + 1 };
  const { x, y, width, height } = view.box(area);
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.globalAlpha = RECTANGLE_OPACITY;
  pen.fillStyle = brush.color ?? CURSOR_COLOR;
  pen.fill();
  pen.globalAlpha = 1;
  traceWithHalo(pen, CURSOR_LINE);
}

/**
 * An arrow from where a fork started to where it starts now.
 * @param {Pen} pen
 * @param {View} view
 * @param {Cell} was
 * @param {Cell} now
 */
function drawMove(pen, view, was, now) {
  outlineCell(pen, view, now, MOVED_LINE);
  const from = view.centre(was);
  const to = view.centre(now);
  if (from.x === to.x && from.y === to.y) return;
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  pen.beginPath();
  pen.arc(from.x, from.y, ARROW_LINE.width, 0, 2 * Math.PI);
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
  for (const side of [angle - ARROW_SPREAD, angle + ARROW_SPREAD]) {
    pen.moveTo(to.x - ARROW_HEAD * Math.cos(side), to.y - ARROW_HEAD * Math.sin(side));
    pen.lineTo(to.x, to.y);
  }
  traceWithHalo(pen, ARROW_LINE);
}

/**
 * Draws the pen's current shape with an edge of another colour, so that it shows on any cell.
 * @param {Pen} pen
 * @param {Line} line
 */
function traceWithHalo(pen, { color, width, halo }) {
  pen.strokeStyle = halo;
  pen.lineWidth = width + 2 * HALO_WIDTH;
  pen.stroke();
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke();
}
