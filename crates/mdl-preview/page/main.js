// Connects the parts of the page to each other and to the host.

import { Distance } from "./distance.js";
import { button, element, setText } from "./dom.js";
import { Editor } from "./editor.js";
import { FileActions } from "./file.js";
import { coalesced, listen, request } from "./host.js";
import { bindKeyboard } from "./keyboard.js";
import { drawMarks } from "./marks.js";
import { clearStaleToast, clearToast, reportError } from "./notices.js";
import { Overlays } from "./overlays.js";
import { OVERSCAN, Pictures } from "./picture.js";
import { bindPointer } from "./pointer.js";
import { isSameCell } from "./protocol.js";
import { Reshaper } from "./reshape.js";
import { drawRulers } from "./rulers.js";
import { showBanner, showCell, showState } from "./status.js";
import { View } from "./view.js";

/** @import {State} from "./protocol.js" */

const ZOOM_STEP = 1.5;
/** The size of a cell, in pixels, that reads as 100%. */
const FULL_SIZE = 24;

/** @type {State | undefined} */
let state;
/** Why mdl is out of reach, if it is. */
let connectionProblem = "";
let isRedrawPending = false;

const stage = element("stage");
const refresh = coalesced(fetchState, reportError);
const refreshPicture = coalesced(fetchPicture, reportError);
const view = new View(() => {
  redraw();
  refresh();
});
const pictures = new Pictures(view);
const editor = new Editor(pictures, redraw, refresh);
const reshaper = new Reshaper(view, pictures, redraw, refresh);
const overlays = new Overlays(refreshPicture);
const distance = new Distance(redraw);
const fileActions = new FileActions(refresh);

async function fetchState() {
  const previous = state;
  const area = view.hasMaze ? view.visible(OVERSCAN) : undefined;
  state = await request("state", { window: area });

  if (state.key !== previous?.key) forgetDocument();
  clearStaleToast(state.version);
  if (state.maze) view.setMaze(state.maze);
  if (editor.cell && !view.contains(editor.cell)) editor.moveTo(undefined);
  followTextCursor(state, previous);

  editor.update(state);
  reshaper.update(state);
  overlays.update(state);
  fileActions.update(state);
  showState(state);
  showBanner(state, connectionProblem);
  redraw();
  refreshPicture();
}

function forgetDocument() {
  pictures.clear();
  editor.cancelStroke();
  editor.moveTo(undefined);
  view.fit();
}

/**
 * Pans to the cells under the text cursor. An edit alone must not move the view.
 * @param {State} current
 * @param {State | undefined} previous
 */
function followTextCursor(current, previous) {
  if (!current.focus || current.version !== previous?.version) return;
  const hasMoved = !isSameCell(current.focus, previous.focus);
  const isOutOfSight = current.selected.length === 0;
  if (hasMoved && isOutOfSight) view.bringIntoSight(current.focus);
}

async function fetchPicture() {
  if (!state?.maze) return;
  const overlay = overlays.current;
  await pictures.fetch(state, overlay);
  if (overlay.search && pictures.shown) overlays.player.showSearch(pictures.shown);
  distance.showKey(pictures.shown);
  redraw();
}

/** Draws once in the next frame, however often it is called. */
function redraw() {
  if (isRedrawPending) return;
  isRedrawPending = true;
  requestAnimationFrame(() => {
    isRedrawPending = false;
    draw();
  });
}

function draw() {
  pictures.place();
  drawMarks(view, state, editor);
  drawRulers(view, reshaper.hovered);
  showCell(state, editor.cell, distance.at(editor.cell));
  const percent = Math.round((100 * view.scale) / FULL_SIZE);
  setText("zoom", `${Math.max(1, percent)}%`);
}

/** A fitted maze leaves room for the problems, so that it stands still while they come and go. */
function measureStage() {
  const roomForProblems = Number.parseFloat(getComputedStyle(element("problems")).maxHeight);
  view.resize({
    width: stage.clientWidth,
    height: stage.clientHeight,
    fittingHeight: element("workspace").clientHeight - stage.offsetTop - roomForProblems,
  });
}

// A toast answers one action, so the next one ends it.
addEventListener("pointerdown", clearToast, { capture: true });
addEventListener("keydown", clearToast, { capture: true });

bindPointer(view, editor);
bindKeyboard(view, editor, reshaper);
button("zoom-in").onclick = () => view.zoom(ZOOM_STEP);
button("zoom-out").onclick = () => view.zoom(1 / ZOOM_STEP);
button("fit").onclick = () => view.fit();
new ResizeObserver(measureStage).observe(stage);

// The rulers take their colours from the theme, which VS Code sets on the body.
new MutationObserver(redraw).observe(document.body, { attributes: true });
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);

listen(refresh, (problem) => {
  connectionProblem = problem;
  showBanner(state, connectionProblem);
});
refresh();
