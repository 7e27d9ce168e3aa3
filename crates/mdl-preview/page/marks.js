// What the page draws over the picture: places, the selection, problems and the stroke.

import { clearedPen, create } from "./dom.js";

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

/**
 * How a marker looks, on the maze, on its brush and in the key.
 * @param {string} brush the brush's id
 * @param {string | null} [color] a character's
 */
function badgeOf(brush, color) {
  const name = brush.replace("actor:", "");
  return (
    BADGES[brush] ?? { color: color ?? "", letters: name.charAt(0).toUpperCase() + name.charAt(1) }
  );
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
  const pen = clearedPen("marks");
  if (!pen || !state || !view.rows) return;
  pen.lineJoin = pen.lineCap = "round";

  fillCells(pen, view, state.selected, COLORS.lit);
  const { maze } = state;
  if (maze?.entrance) badge(pen, view, maze.entrance, badgeOf("entrance"));
  for (const exit of maze?.exits ?? []) badge(pen, view, exit, badgeOf("exit"));
  for (const { name, cell, color } of maze?.actors ?? [])
    badge(pen, view, cell, badgeOf(`actor:${name}`, color));
  for (const { cell, severity } of state.marks) {
    if (cell) outline(pen, view, cell, severity === "error" ? COLORS.error : COLORS.lit, 3);
  }
  if (editor.stroke)
    drawStroke(pen, view, editor.stroke.cells, editor.stroke.brush.color ?? COLORS.cursor);
  if (editor.cell) outline(pen, view, editor.cell, COLORS.cursor, 2);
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
  const [x, y] = view.centre(cell);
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
  const [x, y] = view.centre(cell);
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
  for (const cell of [...cells.slice(0, 1), ...cells]) pen.lineTo(...view.centre(cell));
  strokeWithHalo(pen, color, Math.max(2, view.scale * 0.6), COLORS.cursor);
}
