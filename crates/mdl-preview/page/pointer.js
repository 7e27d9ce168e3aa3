// Mouse, pen and touch on the stage.

import { element, pointOnStage } from "./dom.js";
import { clamp } from "./numbers.js";

/** @import {Editor} from "./editor.js" */
/** @import {Point, View} from "./view.js" */

const MAIN_BUTTON = 0;
const MIDDLE_BUTTON = 1;
/** A press that moves fewer pixels than this is a click. */
const CLICK_SLOP = 4;
/** For a wheel that counts in lines. */
const PIXELS_PER_LINE = 16;
/** A pinch sends many small steps and a wheel few large ones, so a step counts only this far. */
const LARGEST_ZOOM_STEP = 25;
const ZOOM_PER_PIXEL = 0.01;

/**
 * @param {View} view
 * @param {Editor} editor
 */
export function bindPointer(view, editor) {
  const pointer = new Pointer(view, editor);
  const stage = element("stage");
  stage.addEventListener("pointerdown", (event) => pointer.press(event));
  stage.addEventListener("pointermove", (event) => pointer.move(event));
  stage.addEventListener("pointerup", (event) => pointer.release(event));
  stage.addEventListener("pointercancel", () => pointer.cancel());
  stage.addEventListener("pointerleave", () => editor.moveTo(undefined));
  element("sheet").addEventListener("wheel", (event) => pointer.wheel(event), { passive: false });
}

class Pointer {
  #stage = element("stage");
  #view;
  #editor;
  /**
   * A press that paints nothing, and where it last was. It pans, or else is a click.
   * @type {{x: number, y: number, hasPanned: boolean} | undefined}
   */
  #grip;

  /**
   * @param {View} view
   * @param {Editor} editor
   */
  constructor(view, editor) {
    this.#view = view;
    this.#editor = editor;
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (!event.isPrimary || event.button > MIDDLE_BUTTON) return;
    this.#stage.setPointerCapture(event.pointerId);
    this.#hover(event);
    const asksToPan = event.button !== MAIN_BUTTON || event.altKey;
    if (this.#editor.brush && this.#editor.cell && !asksToPan) {
      this.#editor.beginStroke();
    } else {
      this.#grip = { x: event.clientX, y: event.clientY, hasPanned: false };
    }
  }

  /** @param {PointerEvent} event */
  move(event) {
    if (!event.isPrimary) return;
    if (this.#grip) this.#pan(event, this.#grip);
    else if (this.#editor.isDrawing) this.#draw(event);
    else this.#hover(event);
  }

  /** @param {PointerEvent} event */
  release(event) {
    if (!event.isPrimary) return;
    const isClick = this.#grip && !this.#grip.hasPanned && event.button === MAIN_BUTTON;
    if (isClick) this.#editor.reveal();
    this.#editor.finishStroke();
    this.#letGo();
  }

  cancel() {
    this.#editor.cancelStroke();
    this.#letGo();
  }

  /** @param {WheelEvent} event */
  wheel(event) {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
    const dx = event.deltaX * unit;
    const dy = event.deltaY * unit;
    if (event.ctrlKey || event.metaKey) {
      const step = clamp(-dy, -LARGEST_ZOOM_STEP, LARGEST_ZOOM_STEP);
      this.#view.zoom(Math.exp(step * ZOOM_PER_PIXEL), pointOnStage(event));
    } else if (event.shiftKey && dx === 0) {
      this.#view.pan(-dy, 0);
    } else {
      this.#view.pan(-dx, -dy);
    }
    this.#hover(event);
  }

  /** @param {MouseEvent} event */
  #hover(event) {
    const point = pointOnStage(event);
    const cell = this.#view.cellAt(point);
    const isOverRuler = point.x < 0 || point.y < 0;
    const isOverMaze = this.#view.contains(cell) && !isOverRuler;
    this.#editor.moveTo(isOverMaze ? cell : undefined);
  }

  /**
   * @param {PointerEvent} event
   * @param {Point & {hasPanned: boolean}} grip
   */
  #pan(event, grip) {
    const dx = event.clientX - grip.x;
    const dy = event.clientY - grip.y;
    if (!grip.hasPanned && Math.hypot(dx, dy) < CLICK_SLOP) return;
    this.#grip = { x: event.clientX, y: event.clientY, hasPanned: true };
    this.#stage.classList.add("panning");
    this.#view.pan(dx, dy);
  }

  /** @param {PointerEvent} event */
  #draw(event) {
    // The browser merges the moves of one frame, but a quick curve needs them all.
    const mergedMoves = event.getCoalescedEvents?.() ?? [];
    for (const move of [...mergedMoves, event]) {
      this.#editor.moveTo(this.#view.nearestShown(pointOnStage(move)));
    }
  }

  #letGo() {
    this.#grip = undefined;
    this.#stage.classList.remove("panning");
  }
}
