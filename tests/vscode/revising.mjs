// Forks that move, reshaping, and Compare with HEAD.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { fileHolds, LIGHT_BULB, previewNew, previewShows, textMatches } from "./workspace.mjs";

const HEAD = "[version:1.1]\n[size:5,7]\n[unit:20]\n[entrance:c(1,0)]\n";
const FORKED = `${HEAD}p1: errr;\np2: p(1,2)dd;\n`;

/** @type {import("./workspace.mjs").Tests} */
export const revising = {
  async "typing moves a fork, the preview shows it, and a fix keeps it"(code) {
    await previewNew(code, "forked.maze", FORKED);
    await code.focusText();
    await code.goTo(5, 6);
    await code.type("urd");
    await code.see(".squiggly-info");
    const problem = "p2 now starts at c(0,1); it started at c(1,2)";
    await code.webview.locator("#problems .info", { hasText: problem }).waitFor();

    await code.goTo(6, 6);
    await code.see(LIGHT_BULB);
    await code.press("Control+.");
    await code.see(".action-widget .monaco-list-row.focused", "Keep it at c(1,2)");
    await code.press("Enter");
    await textMatches(code, /p2: p\(1,4\)/);
    await code.seeNo(".squiggly-info");
  },

  async "reshaping is one undo step, from the palette and from the panel"(code) {
    await previewNew(code, "turned.maze", FORKED);
    await code.focusText();
    await code.command("MDL: Insert Column");
    await code.see(".quick-input-title", "Insert a Column Before");
    await code.type("1");
    await code.press("Enter");
    await textMatches(code, /size:5,8.*p1: errrr;.*p2: p\(1,3\)/s);
    await code.press("Control+z", "Control+s");
    await textMatches(code, /size:5,7/);
    await fileHolds(code, "turned.maze", FORKED);
    await previewShows(code, FORKED);

    await code.webview.getByRole("button", { name: "Reshape" }).click();
    await code.webview.getByRole("button", { name: "Swap left and right" }).click();
    await previewShows(code, FORKED.replace("c(1,0)", "c(1,6)").replace("errr", "elll"));
    // The fork has moved, but not by typing.
    assert.equal(await code.webview.locator("#problems li").count(), 0);

    await code.focusText();
    await code.command("MDL: Wall Cell");
    await code.see(".quick-input-title", "Wall Cell");
    await code.type("1, 6");
    await code.press("Enter");
    await code.see(".notification-toast", "it would drop the entrance at c(1,6)");
  },

  async "Compare with HEAD shows what the unsaved text changes"(code) {
    code.write("repository/kept.maze", FORKED);
    code.write("repository/untracked.maze", FORKED);
    const git = (/** @type {string} */ line) =>
      execFileSync("git", line.split(" "), { cwd: path.join(code.folder, "repository") });
    git("init --quiet");
    git("add kept.maze");
    git("-c user.name=test -c user.email=test@example.invalid commit --quiet --message first");

    await code.open("repository/untracked.maze");
    await code.command("MDL: Compare with HEAD");
    await code.see(".notification-toast", "Git cannot give untracked.maze as it is in HEAD");
    await code.open("repository/kept.maze");
    await code.command("MDL: Compare with HEAD");
    await code.see(".notification-toast", "kept.maze is the same maze as in HEAD.");

    await code.goTo(5, 9);
    await code.type("r");
    await textMatches(code, /errrr;/);
    await code.command("MDL: Compare with HEAD");
    await code.see(".tab", "kept.maze since HEAD");
    await code.webview.getByText("opened: 1 cell, c(1,4)").waitFor();
    const picture = code.webview.getByRole("img");
    assert.equal(
      await picture.evaluate((/** @type {HTMLImageElement} */ it) =>
        it.decode().then(() => it.naturalWidth),
      ),
      225,
    );
  },
};
