// A file with a CR that no LF follows.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { eventually } from "../browser/support.mjs";
import { textMatches } from "./workspace.mjs";

/** @import {Tests} from "./workspace.mjs" */

const HEADER = "[version:1.0]\n[size:7,7]\n[unit:20]\n";

/** @type {Tests} */
export const lineEndings = {
  async "formatting keeps the statements below a lone CR"(code) {
    await code.open("lone-cr.maze");
    await code.press("Control+End");
    await code.type("p2:c(3,3)d;");
    await code.command("Format Document");
    await textMatches(code, /^p2: c\(3,3\)d;/m);
    await code.press("Control+s");
    const saved = () => fs.readFileSync(path.join(code.folder, "lone-cr.maze"), "utf8");
    await eventually(async () =>
      assert.equal(saved(), `${HEADER}// a\n// b\np1: c(1,1)rr;\np2: c(3,3)d;\n`),
    );
  },
};
