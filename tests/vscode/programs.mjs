// The commands as another extension calls them.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { eventually } from "../browser/support.mjs";
import { build, SOLVABLE, textMatches } from "./workspace.mjs";

/** @import {Tests, VsCode} from "./workspace.mjs" */

/**
 * Has the extension in caller/ run each command. Resolves to a `{result}` or `{error}` for each.
 * @param {VsCode} code
 * @param {unknown[][]} calls each a command's id, and then its arguments
 */
async function call(code, ...calls) {
  fs.rmSync(path.join(code.folder, "outcomes.json"), { force: true });
  code.write("calls.json", JSON.stringify(calls));
  await code.command("Make the Calls");
  return eventually(() => JSON.parse(code.read("outcomes.json")));
}

/** @type {Tests} */
export const programs = {
  async "a program reaches the server's commands, and the palette's keep their ids"(code) {
    code.write("called.maze", SOLVABLE);
    const uri = pathToFileURL(path.join(code.folder, "called.maze")).href;
    await code.open("called.maze");
    await code.see(".codelens-decoration a", "Preview");
    // A second client registers the server's commands again.
    await call(code, ["mdl.restart"]);

    const [solved, exported, refused, generated] = await call(
      code,
      ["mdl.serverCommand", "mdl.solve", uri],
      ["mdl.serverCommand", "mdl.export", uri, { to: "png" }],
      ["mdl.serverCommand", "mdl.export", uri, { to: "hexx" }],
      ["mdl.generate", { size: [5, 7] }],
    );
    assert.equal(solved.result.steps, 6);
    assert.equal(exported.result.data, build(SOLVABLE).toString("base64"));
    assert.match(refused.error, /hexx/);
    assert.match(atob(generated.result.data), /\[size:5,7\]/);
    assert.doesNotMatch(await code.text(), /vc:/);

    await call(code, ["mdl.solve", uri]);
    await textMatches(code, /^vc: /m);
    assert.equal(await code.page.locator(".notification-toast").count(), 0);
  },
};
