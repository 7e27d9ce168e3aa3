// Settings, and which `mdl` runs.

import fs from "node:fs";
import path from "node:path";
import { mdl } from "./workspace.mjs";

/** @import {Tests} from "./workspace.mjs" */

/** @type {Tests} */
export const setup = {
  async "settings apply at once"(code) {
    await code.open("warned.maze");
    await code.see(".squiggly-warning");
    code.configure({ "mdl.deny": ["default-unit"] });
    await code.see(".squiggly-error");
    code.configure({});
    await code.seeNo(".squiggly-error");
  },

  async "mdl.path wins, a wrong one is explained, and a restart looks again"(code) {
    await code.open("broken.maze");
    const linter = path.join(code.folder, "linter/mdl");
    fs.chmodSync(linter, 0o755);
    code.configure({ "mdl.path": linter });
    await code.see(".notification-toast", "Markdown linter");
    await code.seeNo(".squiggly-error");
    code.configure({ "mdl.path": "./later" });
    await code.see(".notification-toast", '"./later", which was not found');
    fs.symlinkSync(mdl, path.join(code.folder, "later"));
    await code.command("MDL: Restart Server");
    await code.see(".squiggly-error");
  },

  async "without the bundled mdl, PATH is searched"(code) {
    await code.open("broken.maze");
    const extensions = path.join(code.home, "extensions");
    const installed = fs.readdirSync(extensions).find((name) => name.startsWith("mdl."));
    fs.rmSync(`${extensions}/${installed}/bin/mdl`);
    code.configure({});
    await code.command("MDL: Restart Server");
    await code.see(".notification-toast", "not found in the extension or on PATH");
    await code.seeNo(".squiggly-error");
    fs.mkdirSync(path.join(code.home, "bin"));
    fs.symlinkSync(mdl, path.join(code.home, "bin/mdl"));
    await code.command("MDL: Restart Server");
    await code.see(".squiggly-error");
  },
};

/** @type {Tests} */
export const untrusted = {
  async "an untrusted workspace cannot set mdl.path"(code) {
    await code.see(".statusbar-item", "Restricted Mode");
    await code.open("broken.maze");
    // The workspace names a missing program, so only the bundled one can have found this error.
    await code.see(".squiggly-error");
  },
};
