// Shortcuts, and the cell cursor.

import { NO_BRUSH } from "./brushes.js";
import { button, element } from "./dom.js";

/** @import {Editor} from "./editor.js" */
/** @import {Reshaper} from "./reshape.js" */
/** @import {View} from "./view.js" */
/** @typedef {{rows: number, cols: number}} Step */

/**
 * Each key presses the button with this id.
 * @type {Record<string, string>}
 */
const SHORTCUTS = {
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  f: "fit",
  r: "show-route",
  c: "show-characters",
  h: "show-heat",
  k: "show-chokepoints",
  s: "show-search",
  o: "show-original",
  l: "tool-line",
  b: "tool-rectangle",
  g: "tool-fill",
  p: "play",
  ",": "back",
  ".": "forward",
  "ctrl+z": "undo",
  "ctrl+shift+z": "redo",
  "ctrl+y": "redo",
  "ctrl+s": "save",
};
/** @type {Record<string, Step>} */
const ARROWS = {
  ArrowUp: { rows: -1, cols: 0 },
  ArrowDown: { rows: 1, cols: 0 },
  ArrowLeft: { rows: 0, cols: -1 },
  ArrowRight: { rows: 0, cols: 1 },
};
/** How many cells an arrow moves with Ctrl. */
const LEAP = 10;

/**
 * @param {View} view
 * @param {Editor} editor
 * @param {Reshaper} reshaper
 */
export function bindKeyboard(view, editor, reshaper) {
  const stage = element("stage");
  stage.addEventListener("keydown", (event) => {
    const asksForMenu = chordOf(event) === "m" && !event.altKey;
    if (asksForMenu && view.hasMaze) reshaper.openMenuOf(showCursor(view, editor));
  });
  stage.addEventListener("keydown", (event) => onStageKey(event, view, editor));
  stage.addEventListener("keyup", (event) => {
    if (event.key === "Shift") editor.finishStroke();
  });
  stage.addEventListener("blur", () => {
    if (editor.isDrawing) editor.cancelStroke();
  });
  stage.addEventListener("focus", () => {
    const cameByKeyboard = stage.matches(":focus-visible");
    if (view.hasMaze && cameByKeyboard) showCursor(view, editor);
  });
  document.addEventListener("keydown", (event) => onShortcut(event, editor));
}

/**
 * @param {KeyboardEvent} event
 * @param {View} view
 * @param {Editor} editor
 */
function onStageKey(event, view, editor) {
  if (!view.hasMaze || event.altKey) return;
  const step = ARROWS[event.key];
  if (step) {
    event.preventDefault();
    moveCursor(event, step, view, editor);
  } else if (event.key === " " || event.key === "Enter") {
    event.preventDefault();
    showCursor(view, editor);
    actOnCell(event, editor);
  }
}

/**
 * Brings the cell cursor into sight, so that no key acts on a cell that is hidden.
 * @param {View} view
 * @param {Editor} editor
 */
function showCursor(view, editor) {
  const cell = editor.cell ? view.nearest(editor.cell) : view.nearestShown({ x: 0, y: 0 });
  editor.moveTo(cell);
  view.bringIntoSight(cell);
  return cell;
}

/**
 * @param {KeyboardEvent} event
 * @param {Step} step
 * @param {View} view
 * @param {Editor} editor
 */
function moveCursor(event, step, view, editor) {
  const [row, col] = showCursor(view, editor);
  if (event.shiftKey && !editor.isDrawing) editor.beginStroke();
  const count = hasControl(event) ? LEAP : 1;
  const target = view.nearest([row + step.rows * count, col + step.cols * count]);
  editor.moveTo(target);
  view.bringIntoSight(target);
}

/**
 * Paints the current cell, or without a brush finds its text.
 * @param {KeyboardEvent} event
 * @param {Editor} editor
 */
function actOnCell(event, editor) {
  if (!editor.brush) {
    editor.reveal();
    return;
  }
  if (event.repeat) return;
  if (!editor.isDrawing) editor.beginStroke();
  editor.finishStroke();
}

/**
 * @param {KeyboardEvent} event
 * @param {Editor} editor
 */
function onShortcut(event, editor) {
  if (event.altKey || document.querySelector("dialog[open], :popover-open")) return;
  // In a list of choices, a letter picks one.
  if (event.target instanceof HTMLSelectElement && !hasControl(event)) return;

  const chord = chordOf(event);
  const id = SHORTCUTS[chord];
  if (id && button(id).checkVisibility()) {
    event.preventDefault();
    // VS Code would otherwise run its own command for the same keys too.
    event.stopPropagation();
    button(id).click();
  } else if (/^\d$/.test(chord)) {
    editor.brushes.choose(Number(chord));
  } else if (chord === "escape") {
    if (editor.isDrawing) editor.cancelStroke();
    else editor.brushes.choose(NO_BRUSH);
  }
}

/**
 * The keys as `SHORTCUTS` spells them. Shift counts only with Ctrl, since `+` may need it.
 * @param {KeyboardEvent} event
 */
function chordOf(event) {
  const key = event.key.toLowerCase();
  if (!hasControl(event)) return key;
  return event.shiftKey ? `ctrl+shift+${key}` : `ctrl+${key}`;
}

/**
 * Cmd does on macOS what Ctrl does elsewhere.
 * @param {KeyboardEvent} event
 */
function hasControl(event) {
  return event.ctrlKey || event.metaKey;
}
