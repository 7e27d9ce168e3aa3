// The preview's panel, and its way to the text and back.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { eventually } from "../browser/support.mjs";
import {
  build,
  files,
  LIGHT_BULB,
  previewNew,
  previewShows,
  root,
  SMALL,
  saveAs,
  screenshot,
  textMatches,
} from "./workspace.mjs";

/** @import {Tests, VsCode} from "./workspace.mjs" */

/** @param {VsCode} code */
async function previewSmall(code) {
  await code.open("small é.maze");
  await (await code.see(".codelens-decoration a", "Preview")).click();
  await previewShows(code, SMALL);
}

/** @type {Tests} */
export const panel = {
  async "preview, stroke, squiggle and hover in the first example"(code) {
    await code.open("first.maze");
    await code.press("Control+b");
    await code.page.getByRole("button", { name: /^Preview \(/ }).click();
    await previewShows(code, files["first.maze"].toString());
    await code.preview.paint("path", [9, 3], [9, 5]);
    await eventually(async () => assert.equal((await code.preview.walls())[9], "#.......#......"));
    await code.focusText();
    await textMatches(code, /^p7: c\(9,3\)/m);
    await code.goTo(23, 1);
    await eventually(async () => assert.equal(await code.preview.selected(), 13));
    await textMatches(code, /^p7: .*→ c\(9,5\)/m);
    if (screenshot) await code.page.screenshot({ path: path.join(root, "docs/images/vscode.png") });
    await code.goTo(24, 16);
    await code.type("(7)");
    await code.see(".squiggly-error");
    await code.goTo(24, 16);
    await code.see(LIGHT_BULB);
    await textMatches(code, /= c\(3,11\)/);
    await code.press("Control+k", "Control+i");
    await code.see(".monaco-hover", /out-of-bounds.*Path 5.*Quick Fix/s);
    await code.press("Control+b");
  },

  async "the preview follows typing and stays through errors"(code) {
    await previewSmall(code);
    await code.goTo(5, 1);
    const typed = "p2: c(1,3)ddddrruuu;";
    await code.type(typed);
    await previewShows(code, SMALL + typed);

    await code.type("\nnonsense\np3: c(5,1)u;");
    await code.see(".squiggly-error");
    const last = `${SMALL}${typed}\np3: c(5,1)u;`;
    await previewShows(code, last);
    await code.goTo(2, 2);
    await code.type("x");
    await code.webview
      .getByText(/unknown setting `?xsize/)
      .first()
      .waitFor();
    await previewShows(code, last);
  },

  async "a stroke in the panel is one edit, undone from the text or the panel"(code) {
    await previewSmall(code);
    const painted = `${SMALL}p2: c(1,3)dddd;`;
    await code.preview.paint("path", [1, 3], [5, 3]);
    await previewShows(code, painted);
    await code.focusText();
    await textMatches(code, /^p2: /m);
    await code.press("Control+z");
    await previewShows(code, SMALL);
    assert.doesNotMatch(await code.text(), /p2/);
    await code.seeNo(".tab.dirty");

    await code.preview.drag([1, 3], [5, 3]);
    await previewShows(code, painted);
    await code.preview.drag([5, 3], [5, 5]);
    const twice = `${painted}\np3: c(5,3)rr;`;
    await previewShows(code, twice);
    await code.press("Control+z");
    await previewShows(code, painted);
    await code.webview.getByRole("button", { name: "Redo" }).click();
    await previewShows(code, twice);
  },

  async "a click in the panel moves the cursor, and the panel marks what the cursor is on"(code) {
    await previewSmall(code);
    await code.preview.click([1, 3]);
    await eventually(async () => assert.equal(await code.preview.selected(), 1));
    await code.focusText();
    await code.see('[id="status.editor.selection"]', "Ln 4, Col 12");
    await code.press("Home");
    await eventually(async () => assert.equal(await code.preview.selected(), 3));
    await code.press("Control+Home");
    await eventually(async () => assert.equal(await code.preview.selected(), 0));
  },

  async "every brush is in sight at the default split"(code) {
    await previewNew(code, "brushes.maze");
    await code.see(".explorer-item");
    const brushes = await code.webview.locator("[data-brush]").all();
    assert.ok(brushes.length >= 15, `only ${brushes.length} brushes`);
    for (const brush of brushes) {
      // A locator's own click would first scroll to a brush that a person cannot see.
      const box = await brush.boundingBox();
      assert.ok(box);
      await code.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
      await brush.and(code.webview.locator('[aria-pressed="true"]')).waitFor();
    }
  },

  async "the panel exports through a dialog"(code) {
    await previewSmall(code);
    await code.webview.getByRole("button", { name: "Export" }).click();
    await code.webview.getByRole("button", { name: "png" }).click();
    await saveAs(code, "panel.png");
    await code.webview.getByText("panel.png").waitFor();
    assert.ok(fs.readFileSync(path.join(code.folder, "panel.png")).equals(build(SMALL)));
  },

  async "a snippet in an untitled file is a maze, and the key previews it"(code) {
    // The list of languages is read once, so the extension must have loaded.
    await code.open("broken.maze");
    await code.see(".squiggly-error");
    await code.press("Control+Alt+n");
    await code.see('.monaco-editor.focused[data-uri^="untitled:"]');
    await code.command("Change Language Mode");
    await code.page.getByPlaceholder("Select Language Mode").waitFor();
    await code.input.fill("MDL");
    await code.see(".quick-input-list .monaco-list-row.focused", "MDL");
    await code.press("Enter");
    await eventually(async () => assert.equal(await code.language(), "MDL"));
    await code.type("maze");
    await code.press("Control+Space");
    await code.see(".suggest-widget .monaco-list-row.focused", "maze");
    await code.press("Enter", "Escape", "Control+k", "v");
    await previewShows(code, "[version:1.0]\n[size:7,7]\n[unit:32]\np1: c(1,0)rrrddddrrr;");
  },
};
