// Mouse, pen and touch on the stage.

import { element } from "./dom.js";
import { clamp } from "./view.js";

/** @import {Editor} from "./editor.js" */
/** @import {View} from "./view.js" */

/** A press that moves fewer pixels than this is a click. */
const CLICK_SLOP = 4;
const PIXELS_PER_LINE = 16;

/** @param {View} view @param {Editor} editor */
export function bindPointer(view, editor) {
  const stage = element("stage");
  /** @type {{x: number, y: number, dragged: boolean} | undefined} */
  let grip;

  /** @param {MouseEvent} event @returns {[number, number]} */
  function position({ clientX, clientY }) {
    const { left, top } = stage.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /** @param {MouseEvent} event */
  function track(event) {
    const [x, y] = position(event);
    const cell = view.cellAt(x, y);
    const isOverRuler = x < 0 || y < 0;
    editor.moveTo(view.contains(cell) && !isOverRuler ? cell : undefined);
  }

  function release() {
    grip = undefined;
    stage.classList.remove("panning");
  }

  stage.addEventListener("pointerdown", (event) => {
    if (event.button > 1 || !event.isPrimary) return;
    stage.setPointerCapture(event.pointerId);
    track(event);
    if (editor.brush && editor.cell && event.button === 0 && !event.altKey) editor.begin();
    else grip = { x: event.clientX, y: event.clientY, dragged: false };
  });

  stage.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    if (grip) {
      const [dx, dy] = [event.clientX - grip.x, event.clientY - grip.y];
      if (!grip.dragged && Math.hypot(dx, dy) < CLICK_SLOP) return;
      grip = { x: event.clientX, y: event.clientY, dragged: true };
      stage.classList.add("panning");
      view.pan(dx, dy);
    } else if (editor.drawing) {
      for (const passed of [...(event.getCoalescedEvents?.() ?? []), event]) {
        editor.moveTo(view.nearestShown(...position(passed)));
      }
    } else track(event);
  });

  stage.addEventListener("pointerup", (event) => {
    if (!event.isPrimary) return;
    if (grip && !grip.dragged && event.button === 0) editor.reveal();
    editor.finish();
    release();
  });

  stage.addEventListener("pointercancel", () => {
    editor.cancel();
    release();
  });
  stage.addEventListener("pointerleave", () => editor.moveTo(undefined));

  element("sheet").addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
      const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
      // A pinch sends many small steps and a wheel few large ones, hence the limit.
      if (event.ctrlKey || event.metaKey)
        view.zoom(Math.exp(clamp(-dy, -25, 25) / 100), ...position(event));
      else if (event.shiftKey && !dx) view.pan(-dy, 0);
      else view.pan(-dx, -dy);
      track(event);
    },
    { passive: false },
  );
}
