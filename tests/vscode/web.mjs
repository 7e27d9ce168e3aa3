// The extension in the browser's own extension host, with the server as WebAssembly.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { eventually } from "../browser/support.mjs";
import {
  build,
  fileHolds,
  LIGHT_BULB,
  previewNew,
  SMALL,
  SOLVABLE,
  saveAs,
  textMatches,
} from "./workspace.mjs";

/** @import {Tests, VsCode} from "./workspace.mjs" */

export const IN_THE_BROWSER = { "remote.extensionKind": { "mdl.mdl": ["web"] } };
export const LANGUAGE_STATUS = '[id="status.languageStatus"] .codicon-bracket-dot';

/** @param {VsCode} code */
export async function runsAsWebAssembly(code) {
  await (await code.see(LANGUAGE_STATUS)).click();
  await code.see(".hover-language-status", "MDL runs as WebAssembly");
  await code.press("Escape");
}

/** @param {VsCode} code */
export async function paintsAndSaves(code) {
  await previewNew(code, "painted é.maze");
  await code.preview.paint("path", [3, 1], [3, 3]);
  await code.preview.drag([5, 1], [5, 2]);
  await code.preview.drag([5, 4], [5, 5]);
  await code.press("Control+z", "Control+s");
  await fileHolds(code, "painted é.maze", `${SMALL}p2: c(3,1)rr;\np3: c(5,1)r;\n`);
  await code.close("Preview painted é.maze");
}

/** @param {VsCode} code */
export async function importsAndExports(code) {
  await code.open("art.txt");
  await code.command("MDL: Import");
  await code.see(".notification-toast", "read as 5x7 block art");
  await textMatches(code, /^r1: /m);
  await code.press("Control+s");
  const maze = await eventually(() => {
    assert.match(code.read("art-1.maze"), /^r1: /m);
    return code.read("art-1.maze");
  });
  // The file's editor takes the place of the unsaved one.
  await code.see('.monaco-editor.focused[data-uri^="vscode-remote"][data-uri$="art-1.maze"]');
  await code.command("MDL: Export");
  await saveAs(code, "exported.png");
  await code.see(".notification-toast", "Exported exported.png");
  assert.ok(fs.readFileSync(path.join(code.folder, "exported.png")).equals(build(maze)));
  fs.rmSync(path.join(code.folder, "art-1.maze"));
}

/** @type {Tests} */
export const web = {
  async "in the browser: an error, its quick fix, and no Git"(code) {
    await code.open("broken.maze");
    await code.see(".squiggly-error");
    await runsAsWebAssembly(code);
    await code.goTo(4, 13);
    await code.see(LIGHT_BULB);
    await code.press("Control+.");
    await code.see(".action-widget", ";");
    await code.press("Enter");
    await code.seeNo(".squiggly-error");
    // Only the extension in a browser says this.
    await code.command("MDL: Compare with HEAD");
    await code.see(".notification-toast", "an extension in a browser cannot");
  },

  "in the browser: the panel paints, undoes and saves": paintsAndSaves,
  "in the browser: a file is imported, saved and exported": importsAndExports,

  async "in the browser: Solve writes the route"(code) {
    code.write("solved.maze", SOLVABLE);
    await code.open("solved.maze");
    await code.see(".codelens-decoration", "Solvable in 6 steps");
    await code.command("MDL: Solve");
    await textMatches(code, /^vc: /m);
  },
};
