// The heat map's key, and the distance of the current cell.

import { element, setText } from "./dom.js";
import { coalesced, request } from "./host.js";

/** @import {Cell, Picture} from "./host.js" */

export class Distance {
  /** That of the heat map on show, if there is one. @type {number | undefined} */
  #version;
  /** @type {{version: number, cell: Cell} | undefined} */
  #wanted;
  /** @type {string | null} */
  #text = null;
  // A failure is not reported here: the picture meets it too.
  #fetch = coalesced(
    () => this.#fetchText(),
    () => {},
  );

  /** @param {() => void} arrived */
  constructor(arrived) {
    this.arrived = arrived;
  }

  /** @param {Picture | undefined} picture */
  showKey(picture) {
    const key = picture?.heatKey;
    this.#version = key ? picture.version : undefined;
    element("heat-key").hidden = !key;
    if (!key) return;
    element("heat-scale").style.backgroundImage = `linear-gradient(to right, ${key.colors.join()})`;
    setText("farthest", `${key.farthest} to an exit`);
    element("cut-off").hidden = !key.cutOff;
    element("cut-off-color").style.backgroundColor = key.cutOff ?? "";
  }

  /**
   * The cell's distance in words. The first call only asks for it, and `arrived` follows.
   * @param {Cell | undefined} cell
   */
  at(cell) {
    if (!cell || this.#version === undefined) return null;
    const wanted = { version: this.#version, cell };
    if (JSON.stringify(wanted) !== JSON.stringify(this.#wanted)) {
      this.#wanted = wanted;
      this.#text = null;
      this.#fetch();
    }
    return this.#text;
  }

  async #fetchText() {
    const wanted = this.#wanted;
    const { text } = await request("distance", { cell: wanted?.cell });
    if (wanted !== this.#wanted) return;
    this.#text = text;
    this.arrived();
  }
}
