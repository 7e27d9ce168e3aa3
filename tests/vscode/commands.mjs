// Export, New Maze and Solve.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { build, SPRITE, saveAs, textMatches } from "./workspace.mjs";

/** @import {Tests, VsCode} from "./workspace.mjs" */

/** @type {(code: VsCode, name: string) => Promise<void>} */
async function exportAs(code, name) {
  await code.command("MDL: Export");
  await saveAs(code, name);
}

/** @type {Tests} */
export const commands = {
  async "export writes the unsaved text, with sprites from its folder"(code) {
    await code.open("sprite.maze");
    await code.press("Control+End");
    await code.type("p2: c(3,3)d;");
    await exportAs(code, "out.png");
    await code.see(".notification-toast", "Exported out.png");
    const expected = build(`${SPRITE}p2: c(3,3)d;`, path.join(code.folder, "deep"));
    assert.ok(fs.readFileSync(path.join(code.folder, "out.png")).equals(expected));
    await exportAs(code, "out.txt");
    await code.see(".notification-toast", "Exported out.txt");
    assert.match(fs.readFileSync(path.join(code.folder, "out.txt"), "utf8"), /^#######$/m);
    for (const [name, start] of Object.entries({ "out.pdf": /^%PDF/, "out.gif": /^GIF89a/ })) {
      await exportAs(code, name);
      await code.see(".notification-toast", `Exported ${name}`);
      assert.match(fs.readFileSync(path.join(code.folder, name), "latin1"), start);
    }
  },

  async "export names the error that stops it"(code) {
    await code.open("broken.maze");
    await exportAs(code, "broken.png");
    await code.see(".notification-toast", "broken.png was not exported: line 4");
    assert.ok(!fs.existsSync(path.join(code.folder, "broken.png")));
  },

  async "a new maze opens untitled, and Solve adds its route"(code) {
    await code.command("MDL: New Maze");
    await code.see(".quick-input-message", "Rows and columns");
    await code.input.fill("2,8");
    await code.see(".quick-input-message", "at least 3");
    await code.input.fill("5 x 8");
    await code.see(".quick-input-message", "Rows and columns");
    await code.press("Enter");
    await (await code.see(".quick-input-list .monaco-list-row", "wilson")).click();
    await code.see(".tab.active", "Untitled");
    await textMatches(code, /\[size:5,8\].*r4: w{6}pw;/s);
    assert.equal(await code.language(), "MDL");
    await code.command("MDL: Solve");
    await textMatches(code, /r4: w{6}pw;.*vc: .*c\(0,1\) > c\(1,1\)/s);
  },

  async "Solve says why it cannot"(code) {
    const reasons = { "blocked.maze": "no route", "rows.maze": "entrance", "broken.maze": "line 4" };
    for (const [name, reason] of Object.entries(reasons)) {
      await code.open(name);
      await code.command("MDL: Solve");
      await code.see(".notification-toast", new RegExp(`not solved: .*${reason}`, "i"));
      assert.doesNotMatch(await code.text(), /vc:/);
    }
  },
};
