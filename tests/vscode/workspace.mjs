// The run's options, the folder that VS Code opens, and the steps that tests share.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { eventually } from "../browser/support.mjs";

/** @typedef {import("./driver.mjs").VsCode} VsCode */
/** @typedef {Record<string, (code: VsCode) => Promise<void>>} Tests */

const text = /** @type {const} */ ({ type: "string" });
const { values } = parseArgs({
  options: { vsix: text, mdl: text, only: text, screenshot: { type: "boolean" } },
});
export const { vsix = "", mdl = "", only, screenshot } = values;
export const root = fileURLToPath(new URL("../..", import.meta.url));

export const LIGHT_BULB = ".lightBulbWidget, .glyph-margin-widgets [class*=lightbulb]";
const HEADER = "[version:1.0]\n[size:7,7]\n[unit:20]\n";
export const SMALL = `${HEADER}p1: c(1,1)rr;\n`;
export const OTHER = `${HEADER}p1: c(1,1)dddd;\n`;
export const SOLVABLE = `${HEADER}[entrance:c(1,0)]\n[exit:c(1,6)]\np1: c(1,0)rrrrrr;\n`;
const SPRITE_SETTINGS = '[current-position:c(1,1)]\n[position-sprite:"dot.png"]\n';
export const SPRITE = `${HEADER}${SPRITE_SETTINGS}p1: c(1,1)rr;\n`;
export const files = {
  "first.maze": fs.readFileSync(path.join(root, "examples/first.maze")),
  "small é.maze": SMALL,
  "broken.maze": `${HEADER}p1: c(1,1)rr\n`,
  "messy.maze": `${HEADER}P1 :C( 1,1 ) RRRRR ;\n`,
  "typed.maze": "",
  "warned.maze": "[version:1.0]\n[size:3,3]\n",
  "lone-cr.maze": `${HEADER}// a\r// b\np1:c(1,1)rr;\n`,
  "blocked.maze": `${HEADER}[entrance:c(0,1)]\n[exit:c(6,5)]\n`,
  "rows.maze": `${HEADER}r0: wwwpppw;\n`,
  "art.txt": "#######\n#S  # #\n# # # #\n# #  E#\n#######\n",
  "deep/sprite.maze": SPRITE,
  "deep/dot.png": build(SMALL),
  "maze.config": "",
  "own.config": "\n// Ours\n# too\n [ Version:1.0]\n[size:3,3]\n[nonsense:1]\n",
  "web.config": "<configuration>\n[version:1.0]\n</configuration>\n",
  "notes.md": "```mdl\np1: e;\n```\n\np2: e;\n",
  ".vscode/settings.json": "{}",
  // Answers `--version` as the Markdown linter does.
  "linter/mdl": "#!/bin/sh\necho 0.13.0\n",
};

/** @param {string} maze */
export function build(maze, cwd = root) {
  return execFileSync(mdl, ["build", "-", "-o", "-"], { input: maze, cwd, stdio: "pipe" });
}

/** @type {(code: VsCode, pattern: RegExp) => Promise<void>} */
export const textMatches = (code, pattern) =>
  eventually(async () => assert.match(await code.text(), pattern));

/** @type {(code: VsCode, name: string) => Promise<void>} */
export async function saveAs(code, name) {
  await code.see(".quick-input-title", "Export Maze");
  await eventually(async () => assert.match(await code.input.inputValue(), /\.\w+$/));
  const file = path.resolve(code.folder, name);
  await code.input.fill(file);
  // An Enter before the dialog has moved to the file's folder can leave it busy for good.
  const neighbours = fs.readdirSync(path.dirname(file));
  await eventually(async () => {
    const listed = await code.page.locator(".quick-input-list .label-name").allInnerTexts();
    assert.ok(listed.some((entry) => neighbours.includes(entry)));
  });
  const title = code.page.locator(".quick-input-title", { hasText: /Export Maze|already exists/ });
  // The dialog ignores Enter while it lists a folder, and wants a second one to overwrite.
  await eventually(async () => {
    await code.press("Enter");
    await title.waitFor({ state: "hidden", timeout: 2000 });
  });
}

/**
 * Waits until the preview shows the walls that `mdl build` makes of this text.
 * @param {VsCode} code
 * @param {string} maze
 */
export function previewShows(code, maze) {
  return code.preview.shows(mdl, maze);
}

/**
 * Writes a maze, opens it and previews it with the key.
 * @param {VsCode} code
 * @param {string} name from the workspace, or absolute
 */
export async function previewNew(code, name, maze = SMALL) {
  code.write(name, maze);
  await code.open(name);
  await code.see(".codelens-decoration a", "Preview");
  await code.press("Control+k", "v");
  await previewShows(code, maze);
}

/** @type {(code: VsCode, name: string, text: string) => Promise<void>} */
export const fileHolds = (code, name, text) =>
  eventually(() => assert.equal(code.read(name), text));

/** Renames in the Explorer. @type {(code: VsCode, from: string, to: string) => Promise<void>} */
export async function rename(code, from, to) {
  await (await code.see(".explorer-item", new RegExp(`^${from}$`))).click({ button: "right" });
  await (await code.see(".monaco-menu .action-label", "Rename")).hover();
  await code.press("Enter");
  await code.see(".explorer-item input");
  await code.press("Control+a");
  await code.type(to);
  await code.press("Enter");
}
