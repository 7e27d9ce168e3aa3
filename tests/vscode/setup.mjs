// Settings, and which `mdl` runs.

import fs from "node:fs";
import path from "node:path";
import { importsAndExports, LANGUAGE_STATUS, paintsAndSaves, runsAsWebAssembly } from "./web.mjs";
import { mdl } from "./workspace.mjs";

/** @import {Tests} from "./workspace.mjs" */

/** How a program for macOS begins. */
const MACH_O = Buffer.from("cffaedfe0c000001000000000a", "hex");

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

  async "if the bundled mdl is for another platform, WebAssembly runs, or one on PATH"(code) {
    await code.open("broken.maze");
    const extensions = path.join(code.home, "extensions");
    const installed = fs.readdirSync(extensions).find((name) => name.startsWith("mdl."));
    const bundled = `${extensions}/${installed}/bin/mdl`;
    fs.rmSync(bundled);
    fs.writeFileSync(bundled, MACH_O, { mode: 0o755 });
    code.configure({});
    await code.command("MDL: Restart Server");
    await runsAsWebAssembly(code);
    await code.see(".squiggly-error");
    await paintsAndSaves(code);
    await importsAndExports(code);

    await code.open("broken.maze");
    fs.mkdirSync(path.join(code.home, "bin"));
    fs.symlinkSync(mdl, path.join(code.home, "bin/mdl"));
    await code.command("MDL: Restart Server");
    await code.seeNo(LANGUAGE_STATUS);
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
