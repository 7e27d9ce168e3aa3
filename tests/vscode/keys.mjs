// Undo, redo and save, pressed in the panel as fast as keys come.

import assert from "node:assert/strict";
import { fileHolds, previewNew, previewShows, SMALL, textMatches } from "./workspace.mjs";

/** @import {Tests} from "./workspace.mjs" */

/** @type {Tests} */
export const keys = {
  async "quick undos in the panel all count, and the keys after them stay there"(code) {
    await previewNew(code, "quick.maze");
    await code.preview.paint("path", [1, 3], [5, 3]);
    const once = `${SMALL}p2: c(1,3)dddd;\n`;
    await previewShows(code, once);
    await code.preview.drag([3, 1], [5, 1]);
    await code.preview.drag([1, 5], [3, 5]);
    await code.preview.drag([5, 4], [5, 5]);
    await code.press(
      "Control+z",
      "Control+z",
      "Control+z",
      "Control+z",
      "2",
      "Control+y",
      "Control+s",
    );
    await code.webview.locator('[aria-keyshortcuts="2"][aria-pressed="true"]').waitFor();
    await previewShows(code, once);
    await code.seeNo(".tab.dirty");
    assert.match(code.read("quick.maze"), /rr;\np2: [^\n]*;\n$/);

    await code.press("Control+z", "Control+z");
    await code.webview.getByText("nothing to undo").waitFor();
    await code.press("Control+s");
    await fileHolds(code, "quick.maze", SMALL);
  },

  async "Ctrl+S in the panel saves the stroke just before it"(code) {
    await previewNew(code, "saved.maze");
    await code.preview.paint("path", [3, 1], [3, 3]);
    await code.press("Control+s");
    await fileHolds(code, "saved.maze", `${SMALL}p2: c(3,1)rr;\n`);
  },

  async "the panel undoes a typed line as one step, and follows an undo in the text"(code) {
    await previewNew(code, "mixed.maze");
    await code.preview.paint("path", [3, 1], [3, 3]);
    const painted = `${SMALL}p2: c(3,1)rr;\n`;
    await previewShows(code, painted);
    await code.focusText();
    await code.press("Control+End");
    await code.type("p3: c(5,1)rr;");
    await previewShows(code, `${painted}p3: c(5,1)rr;`);
    await code.focusPanel();
    await code.press("Control+z", "Control+s");
    await fileHolds(code, "mixed.maze", painted);

    await code.preview.drag([1, 5], [3, 5]);
    await previewShows(code, `${painted}p3: c(1,5)dd;`);
    await code.focusText();
    await textMatches(code, /^p3: /m);
    await code.press("Control+z");
    await previewShows(code, painted);
    await code.focusPanel();
    await code.press("Control+z", "Control+s");
    await fileHolds(code, "mixed.maze", SMALL);
  },
};
