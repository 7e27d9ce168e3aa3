// The panel while its text is closed, replaced, renamed or deleted, and while its window changes.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { eventually } from "../browser/support.mjs";
import {
  build,
  fileHolds,
  OTHER,
  previewNew,
  previewShows,
  rename,
  SMALL,
  SOLVABLE,
  saveAs,
} from "./workspace.mjs";

/** @import {Tests, VsCode} from "./workspace.mjs" */

const DETOUR = SOLVABLE.replace("rrrrrr", "rddrrrruur");

/** @type {Tests} */
export const lifetime = {
  async "with its text closed, the panel shows, exports and solves a replaced file"(code) {
    // Outside the workspace, VS Code itself watches only what is in sight.
    for (const file of [
      path.join(code.folder, "inside.maze"),
      path.join(code.home, "elsewhere/outside.maze"),
    ]) {
      await previewNew(code, file, SOLVABLE);
      await code.close(path.basename(file));
      await previewShows(code, SOLVABLE);
      code.write(`${file}.new`, DETOUR);
      fs.renameSync(`${file}.new`, file);
      await previewShows(code, DETOUR);

      await code.focusPanel();
      await code.command("MDL: Export");
      await saveAs(code, `${file}.png`);
      await code.see(".notification-toast", "Exported");
      assert.ok(fs.readFileSync(`${file}.png`).equals(build(DETOUR)));

      await code.close(path.basename(file));
      await code.focusPanel();
      await code.command("MDL: Solve");
      await code.see(".tab.dirty", path.basename(file));
      await code.press("Control+s");
      await eventually(() => assert.match(code.read(file), /rddrrrruur;\n.*c\(3,3\)/s));
      await code.reset();
    }
  },

  async "with its text closed, the panel still paints and saves"(code) {
    await previewNew(code, "closed.maze");
    await code.close("closed.maze");
    await previewShows(code, SMALL);
    await code.preview.paint("path", [3, 1], [3, 3]);
    await code.see(".tab.dirty", "closed.maze");
    await code.press("Control+s");
    await fileHolds(code, "closed.maze", `${SMALL}p2: c(3,1)rr;\n`);
  },

  async "the panel says that its file is gone, and shows it when it is back"(code) {
    await previewNew(code, "gone.maze");
    await code.close("gone.maze");
    fs.rmSync(path.join(code.folder, "gone.maze"));
    await code.webview.getByText("gone.maze was deleted or moved.").waitFor();
    code.write("gone.maze", OTHER);
    await previewShows(code, OTHER);
  },

  async "the panel follows a rename behind another tab, of the file or of its folder"(code) {
    await previewNew(code, "attic/before.maze");
    await code.command("File: Reveal Active File in Explorer View");
    await code.open("notes.md");
    await rename(code, "before.maze", "after.maze");
    await code.tab("Preview after.maze").waitFor();
    await code.webview.locator("#name", { hasText: "after.maze" }).waitFor({ state: "attached" });
    await rename(code, "attic", "basement");
    await fileHolds(code, "basement/after.maze", SMALL);
    code.write("basement/after.maze", OTHER);
    await previewShows(code, OTHER);
    await code.preview.paint("path", [1, 3], [1, 5]);
    await code.press("Control+s");
    await fileHolds(code, "basement/after.maze", `${OTHER}p2: c(1,3)rr;\n`);
  },

  async "a file opened from the panel goes beside it"(code) {
    await previewNew(code, "front.maze");
    code.write("next.maze", OTHER);
    await code.focusPanel();
    await code.open("next.maze");
    await code.see(".tab.active", "Preview next.maze");
    await previewShows(code, OTHER);

    await code.close("front.maze");
    await code.close("next.maze");
    await code.open("front.maze");
    await code.see(".tab.active", "Preview front.maze");
    await code.close("front.maze");
    // No locked group is left behind.
    await code.close("Preview front.maze");
    await code.open("next.maze");
    assert.equal(await code.page.locator(".editor-group-container").count(), 1);
  },

  async "the panel is back after Reload Window, even with its text behind another tab"(code) {
    await previewNew(code, "reloaded.maze", OTHER);
    await code.open("notes.md");
    const loaded = code.page.waitForEvent("load");
    await code.command("Developer: Reload Window");
    await loaded;
    await previewShows(code, OTHER);
    await code.preview.paint("path", [1, 3], [1, 5]);
    await code.press("Control+s");
    await fileHolds(code, "reloaded.maze", `${OTHER}p2: c(1,3)rr;\n`);
  },
};
