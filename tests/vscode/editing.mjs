// What the server and the grammar give in the text.

import assert from "node:assert/strict";
import { eventually } from "../browser/support.mjs";
import { LIGHT_BULB, textMatches } from "./workspace.mjs";

/** @import {Tests} from "./workspace.mjs" */

/** @type {Tests} */
export const editing = {
  async "hover explains a setting"(code) {
    await code.open("small é.maze");
    await code.goTo(3, 3);
    await code.press("Control+k", "Control+i");
    await code.see(".monaco-hover", /pixels/i);
  },

  async "completion and comment toggling"(code) {
    await code.open("small é.maze");
    await code.press("Control+End");
    await code.type("[show-g");
    await code.press("Control+Space");
    await code.see(".suggest-widget .monaco-list-row.focused", "show-grid");
    await code.press("Enter", "Escape", "Control+/");
    await textMatches(code, /^\/\/ \[show-grid:[^\]]*\]$/m);
  },

  async "quick fix"(code) {
    await code.open("broken.maze");
    await code.see(".squiggly-error");
    await code.goTo(4, 13);
    // The editor's own request for the light bulb would cancel ours.
    await code.see(LIGHT_BULB);
    await code.press("Control+.");
    await code.see(".action-widget .monaco-list-row.focused", ";");
    await code.press("Enter");
    await textMatches(code, /rr;/);
    await code.seeNo(".squiggly-error");
  },

  async format(code) {
    await code.open("messy.maze");
    await code.command("Format Document");
    await textMatches(code, /^p1: c\(1,1\)r\(5\);/m);
  },

  async "walls and paths look different"(code) {
    await code.open("rows.maze");
    /** @param {RegExp} cells */
    const weight = async (cells) =>
      (await code.see(".view-line span span", cells)).evaluate(
        (span) => getComputedStyle(span).fontWeight,
      );
    await eventually(async () =>
      assert.deepEqual([await weight(/^www$/), await weight(/^ppp$/)], ["700", "400"]),
    );
  },

  async "our configs are taken, and web.config is not"(code) {
    await code.open("web.config");
    await code.open("own.config");
    await code.see(".squiggly-error");
    await code.open("maze.config");
    await eventually(async () => assert.equal(await code.language(), "MDL"));
    await code.open("web.config");
    await eventually(async () => assert.match(await code.language(), /Plain Text|XML/));
  },

  async "a Markdown fence is highlighted, up to its end"(code) {
    await code.open("notes.md");
    await code.see(".view-line span span", /^p1$/);
    await code.see(".view-line span span", /^p2:\se;$/);
  },
};
