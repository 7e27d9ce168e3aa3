// Which cells a brush covers: a line, a rectangle or all that hangs together.

import { button } from "./dom.js";

/** @typedef {"line" | "rectangle" | "fill"} Tool */

/** @type {Tool[]} */
const TOOLS = ["line", "rectangle", "fill"];

export class ToolBar {
  /** @type {Tool} */
  chosen = "line";

  constructor() {
    for (const tool of TOOLS) button(`tool-${tool}`).onclick = () => this.#choose(tool);
  }

  /** @param {Tool} chosen */
  #choose(chosen) {
    this.chosen = chosen;
    for (const tool of TOOLS) button(`tool-${tool}`).ariaPressed = String(tool === chosen);
  }
}
