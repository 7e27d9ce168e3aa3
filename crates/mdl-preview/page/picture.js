// The compiler's PNG on the stage. It moves with the view at once; a sharp one follows.

import { element, setText, typed } from "./dom.js";
import { request } from "./host.js";

/** @import {Area, Overlay, Picture, State} from "./host.js" */
/** @import {View} from "./view.js" */

/** Pixels fetched beyond each edge, so that a short pan uncovers nothing. */
export const OVERSCAN = 160;

export class Pictures {
  /** @type {Picture | undefined} */
  shown;
  #maze = typed("maze", HTMLImageElement);
  /** The last picture of the whole maze, which fills in while a long pan or a zoom outruns the window. */
  #backdrop = typed("backdrop", HTMLImageElement);
  #backdropContent = "";
  #lastAsked = "";

  /** @param {View} view */
  constructor(view) {
    this.view = view;
  }

  /** @param {State} state @param {Overlay} overlay */
  async fetch(state, overlay) {
    const { view } = this;
    const fields = {
      window: view.visible(OVERSCAN),
      scale: view.scale * devicePixelRatio,
      overlay,
    };
    const asked = JSON.stringify([state.key, state.version, fields]);
    if (asked === this.#lastAsked) return;
    const picture = await request("picture", fields);
    const decoded = Object.assign(new Image(), { src: `data:image/png;base64,${picture.png}` });
    await decoded.decode();
    this.#lastAsked = asked;
    this.shown = picture;

    const { row, col, rows, cols } = picture.window;
    const content = JSON.stringify([state.key, picture.version, overlay]);
    const whole = rows === view.rows && cols === view.cols;
    if (whole) {
      this.#backdrop.src = decoded.src;
      this.#backdropContent = content;
    }
    this.#backdrop.hidden = whole || content !== this.#backdropContent;
    this.#maze.src = decoded.src;
    this.#maze.hidden = false;
    this.#maze.dataset.window = [row, col, rows, cols].join();
    this.place();
    element("stage").dataset.version = String(picture.version);
    setText("note", picture.note);
  }

  clear() {
    this.shown = undefined;
    this.#lastAsked = "";
    this.#maze.hidden = this.#backdrop.hidden = true;
  }

  place() {
    if (this.shown) this.#stretch(this.#maze, this.shown.window);
    this.#stretch(this.#backdrop, { row: 0, col: 0, rows: this.view.rows, cols: this.view.cols });
  }

  /** @param {HTMLImageElement} image @param {Area} area */
  #stretch(image, area) {
    const { x, y, width, height } = this.view.box(area);
    Object.assign(image.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${width}px`,
      height: `${height}px`,
      imageRendering: width * devicePixelRatio >= image.naturalWidth ? "pixelated" : "auto",
    });
  }
}
