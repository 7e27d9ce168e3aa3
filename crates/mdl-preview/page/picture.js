// The PNG from mdl on the stage. It moves with the view at once, and a sharp one follows.

import { element, elementOfKind, setText } from "./dom.js";
import { request } from "./host.js";

/** @import {Area, Overlay, Picture, State} from "./protocol.js" */
/** @import {View} from "./view.js" */

/** Pixels fetched beyond each edge, so that a short pan uncovers nothing. */
export const OVERSCAN = 160;

export class Pictures {
  /** @type {Picture | undefined} */
  shown;
  #view;
  #image = elementOfKind("maze", HTMLImageElement);
  /** The last picture of the whole maze. It fills in while a pan or a zoom outruns the window. */
  #backdrop = elementOfKind("backdrop", HTMLImageElement);
  /** The document, version and overlay that the backdrop shows, as JSON. */
  #backdropContent = "";
  /** All that the picture on show depends on, as JSON. */
  #lastRequest = "";

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
  }

  /**
   * @param {State} state
   * @param {Overlay} overlay
   */
  async fetch(state, overlay) {
    const fields = {
      window: this.#view.visible(OVERSCAN),
      scale: this.#view.scale * devicePixelRatio,
      overlay,
    };
    const thisRequest = JSON.stringify([state.key, state.version, state.rechecks, fields]);
    if (thisRequest === this.#lastRequest) return;

    const picture = await request("picture", fields);
    const url = `data:image/png;base64,${picture.png}`;
    await decode(url);
    this.#lastRequest = thisRequest;
    this.#updateBackdrop(
      url,
      picture.window,
      JSON.stringify([state.key, picture.version, state.rechecks, overlay]),
    );
    this.#show(url, picture);
  }

  clear() {
    this.shown = undefined;
    this.#lastRequest = "";
    this.#image.hidden = true;
    this.#backdrop.hidden = true;
  }

  /** Puts the pictures where the view has their cells. */
  place() {
    if (this.shown) this.#stretch(this.#image, this.shown.window);
    const wholeMaze = { row: 0, col: 0, rows: this.#view.rows, cols: this.#view.cols };
    this.#stretch(this.#backdrop, wholeMaze);
  }

  /**
   * @param {string} url
   * @param {Area} area
   * @param {string} content
   */
  #updateBackdrop(url, area, content) {
    const isWholeMaze = area.rows === this.#view.rows && area.cols === this.#view.cols;
    if (isWholeMaze) {
      this.#backdrop.src = url;
      this.#backdropContent = content;
    }
    const isOutdated = content !== this.#backdropContent;
    this.#backdrop.hidden = isWholeMaze || isOutdated;
  }

  /**
   * @param {string} url
   * @param {Picture} picture
   */
  #show(url, picture) {
    const { row, col, rows, cols } = picture.window;
    this.shown = picture;
    this.#image.src = url;
    this.#image.hidden = false;
    this.#image.dataset.window = [row, col, rows, cols].join();
    this.place();
    element("stage").dataset.version = String(picture.version);
    setText("note", picture.note);
  }

  /**
   * @param {HTMLImageElement} image
   * @param {Area} area
   */
  #stretch(image, area) {
    const { x, y, width, height } = this.#view.box(area);
    const isEnlarged = width * devicePixelRatio >= image.naturalWidth;
    image.style.left = `${x}px`;
    image.style.top = `${y}px`;
    image.style.width = `${width}px`;
    image.style.height = `${height}px`;
    image.style.imageRendering = isEnlarged ? "pixelated" : "auto";
  }
}

/**
 * Decodes a picture out of sight, so that it then shows without a flicker.
 * @param {string} url
 */
function decode(url) {
  const image = new Image();
  image.src = url;
  return image.decode();
}
