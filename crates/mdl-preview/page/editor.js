// The current cell and the stroke, as the pointer and the keyboard share them.

import { BrushBar } from "./brushes.js";
import { request } from "./host.js";
import { ask, reportError, toast } from "./notices.js";
import { isSameCell } from "./protocol.js";

/** @import {Pictures} from "./picture.js" */
/** @import {Brush, Cell, State} from "./protocol.js" */

/**
 * @typedef {object} Stroke
 * @property {Brush} brush
 * @property {number} version that of the picture on which it was begun
 * @property {Cell[]} cells
 * @property {boolean} isSent it stays on show until the host replies
 */

export class Editor {
  brushes = new BrushBar();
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
      // A marker is dragged along, and leaves no line.
      if (this.stroke.brush.single) this.stroke.cells = [cell];
      else this.stroke.cells.push(cell);
    }
    this.#redraw();
  }

  beginStroke() {
    const picture = this.#pictures.shown;
    if (!this.brush || !this.cell || !picture) return;
    this.stroke = {
      brush: this.brush,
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
async function sendStroke({ version, brush, cells }) {
  const fields = { version, brush: brush.id, cells };
  let reply = await request("paint", fields);
  if (reply.offer) {
    const agrees = await ask(reply.offer, "Convert");
    if (!agrees) return;
    reply = await request("paint", { ...fields, convert: true });
  }
  if (reply.stale) toast("The text changed while you drew, so the stroke was dropped.");
}
