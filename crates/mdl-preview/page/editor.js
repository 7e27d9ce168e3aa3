// The brush, the current cell and the stroke, as the pointer and the keyboard share them.

import { ask, create, element, report, setList, toast } from "./dom.js";
import { request } from "./host.js";
import { swatchOf } from "./marks.js";

/** @import {Brush, Cell, State} from "./host.js" */
/** @import {Pictures} from "./picture.js" */

export class Editor {
  /** @type {Brush | undefined} */
  brush;
  /** @type {Cell | undefined} */
  cell;
  /** A stroke stays on show after it is sent, until the host answers.
   * @type {{brush: Brush, version: number, cells: Cell[], sent: boolean} | undefined} */
  stroke;
  /** @type {Brush[]} */
  #brushes = [];
  #bar = element("brushes");

  /** @param {Pictures} pictures @param {() => void} redraw @param {() => void} refresh */
  constructor(pictures, redraw, refresh) {
    this.pictures = pictures;
    this.redraw = redraw;
    this.refresh = refresh;
    this.#bar.addEventListener("keydown", (event) => {
      const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      const count = this.#brushes.length + 1;
      const index = (this.#chosen() + step + count) % count;
      this.choose(index);
      this.#bar.querySelectorAll("button")[index]?.focus();
    });
  }

  get drawing() {
    return this.stroke?.sent === false;
  }

  /** @param {State} state */
  update({ brushes, canPaint, maze }) {
    // While the text is broken the brushes stay, so that the layout does not jump with each keystroke.
    if (canPaint || (maze && !brushes.length)) this.#brushes = brushes;
    this.#bar.hidden = this.#brushes.length === 0;
    const select = { id: "select", label: "Select", color: null, single: false };
    setList(this.#bar, [select, ...this.#brushes], (brush, index) => this.#button(brush, index));
    this.choose(this.#chosen());
  }

  /** @param {number} index 0 for no brush, then the brushes in order */
  choose(index) {
    if (index > this.#brushes.length) return;
    this.brush = this.#brushes[index - 1];
    this.#bar.querySelectorAll("button").forEach((button, at) => {
      button.ariaPressed = String(at === index);
      button.tabIndex = at === index ? 0 : -1;
    });
    element("stage").classList.toggle("painting", index > 0);
  }

  /** @param {Cell | undefined} cell */
  moveTo(cell) {
    if (String(cell) === String(this.cell)) return;
    this.cell = cell;
    if (cell && this.stroke && this.drawing) {
      if (this.stroke.brush.single) this.stroke.cells = [];
      this.stroke.cells.push(cell);
    }
    this.redraw();
  }

  begin() {
    const { brush, cell, pictures } = this;
    if (!brush || !cell || !pictures.shown) return;
    this.stroke = { brush, version: pictures.shown.version, cells: [cell], sent: false };
    this.redraw();
  }

  cancel() {
    this.stroke = undefined;
    this.redraw();
  }

  async finish() {
    const { stroke } = this;
    if (!stroke || stroke.sent) return;
    stroke.sent = true;
    const fields = { version: stroke.version, brush: stroke.brush.id, cells: stroke.cells };
    try {
      let answer = await request("paint", fields);
      if (answer.offer && (await ask(answer.offer, "Convert"))) {
        answer = await request("paint", { ...fields, convert: true });
      }
      if (answer.stale) toast("The text changed while you drew, so the stroke was dropped.");
    } catch (error) {
      report(error);
    }
    if (this.stroke === stroke) this.cancel();
    this.refresh();
  }

  /** Finds the text that made the current cell. */
  reveal() {
    if (!this.cell || !this.pictures.shown) return;
    const { version } = this.pictures.shown;
    request("reveal", { cell: this.cell, version }).then(({ line, text, stale }) => {
      if (stale) return;
      toast(line ? `Line ${line}: ${text}` : "No text made this cell.", version);
    }, report);
  }

  #chosen() {
    return this.#brushes.findIndex(({ id }) => id === this.brush?.id) + 1;
  }

  /** @param {Brush} brush @param {number} index */
  #button(brush, index) {
    const key = create("kbd", index < 10 ? String(index) : "");
    key.ariaHidden = "true";
    const button = create("button");
    button.append(swatchOf(brush), brush.label, key);
    button.dataset.brush = brush.id;
    button.ariaKeyShortcuts = key.textContent;
    button.onclick = () => this.choose(index);
    return button;
  }
}
