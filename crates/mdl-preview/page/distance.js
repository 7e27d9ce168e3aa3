// The heat map's key, and the distance of the current cell.

import { element, setText } from "./dom.js";
import { coalesced, request } from "./host.js";
import { isSameCell } from "./protocol.js";

/** @import {Cell, Picture} from "./protocol.js" */

export class Distance {
  /**
   * The version of the heat map on show, if there is one.
   * @type {number | undefined}
   */
  #version;
  /** @type {{version: number, cell: Cell} | undefined} */
  #question;
  /** @type {string | null} */
  #answer = null;
  #onAnswer;
  // A failure is not reported here, since the request for the picture reports it too.
  #ask = coalesced(
    () => this.#fetchAnswer(),
    () => {},
  );

  /** @param {() => void} onAnswer */
  constructor(onAnswer) {
    this.#onAnswer = onAnswer;
  }

  /** @param {Picture | undefined} picture */
  showKey(picture) {
    const key = picture?.heatKey;
    element("heat-key").hidden = !key;
    if (!key) {
      this.#version = undefined;
      return;
    }
    this.#version = picture.version;
    element("heat-scale").style.backgroundImage = gradient(key.colors);
    setText("farthest", `${key.farthest} to an exit`);
    element("cut-off").hidden = !key.cutOff;
    element("cut-off-color").style.backgroundColor = key.cutOff ?? "";
  }

  /**
   * The cell's distance in words. The first call only asks for it, and `onAnswer` follows.
   * @param {Cell | undefined} cell
   */
  at(cell) {
    const version = this.#version;
    if (!cell || version === undefined) return null;
    const isAsked = this.#question?.version === version && isSameCell(this.#question.cell, cell);
    if (!isAsked) {
      this.#question = { version, cell };
      this.#answer = null;
      this.#ask();
    }
    return this.#answer;
  }

  async #fetchAnswer() {
    const question = this.#question;
    const { text } = await request("distance", { cell: question?.cell });
    if (question !== this.#question) return;
    this.#answer = text;
    this.#onAnswer();
  }
}

/** @param {string[]} colors */
function gradient(colors) {
  // Older browsers need two colours, and there is only one if no cell but an exit reaches an exit.
  const stops = colors.length === 1 ? [...colors, ...colors] : colors;
  return `linear-gradient(to right, ${stops.join()})`;
}
