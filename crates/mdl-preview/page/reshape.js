// The Reshape menu, and the menu of a row or a column that its number on a ruler opens.

import { button, create, element, elementOfKind, pointOnStage, setText } from "./dom.js";
import { request } from "./host.js";
import { messageOf, reportError, toast } from "./notices.js";
import { clamp } from "./numbers.js";
import { lineAt } from "./rulers.js";

/** @import {Pictures} from "./picture.js" */
/** @import {Cell, State} from "./protocol.js" */
/** @import {Line} from "./rulers.js" */
/** @import {Point, View} from "./view.js" */
/** @typedef {{label: string, changes: string}} Entry */

const WORDS = {
  row: { name: "row", before: "above", after: "below" },
  col: { name: "column", before: "to the left", after: "to the right" },
};

export class Reshaper {
  /**
   * The row or column whose number is under the pointer.
   * @type {Line | undefined}
   */
  hovered;
  /** @type {Line | undefined} */
  #pressed;
  #isPossible = false;
  #lineMenu = element("line-menu");
  #resizeDialog = elementOfKind("resize-dialog", HTMLDialogElement);
  #view;
  #pictures;
  #redraw;
  #refresh;

  /**
   * @param {View} view
   * @param {Pictures} pictures
   * @param {() => void} redraw
   * @param {() => void} refresh
   */
  constructor(view, pictures, redraw, refresh) {
    this.#view = view;
    this.#pictures = pictures;
    this.#redraw = redraw;
    this.#refresh = refresh;
    this.#bindMenu();
    this.#bindRulers();
  }

  /** @param {State} state */
  update({ canPaint, brushes }) {
    this.#isPossible = canPaint;
    // As with the brushes, a text that is broken for a moment must not move the layout.
    if (canPaint || brushes.length === 0) button("reshape").hidden = !canPaint;
    button("reshape").disabled = !canPaint;
  }

  /**
   * For the keyboard: the menu of both the row and the column of a cell.
   * @param {Cell} cell
   */
  openMenuOf(cell) {
    if (!this.#isPossible) return;
    const [row, col] = cell;
    const entries = [
      ...entriesOf({ axis: "row", index: row }),
      ...entriesOf({ axis: "col", index: col }),
    ];
    this.#openLineMenu(entries, this.#view.centre(cell));
  }

  #bindMenu() {
    const menu = element("changes");
    for (const choice of menu.querySelectorAll("button")) {
      const { changes } = choice.dataset;
      choice.onclick = () => {
        menu.hidePopover();
        if (changes) this.#send(changes).catch(reportError);
        else this.#askForSize();
      };
    }
    button("resize-cancel").onclick = () => this.#resizeDialog.close();
    element("resize-form").onsubmit = (event) => {
      event.preventDefault();
      this.#send(`resize ${sizeInput("rows").value},${sizeInput("cols").value}`).then(
        () => this.#resizeDialog.close(),
        (error) => setText("resize-error", messageOf(error)),
      );
    };
  }

  #bindRulers() {
    const sheet = element("sheet");
    sheet.addEventListener("pointermove", (event) => {
      this.#hover(event.buttons === 0 ? this.#lineUnder(event) : undefined);
    });
    sheet.addEventListener("pointerleave", () => this.#hover(undefined));
    sheet.addEventListener("pointerdown", (event) => {
      this.#pressed = this.#lineUnder(event);
    });
    sheet.addEventListener("click", (event) => {
      // A stroke or a pan may end on a ruler too.
      const line = this.#lineUnder(event);
      if (line && isSameLine(line, this.#pressed)) {
        this.#openLineMenu(entriesOf(line), pointOnStage(event));
      }
    });
  }

  /** @param {MouseEvent} event */
  #lineUnder(event) {
    return this.#isPossible ? lineAt(this.#view, pointOnStage(event)) : undefined;
  }

  /** @param {Line | undefined} line */
  #hover(line) {
    if (isSameLine(line, this.hovered)) return;
    this.hovered = line;
    element("sheet").classList.toggle("on-ruler", line !== undefined);
    this.#redraw();
  }

  /**
   * @param {Entry[]} entries
   * @param {Point} point on the stage
   */
  #openLineMenu(entries, { x, y }) {
    const menu = this.#lineMenu;
    const choices = entries.map(({ label, changes }) => {
      const choice = create("button", label);
      choice.onclick = () => {
        menu.hidePopover();
        this.#send(changes).catch(reportError);
      };
      return choice;
    });
    menu.replaceChildren(...choices);
    menu.showPopover();
    const { left, top } = element("stage").getBoundingClientRect();
    menu.style.left = `${clamp(left + x, 0, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${clamp(top + y, 0, innerHeight - menu.offsetHeight)}px`;
    choices[0]?.focus();
  }

  #askForSize() {
    sizeInput("rows").valueAsNumber = this.#view.rows;
    sizeInput("cols").valueAsNumber = this.#view.cols;
    setText("resize-error", "");
    this.#resizeDialog.showModal();
  }

  /** @param {string} changes as `mdl edit` takes them */
  async #send(changes) {
    const { stale } = await request("reshape", { changes, version: this.#pictures.shown?.version });
    if (stale) toast("The text changed meanwhile, so nothing was done.");
    this.#refresh();
  }
}

/**
 * @param {Line} line
 * @returns {Entry[]}
 */
function entriesOf({ axis, index }) {
  const { name, before, after } = WORDS[axis];
  return [
    { label: `Insert a ${name} ${before}`, changes: `insert-${axis} ${index}` },
    { label: `Insert a ${name} ${after}`, changes: `insert-${axis} ${index + 1}` },
    { label: `Delete ${name} ${index}`, changes: `delete-${axis} ${index}` },
  ];
}

/**
 * @param {Line | undefined} one
 * @param {Line | undefined} other
 */
function isSameLine(one, other) {
  return one?.axis === other?.axis && one?.index === other?.index;
}

/** @param {"rows" | "cols"} side */
function sizeInput(side) {
  return elementOfKind(`resize-${side}`, HTMLInputElement);
}
