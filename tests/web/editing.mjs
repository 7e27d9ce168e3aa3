// The editor and the preview beside it.

import assert from "node:assert/strict";
import { eventually } from "../browser/support.mjs";
import { HEADER, SMALL } from "./driver.mjs";

/** @type {import("./driver.mjs").Tests} */
export const editing = {
  async "the first maze is clean and coloured, and the edit that it invites works"(site) {
    await site.see("#status", "No errors");
    const colors = await site.page
      .locator(".cm-line span")
      .evaluateAll((spans) => spans.map((span) => getComputedStyle(span).color));
    assert.ok(new Set(colors).size >= 5);

    const start = await site.text();
    await site.page.locator(".cm-content").focus();
    await site.press("Control+Home", ...Array(9).fill("ArrowDown"), "End");
    await site.press("ArrowLeft", "ArrowLeft", "Backspace", "6");
    const edited = start.replace("d(2);", "d(6);");
    await site.holds(edited);
    await site.shows(edited);
    assert.equal(await site.page.locator("#problems li").count(), 0);
  },

  async "typing brings an error, and a quick fix by keys mends it"(site) {
    await site.write(HEADER);
    await site.type("p1: c(1,1)rr");
    await site.see("#problems", "Line 4");
    await site.see(".cm-lintRange-error, .cm-lintPoint-error");
    await site.press("Control+.");
    await site.see("#menu button:focus", ";");
    await site.press("Enter");
    await site.holds(SMALL.trimEnd());
    await site.see("#status", "No errors");
    await site.shows(SMALL);
    await site.press("Control+z");
    await site.holds(`${HEADER}p1: c(1,1)rr`);
  },

  async "the list of problems never covers the line that is being typed"(site) {
    await site.write(HEADER + "\n".repeat(40));
    await site.type("p1: c(1,1)r(99)");
    await site.see("#problems", "Line 44");
    await eventually(async () => {
      const line = await site.page.locator(".cm-activeLine").boundingBox();
      const list = await site.page.locator("#problems").boundingBox();
      assert.ok(line && list && line.y + line.height <= list.y + 2);
    });
  },

  async "the list of problems offers a fix, and rewrites are worked out when chosen"(site) {
    await site.write(`${SMALL}[wall-colour:navy]\n`);
    await site.click("Fix…");
    await site.page.getByRole("menuitem", { name: "wall-color" }).click();
    await site.holds(`${SMALL}[wall-color:navy]\n`);

    await site.write(SMALL.trimEnd());
    await site.press("Home", "Control+.");
    await site.click(/rows/);
    await eventually(async () => assert.match(await site.text(), /^r1: wpppwww;$/m));
  },

  async "a completion is accepted, and the line is typed to its end"(site) {
    await site.write(HEADER);
    await site.type("[wall-c");
    await site.see(".cm-tooltip-autocomplete li[aria-selected]", "wall-color");
    // The list ignores Enter in its first moments.
    await site.page.waitForTimeout(200);
    await site.press("Enter");
    await site.type("navy]");
    await site.holds(`${HEADER}[wall-color:navy]`);
  },

  async "hovers show, by pointer and by keys, and Format tidies"(site) {
    await site.write(`${HEADER}P1 :C( 1,1 ) RR ;`);
    await site.click("Format");
    await site.holds(SMALL);
    await site.page.locator(".cm-line span", { hasText: "size" }).hover();
    await site.see(".cm-tooltip-hover", "rows");
    await site.page.mouse.move(0, 0);
    await site.page.locator(".cm-tooltip-hover").waitFor({ state: "detached" });
    await site.page.locator(".cm-content").focus();
    await site.press("Control+End", "ArrowUp", "Home");
    await site.explain();
    await site.see(".cm-tooltip-hover", "Path 1");
    await site.press("ArrowUp");
    await site.page.locator(".cm-tooltip-hover").waitFor({ state: "detached" });
  },

  async "strokes are steps to undo, from the picture and from the text"(site) {
    await site.write(SMALL);
    await site.shows(SMALL);
    await site.preview.paint("path", [3, 1], [3, 3]);
    await site.preview.drag([5, 1], [5, 2]);
    const once = `${SMALL}p2: c(3,1)rr;\n`;
    await site.holds(`${once}p3: c(5,1)r;\n`);
    await site.press("Control+z");
    await site.holds(once);
    await site.shows(once);
    await site.page.locator(".cm-content").focus();
    await site.press("Control+z");
    await site.holds(SMALL);
    await site.frame.locator("#redo").click();
    await site.holds(once);
  },

  async "the picture and the cursor follow each other, and overlays and reshaping work"(site) {
    const maze = `${HEADER}[entrance:c(1,0)]\n[exit:c(1,6)]\np1: er(6);\np2: p(1,2)dd;\n`;
    await site.write(maze);
    await site.shows(maze);
    await site.press("ArrowUp", "Home");
    await eventually(async () => assert.equal(await site.preview.selected(), 3));
    await site.preview.click([1, 5]);
    await site.see(".cm-activeLine", "p1:");

    const before = await site.preview.colors();
    await site.frame.locator("#show-route").click();
    await eventually(async () => assert.notDeepEqual(await site.preview.colors(), before));
    await site.frame.locator("#reshape").click();
    await site.frame.getByText("Swap top and bottom").click();
    await eventually(async () => assert.match(await site.text(), /p2: p\(1,2\)u/));
  },
};
