// What the page draws over the picture: places, the selection, problems, the stroke and the rulers.

import { create, element, typed } from "./dom.js";

/** @import {Brush, Cell, State} from "./host.js" */
/** @import {Editor} from "./editor.js" */
/** @import {View} from "./view.js" */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{color: string, letters: string}} Badge */

// These lie on the maze, whose colours do not follow the theme.
const COLORS = { error: "#d1343c", lit: "#ffb020", cursor: "#3b78ff" };
const EXIT = { color: "#d1343c", letters: "E" };
/** @type {Record<string, Badge>} */
const BADGES = { entrance: { color: "#1a8f4c", letters: "S" }, exit: EXIT, "extra-exit": EXIT };
const RULER = { top: 20, left: 32 };
const canvas = typed("marks", HTMLCanvasElement);

/**
 * How a marker looks, on the maze, on its brush and in the key.
 * @param {string} brush the brush's id
 * @param {string | null} [color] a character's
 */
function badgeOf(brush, color) {
  const name = brush.replace("actor:", "");
  return BADGES[brush] ?? { color: color ?? "", letters: name.charAt(0).toUpperCase() + name.charAt(1) };
}

/** A brush's colour, or a marker's badge, as an element. @param {Omit<Brush, "label">} brush */
export function swatchOf({ id, color, single }) {
  const look = single ? badgeOf(id, color) : { color, letters: "" };
  const swatch = create("span", look.letters, "swatch");
  swatch.ariaHidden = "true";
  swatch.classList.toggle("single", single);
  swatch.classList.toggle("blank", !look.color);
  swatch.style.backgroundColor = look.color ?? "";
  return swatch;
}

/** @param {View} view @param {State | undefined} state @param {Editor} editor */
export function drawMarks(view, state, editor) {
  canvas.width = Math.round(view.width * devicePixelRatio);
  canvas.height = Math.round(view.height * devicePixelRatio);
  const pen = canvas.getContext("2d");
  if (!pen || !state || !view.rows) return;
  const theme = getComputedStyle(element("stage"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = pen.lineCap = "round";

  fillCells(pen, view, state.selected, COLORS.lit);
  const { maze } = state;
  if (maze?.entrance) badge(pen, view, maze.entrance, badgeOf("entrance"));
  for (const exit of maze?.exits ?? []) badge(pen, view, exit, badgeOf("exit"));
  for (const { name, cell, color } of maze?.actors ?? []) badge(pen, view, cell, badgeOf(`actor:${name}`, color));
  for (const { cell, severity } of state.marks) {
    if (cell) outline(pen, view, cell, severity === "error" ? COLORS.error : COLORS.lit, 3);
  }
  if (editor.stroke) drawStroke(pen, view, editor.stroke.cells, editor.stroke.brush.color ?? COLORS.cursor);
  if (editor.cell) outline(pen, view, editor.cell, COLORS.cursor, 2);
  drawRulers(pen, view, theme);
}

/** @param {View} view @param {Cell} cell @returns {[number, number]} */
function centre(view, cell) {
  const { x, y, width, height } = view.cellBox(cell);
  return [x + width / 2, y + height / 2];
}

/** @param {Pen} pen @param {View} view @param {Cell[]} cells @param {string} color */
function fillCells(pen, view, cells, color) {
  pen.fillStyle = `${color}a0`;
  for (const cell of cells) {
    const { x, y, width, height } = view.cellBox(cell);
    pen.fillRect(x, y, Math.max(width, 1.5), Math.max(height, 1.5));
  }
}

/** @param {Pen} pen @param {View} view @param {Cell} cell @param {string} color @param {number} thickness */
function outline(pen, view, cell, color, thickness) {
  const box = view.cellBox(cell);
  const [x, y] = centre(view, cell);
  const [width, height] = [Math.max(box.width, 6), Math.max(box.height, 6)];
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, 2);
  strokeWithHalo(pen, color, thickness, "#fff");
}

/** @param {Pen} pen @param {string} color @param {number} thickness @param {string} halo */
function strokeWithHalo(pen, color, thickness, halo) {
  Object.assign(pen, { strokeStyle: halo, lineWidth: thickness + 2 }).stroke();
  Object.assign(pen, { strokeStyle: color, lineWidth: thickness }).stroke();
}

/** @param {Pen} pen @param {View} view @param {Cell} cell @param {Badge} badge */
function badge(pen, view, cell, { color, letters }) {
  const radius = Math.max(4, view.scale * 0.4);
  const [x, y] = centre(view, cell);
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(pen, { strokeStyle: "#fff", lineWidth: 3 }).stroke();
  Object.assign(pen, { fillStyle: color }).fill();
  if (radius < 6) return;
  pen.font = `600 ${radius * (letters.length > 1 ? 1 : 1.2)}px system-ui, sans-serif`;
  Object.assign(pen, { fillStyle: "#fff" }).fillText(letters, x, y + radius * 0.08);
}

/** @param {Pen} pen @param {View} view @param {Cell[]} cells @param {string} color */
function drawStroke(pen, view, cells, color) {
  pen.beginPath();
  // The first cell comes twice, so that a stroke of one cell shows as a dot.
  for (const cell of [...cells.slice(0, 1), ...cells]) pen.lineTo(...centre(view, cell));
  strokeWithHalo(pen, color, Math.max(2, view.scale * 0.6), COLORS.cursor);
}

/** Numbers lie beside the maze, and stay at the stage's edge when it scrolls under them.
 * @param {Pen} pen @param {View} view @param {CSSStyleDeclaration} theme */
function drawRulers(pen, view, theme) {
  const { row, col, rows, cols } = view.visible();
  const top = Math.max(0, view.y - RULER.top - 2);
  const left = Math.max(0, view.x - RULER.left - 2);
  pen.fillStyle = theme.backgroundColor;
  if (view.y < RULER.top) pen.fillRect(0, 0, view.width, RULER.top);
  if (view.x < RULER.left) pen.fillRect(0, 0, RULER.left, view.height);

  pen.fillStyle = theme.color;
  pen.font = `10px ${theme.fontFamily}`;
  const pitch = (view.scale * (1 + view.narrow)) / 2;
  const room = 12 + 6 * String(Math.max(row + rows, col + cols)).length;
  const every = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000].find((step) => step * pitch >= room) ?? 5000;
  for (let index = Math.ceil(col / every) * every; index < col + cols; index += every) {
    const [x] = centre(view, [0, index]);
    if (x > RULER.left) pen.fillText(String(index), x, top + RULER.top / 2 + 1);
  }
  pen.textAlign = "right";
  for (let index = Math.ceil(row / every) * every; index < row + rows; index += every) {
    const [, y] = centre(view, [index, 0]);
    if (y > RULER.top) pen.fillText(String(index), left + RULER.left - 4, y);
  }
}
