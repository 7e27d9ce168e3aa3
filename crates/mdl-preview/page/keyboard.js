// Shortcuts, and the cell cursor.

import { button, element } from "./dom.js";

/** @import {Cell} from "./host.js" */
/** @import {Editor} from "./editor.js" */
/** @import {View} from "./view.js" */

/** Each key presses the button with this id. @type {Record<string, string>} */
const SHORTCUTS = {
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  f: "fit",
  r: "show-route",
  c: "show-characters",
  h: "show-heat",
  s: "show-search",
  p: "play",
  ",": "back",
  ".": "forward",
  "ctrl+z": "undo",
  "ctrl+shift+z": "redo",
  "ctrl+y": "redo",
  "ctrl+s": "save",
};
/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const LEAP = 10;

/** @param {View} view @param {Editor} editor */
export function bindKeyboard(view, editor) {
  const stage = element("stage");

  /** Brings the cell cursor into sight, so that no key acts on a cell that is hidden. */
  function showCursor() {
    const cell = editor.cell ? view.nearest(editor.cell) : view.nearestShown(0, 0);
    editor.moveTo(cell);
    view.bringIn(cell);
    return cell;
  }

  stage.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!view.rows || event.altKey || !(arrow || event.key === " " || event.key === "Enter"))
      return;
    event.preventDefault();
    const from = showCursor();
    if (arrow) {
      if (event.shiftKey && !editor.drawing) editor.begin();
      const step = event.ctrlKey || event.metaKey ? LEAP : 1;
      const to = view.nearest([from[0] + arrow[0] * step, from[1] + arrow[1] * step]);
      editor.moveTo(to);
      view.bringIn(to);
    } else if (!editor.brush) editor.reveal();
    else if (!event.repeat) {
      if (!editor.drawing) editor.begin();
      editor.finish();
    }
  });
  stage.addEventListener("keyup", ({ key }) => key === "Shift" && editor.finish());
  stage.addEventListener("blur", () => editor.drawing && editor.cancel());
  stage.addEventListener("focus", () => {
    if (view.rows && stage.matches(":focus-visible")) showCursor();
  });

  document.addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open], :popover-open")) return;
    const control = event.ctrlKey || event.metaKey;
    if (!control && event.target instanceof HTMLSelectElement) return;
    const chord =
      (control ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "") + event.key.toLowerCase();
    const id = SHORTCUTS[chord];
    if (id && button(id).checkVisibility()) {
      event.preventDefault();
      // VS Code would otherwise run its own command for the same keys too.
      event.stopPropagation();
      button(id).click();
    } else if (/^\d$/.test(chord)) editor.choose(Number(chord));
    else if (chord === "escape" && editor.drawing) editor.cancel();
    else if (chord === "escape") editor.choose(0);
  });
}
