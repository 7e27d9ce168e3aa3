// The list of brushes, and which one is chosen.

import { brushSwatch } from "./badges.js";
import { create, element, setList } from "./dom.js";

/** @import {Brush, State} from "./protocol.js" */

/** The first button stands for no brush. The brushes follow it, from 1. */
export const NO_BRUSH = 0;
const SELECT = { id: "select", label: "Select", color: null, single: false };
/** A digit key chooses each button up to this one. */
const LAST_DIGIT = 9;
/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

export class BrushBar {
  /** @type {Brush | undefined} */
  chosen;
  /** @type {Brush[]} */
  #brushes = [];
  #bar = element("brushes");

  constructor() {
    this.#bar.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {State} state */
  update({ brushes, canPaint, maze }) {
    // While the text is broken the brushes stay, so that the layout does not jump with each key.
    const isAnotherFormat = maze !== null && brushes.length === 0;
    if (canPaint || isAnotherFormat) this.#brushes = brushes;
    this.#bar.hidden = this.#brushes.length === 0;
    element("palette").hidden = this.#bar.hidden;
    setList(this.#bar, [SELECT, ...this.#brushes], (brush, index) => this.#button(brush, index));
    this.choose(this.#chosenIndex());
  }

  /** @param {number} chosenIndex the button's place in the list */
  choose(chosenIndex) {
    if (chosenIndex > this.#brushes.length) return;
    this.chosen = chosenIndex === NO_BRUSH ? undefined : this.#brushes[chosenIndex - 1];
    for (const [index, button] of this.#buttons().entries()) {
      const isChosen = index === chosenIndex;
      button.ariaPressed = String(isChosen);
      // Tab stops only at the chosen one. The arrows reach the rest.
      button.tabIndex = isChosen ? 0 : -1;
    }
    element("stage").classList.toggle("painting", chosenIndex !== NO_BRUSH);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = this.#buttons();
    const index = (this.#chosenIndex() + step + buttons.length) % buttons.length;
    this.choose(index);
    buttons[index]?.focus();
  }

  #chosenIndex() {
    const index = this.#brushes.findIndex((brush) => brush.id === this.chosen?.id);
    return index === -1 ? NO_BRUSH : index + 1;
  }

  #buttons() {
    return [...this.#bar.querySelectorAll("button")];
  }

  /**
   * @param {Brush} brush
   * @param {number} index
   */
  #button(brush, index) {
    const digit = index <= LAST_DIGIT ? String(index) : "";
    const key = create("kbd", digit);
    key.ariaHidden = "true";
    const button = create("button");
    button.append(brushSwatch(brush), brush.label, key);
    button.dataset.brush = brush.id;
    button.ariaKeyShortcuts = digit;
    button.onclick = () => this.choose(index);
    return button;
  }
}
