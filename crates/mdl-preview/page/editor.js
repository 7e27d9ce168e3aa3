// The current cell and the stroke, as the pointer and the keyboard share them.

import { BrushBar } from "./brushes.js";
import { request } from "./host.js";
import { ask, reportError, toast } from "./notices.js";
import { isSameCell } from "./protocol.js";
import { ToolBar } from "./tools.js";

/** @import {Pictures} from "./picture.js" */
/** @import {Brush, Cell, State} from "./protocol.js" */
/** @import {Tool} from "./tools.js" */

/**
 * @typedef {object} Stroke
 * @property {Brush} brush
 * @property {Tool} tool
 * @property {number} version that of the picture on which it was begun
 * @property {Cell[]} cells
 * @property {boolean} isSent it stays on show until the host replies
 */

export class Editor {
  brushes = new BrushBar();
  #tools = new ToolBar();
  /** @type {Cell | undefined} */
  cell;
  /** @type {Stroke | undefined} */
  stroke;
  #pictures;
  #redraw;
  #refresh;

  /**
   * @param {Pictures} pictures
   * @param {() => void} redraw
   * @param {() => void} refresh
   */
  constructor(pictures, redraw, refresh) {
    this.#pictures = pictures;
    this.#redraw = redraw;
    this.#refresh = refresh;
  }

  get brush() {
    return this.brushes.chosen;
  }

  get isDrawing() {
    return this.stroke !== undefined && !this.stroke.isSent;
  }

  /** @param {State} state */
  update(state) {
    this.brushes.update(state);
  }

  /** @param {Cell | undefined} cell */
  moveTo(cell) {
    if (isSameCell(cell, this.cell)) return;
    this.cell = cell;
    if (cell && this.stroke && this.isDrawing) {
      const { brush, tool, cells } = this.stroke;
      // A marker or a fill is dragged along, and so is a rectangle's second corner.
      if (brush.single || tool === "fill") cells.length = 0;
      else if (tool === "rectangle") cells.length = 1;
      cells.push(cell);
    }
    this.#redraw();
  }

  beginStroke() {
    const picture = this.#pictures.shown;
    if (!this.brush || !this.cell || !picture) return;
    this.stroke = {
      brush: this.brush,
      tool: this.brush.single ? "line" : this.#tools.chosen,
      version: picture.version,
      cells: [this.cell],
      isSent: false,
    };
    this.#redraw();
  }

  cancelStroke() {
    this.stroke = undefined;
    this.#redraw();
  }

  async finishStroke() {
    const stroke = this.stroke;
    if (!stroke || stroke.isSent) return;
    stroke.isSent = true;
    await sendStroke(stroke).catch(reportError);
    // The user may have begun another meanwhile.
    if (this.stroke === stroke) this.cancelStroke();
    this.#refresh();
  }

  /** Finds the text that made the current cell. */
  async reveal() {
    const picture = this.#pictures.shown;
    if (!this.cell || !picture) return;
    const { version } = picture;
    try {
      const { line, text, stale } = await request("reveal", { cell: this.cell, version });
      if (stale) return;
      toast(line ? `Line ${line}: ${text}` : "No text made this cell.", version);
    } catch (error) {
      reportError(error);
    }
  }
}

/** @param {Stroke} stroke */
async function sendStroke({ version, brush, tool, cells }) {
  const fields = { version, brush: brush.id, tool, cells };
  let reply = await request("paint", fields);
  if (reply.offer) {
    const agrees = await ask(reply.offer, "Convert");
    if (!agrees) return;
    reply = await request("paint", { ...fields, convert: true });
  }
  if (reply.stale) toast("The text changed while you drew, so the stroke was dropped.");
}
