// Lines written key by key, with suggestions on. Each way to finish one must give the same line.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { eventually } from "../browser/support.mjs";

/** @import {Tests, VsCode} from "./workspace.mjs" */

const HEAD = "[version:1.0]\n[size:7,7]\n[exit:c(6,5)]\np1: c(1,1)rr;\n";

// `{name}` accepts the suggestion with that label.
const CASES = [
  ["p{p2:}er(3);", "p2: er(3);"],
  ["p{p2:}er(3)r", "p2: er(3)r;"],
  ["p{p2:}er(3;", "p2: er(3);"],
  ["p{p2:}\tr(3);", "p2: c(0,0)r(3);"],
  ["p{p2: p(}1,2)dd;", "p2: p(1,2)dd;"],
  ["r{r0:}wpwwwww;", "r0: wpwwwww;"],
  ["r{r0:}\t", "r0: wwwwwww;"],
  ["v{v:}p(1,0,2,red);", "v: p(1,0,2,red);"],
  ["un{unit}30]", "[unit:30]"],
  ["[un{unit}30]", "[unit:30]"],
  ["[un{unit}30", "[unit:30]"],
  ["[un{unit}30\t", "[unit:30]"],
  ["[un{unit}\t", "[unit:25]"],
  ["[un{unit}\t]", "[unit:25]"],
  ["[en{entrance}c(1,0)]", "[entrance:c(1,0)]"],
  ["[en{entrance}c(1,0", "[entrance:c(1,0)]"],
  ["[entrance:{c(}1,0)]", "[entrance:c(1,0)]"],
  ["[show-grid:f{false}]", "[show-grid:false]"],
  ["[show-grid:f{false}", "[show-grid:false]"],
  ['[pl{placeholder-char}".#"]', '[placeholder-char:".#"]'],
  ["fork{fork}2\tp(1,2)dd;", "p2: p(1,2)dd;"],
  ["fork{fork}2\tp(1,2)dd\t", "p2: p(1,2)dd;"],
  ["fork{fork}2\tp(1,2)dd", "p2: p(1,2)dd;"],
  ["tra{trail}1,0,2,red);", "v: p(1,0,2,red);"],
  ["vc{vc:}red, c(1,1) >{c(1,2)};", "vc: red, c(1,1) > c(1,2);"],
  ["v: p({1},0,2,{rgb(}1:2:3));", "v: p(1,0,2,rgb(1:2:3));"],
  // Suggestions open along the way, and none is accepted.
  ["p2: c(1,1)d(2);", "p2: c(1,1)d(2);"],
  ["p2: c(1,1)r", "p2: c(1,1)r;"],
  ["vc: red, c(1,1) > c(1,2", "vc: red, c(1,1) > c(1,2);"],
  ["[wall-color:navy]", "[wall-color:navy]"],
];

/** @type {(code: VsCode, label: string) => Promise<void>} */
async function accept(code, label) {
  await code.see(".suggest-widget.visible .label-name", label);
  const focused = code.page.locator(".suggest-widget .monaco-list-row.focused .label-name");
  await eventually(async () => {
    const shown = await focused.innerText();
    if (shown !== label) await code.press("ArrowDown");
    assert.equal(shown, label);
  });
  await code.press("Tab");
}

/** @type {(code: VsCode, keys: string) => Promise<void>} */
async function typeKeys(code, keys) {
  for (const [key, label] of keys.matchAll(/\{(.*?)\}|./gs)) {
    if (label) await accept(code, label);
    else if (key === "\t") await code.press("Tab");
    else await code.page.keyboard.type(key, { delay: 50 });
  }
}

/** @type {(code: VsCode, pairs: string) => Promise<void>} */
async function openWith(code, pairs) {
  code.configure({
    "editor.quickSuggestions": { other: "on" },
    "editor.autoClosingBrackets": pairs,
    "editor.autoClosingQuotes": pairs,
    "editor.inlayHints.enabled": "off",
    "editor.colorDecorators": false,
    // Shows that the others have arrived.
    "window.title": pairs,
  });
  fs.writeFileSync(path.join(code.folder, "typed.maze"), HEAD);
  await eventually(async () => assert.equal(await code.page.title(), pairs));
  await code.open("typed.maze");
  await code.see(".codelens-decoration", "Preview");
}

/** @type {(code: VsCode, pairs: string) => Promise<void>} */
async function typeEachLine(code, pairs) {
  try {
    await openWith(code, pairs);
    for (const [keys = "", meant] of CASES) {
      await code.press("Control+End");
      await typeKeys(code, `${keys}\n`);
      await eventually(async () =>
        assert.deepEqual([keys, await code.text()], [keys, `${HEAD}${meant}\n`]),
      );
      await code.press("Escape", "Shift+ArrowUp", "Backspace");
    }
    await code.press("Control+a", "Backspace");
    await typeKeys(code, "maze{maze}9,9]\t20\t0,1)]\t8,1\td(8);\t");
    const maze =
      "[version:1.0]\n[size:9,9]\n[unit:20]\n[entrance:c(0,1)]\n[exit:c(8,1)]\n\np1: ed(8);\n";
    await eventually(async () => assert.equal(await code.text(), maze));
  } finally {
    code.configure({});
  }
}

/** @type {Tests} */
export const typing = {
  "typed lines end as they were meant, with auto-closing pairs": (code) =>
    typeEachLine(code, "languageDefined"),
  "typed lines end as they were meant, without pairs": (code) => typeEachLine(code, "never"),
};
