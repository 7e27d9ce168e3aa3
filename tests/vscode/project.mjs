// The mazes that are not open, mdl.toml, and sprites on disk.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { eventually } from "../browser/support.mjs";
import { build, OTHER, previewNew, rename, SMALL, SPRITE, textMatches } from "./workspace.mjs";

const LOOP = SMALL.replace("rr;", "rrddllu;");

/** @type {(code: import("./workspace.mjs").VsCode, name: string) => Promise<void>} */
async function showProblemsOf(code, name) {
  await code.command("Problems: Focus on Problems View");
  await code.page.locator(".viewpane-filter input").fill(name);
}

/** @type {import("./workspace.mjs").Tests} */
export const project = {
  async "Problems has a closed broken file, and follows it and its rules"(code) {
    code.write("course/level.maze", LOOP.replace("u;", "u"));
    await showProblemsOf(code, "level.maze");
    await code.see(".markers-panel .marker-message", "expected `;`");
    code.write("course/level.maze", LOOP);
    await code.seeNo(".markers-panel .marker-message");

    code.write("course/mdl.toml", "[rules]\nperfect = true\n");
    await code.see(".markers-panel .marker-message", "c(2,1) closes a loop");
    await code.command("View: Toggle Panel Visibility");
    await previewNew(code, "course/level.maze", LOOP);
    const mark = code.webview.locator("#problems li", { hasText: "closes a loop" });
    await mark.waitFor();
    code.write("course/mdl.toml", "");
    await mark.waitFor({ state: "detached" });
    await code.seeNo(".squiggly-error");
  },

  async "the panel follows a sprite, and a rename updates the mazes that name it"(code) {
    const sprite = path.join(code.folder, "zoo/cat.png");
    const text = SPRITE.replace("dot.png", "cat.png").replace("c(1,1)]", "c(1,3)]");
    code.write("zoo/caged.maze", text);
    fs.writeFileSync(sprite, build(SMALL));
    code.write("zoo/shown.maze", text);
    await code.open("zoo/shown.maze");
    await code.see(".codelens-decoration a", "Preview");
    await code.press("Control+k", "v");
    const picture = () => code.webview.locator("#maze").getAttribute("src");
    await eventually(async () => assert.ok(await picture()));
    // The first picture may be drawn again at the panel's size.
    await code.page.waitForTimeout(1000);
    const before = await picture();
    fs.writeFileSync(sprite, build(OTHER));
    await eventually(async () => assert.notEqual(await picture(), before));

    await code.focusText();
    await code.command("File: Reveal Active File in Explorer View");
    await rename(code, "cat.png", "lion.png");
    await (await code.see(".monaco-dialog-box .monaco-button", "OK")).click();
    await code.open("zoo/caged.maze");
    await textMatches(code, /"lion\.png"/);
    await code.open("zoo/shown.maze");
    await textMatches(code, /"lion\.png"/);
  },
};
