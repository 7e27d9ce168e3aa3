// Connects the parts of the page to each other and to the host.

import { Distance } from "./distance.js";
import { button, dropStaleToast, element, report, setText, toast } from "./dom.js";
import { Editor } from "./editor.js";
import { FileActions } from "./file.js";
import { coalesced, listen, request } from "./host.js";
import { bindKeyboard } from "./keyboard.js";
import { drawMarks } from "./marks.js";
import { Overlays } from "./overlays.js";
import { OVERSCAN, Pictures } from "./picture.js";
import { bindPointer } from "./pointer.js";
import { drawRulers } from "./rulers.js";
import { showBanner, showCell, showState } from "./status.js";
import { View } from "./view.js";

const ZOOM_STEP = 1.5;
/** The size of a cell, in pixels, that reads as 100%. */
const FULL_SIZE = 24;

/** @type {import("./host.js").State | undefined} */
let state;
/** Why mdl is out of reach, if it is. */
let trouble = "";
let frame = 0;

const refresh = coalesced(fetchState, report);
const refreshPicture = coalesced(fetchPicture, report);
const view = new View(() => {
  redraw();
  refresh();
});
const pictures = new Pictures(view);
const editor = new Editor(pictures, redraw, refresh);
const overlays = new Overlays(refreshPicture);
const distance = new Distance(redraw);
const fileActions = new FileActions(refresh);

async function fetchState() {
  const previous = state;
  state = await request("state", { window: view.rows ? view.visible(OVERSCAN) : undefined });
  const sameDocument = state.key === previous?.key;
  if (!sameDocument) {
    pictures.clear();
    editor.cancel();
    editor.moveTo(undefined);
    view.fit();
  }
  dropStaleToast(state.version);
  if (state.maze) view.setMaze(state.maze);
  if (editor.cell && !view.contains(editor.cell)) editor.moveTo(undefined);
  // The view follows the text cursor, but an edit alone must not move it.
  const cursorMoved =
    state.version === previous?.version && String(state.focus) !== String(previous.focus);
  if (state.focus && cursorMoved && !state.selected.length) view.bringIn(state.focus);
  for (const part of [editor, overlays, fileActions]) part.update(state);
  showState(state);
  showBanner(state, trouble);
  redraw();
  refreshPicture();
}

async function fetchPicture() {
  if (!state?.maze) return;
  const overlay = overlays.current;
  await pictures.fetch(state, overlay);
  if (overlay.search && pictures.shown) overlays.showSearch(pictures.shown);
  distance.showKey(pictures.shown);
  redraw();
}

function redraw() {
  if (frame) return;
  frame = requestAnimationFrame(() => {
    frame = 0;
    pictures.place();
    drawMarks(view, state, editor);
    drawRulers(view);
    showCell(state, editor.cell, distance.at(editor.cell));
    setText("zoom", `${Math.max(1, Math.round((100 * view.scale) / FULL_SIZE))}%`);
  });
}

const stage = element("stage");

/** A fitted maze leaves room for the problems, so that it stands still while they come and go. */
function measureStage() {
  const problems = element("problems");
  const room = Number.parseFloat(getComputedStyle(problems).maxHeight);
  const { clientWidth: width, clientHeight: height } = stage;
  view.resize({
    width,
    height,
    fittingHeight: element("workspace").clientHeight - stage.offsetTop - room,
  });
}

// A toast answers one action, so the next one ends it.
for (const type of ["pointerdown", "keydown"])
  addEventListener(type, () => toast(""), { capture: true });
bindPointer(view, editor);
bindKeyboard(view, editor);
button("zoom-in").onclick = () => view.zoom(ZOOM_STEP);
button("zoom-out").onclick = () => view.zoom(1 / ZOOM_STEP);
button("fit").onclick = () => view.fit();
new ResizeObserver(measureStage).observe(stage);
// The rulers take their colours from the theme, which VS Code sets on the body.
new MutationObserver(redraw).observe(document.body, { attributes: true });
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
listen(refresh, (now) => {
  trouble = now;
  showBanner(state, trouble);
});
refresh();
