// The `mdl` fences in VS Code's Markdown preview.

import assert from "node:assert/strict";
import { eventually } from "../browser/support.mjs";
import { build, SMALL } from "./workspace.mjs";

/** @import {Tests} from "./workspace.mjs" */

/** @type {(info: string, text: string) => string} */
const fence = (info, text) => `\`\`\`${info}\n${text}\`\`\`\n\n`;

/** @type {Tests} */
export const markdown = {
  async "the Markdown preview draws fences, and shows their errors as they are typed"(code) {
    const others = fence("mdl fragment", "p9: e;\n") + fence("python", "maze = 1\n");
    const broken = fence("mdl", `${SMALL}[wall-color:"<b>bold</b>"]\n`);
    code.write("fences.md", fence("mdl", SMALL) + broken + others);
    await code.open("fences.md");
    await code.press("Control+k", "v");

    const picture = code.webview.locator("img");
    const source = await picture.getAttribute("src");
    assert.equal(source, `data:image/png;base64,${build(SMALL).toString("base64")}`);
    const errors = code.webview.locator(".mdl-errors");
    assert.match(await errors.innerText(), /^line 13: .*\(invalid-value\)$/);
    assert.equal(await code.webview.locator("b").count(), 0);
    assert.equal(await code.webview.locator("pre").count(), 3);

    await code.focusText();
    await code.goTo(5, 13);
    await code.type("(9)");
    await errors.filter({ hasText: "out-of-bounds" }).waitFor();
    await code.press("ArrowLeft", "Backspace", "2");
    await eventually(async () => assert.notEqual(await picture.getAttribute("src"), source));
  },
};
