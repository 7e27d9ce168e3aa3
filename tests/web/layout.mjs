// Widths, themes and the keyboard.

import assert from "node:assert/strict";
import { eventually } from "../browser/support.mjs";
import { SMALL } from "./driver.mjs";

/** @type {import("./driver.mjs").Tests} */
export const layout = {
  async "from a phone to a desktop, every button is within the width"(site) {
    await site.write(`${SMALL}oops`);
    await site.see("#delete");
    for (const width of [320, 390, 821, 1920]) {
      await site.page.setViewportSize({ width, height: 800 });
      const outside = await site.page
        .locator("button:visible, iframe")
        .evaluateAll((all) =>
          all.filter((one) => one.getBoundingClientRect().right > innerWidth).map((one) => one.id),
        );
      assert.deepEqual(outside, [], `at ${width}`);
    }
  },

  async "the page and the preview follow the system's theme together"(site) {
    /** @param {Element} body */
    const background = (body) => getComputedStyle(body).backgroundColor;
    const light = await site.page.locator("body").evaluate(background);
    await site.page.emulateMedia({ colorScheme: "dark" });
    const dark = await site.page.locator("body").evaluate(background);
    assert.notEqual(dark, light);
    assert.equal(await site.frame.locator("body").evaluate(background), dark);
  },

  async "keys alone open an example, pass through the text and paint"(site) {
    await site.press("Tab", "Tab", "Enter", "ArrowDown", "ArrowDown", "Enter");
    await site.see("#name", "rows.maze");
    await site.see("#examples:focus");
    await site.frame.locator("#name", { hasText: "rows" }).waitFor({ state: "attached" });
    const before = await site.text();
    await eventually(async () => {
      await site.press("Tab");
      assert.equal(await site.frame.locator("#stage:focus").count(), 1);
    });
    await site.press("4", "Space");
    await eventually(async () => assert.notEqual(await site.text(), before));
    await site.press("Control+z");
    await site.holds(before);
  },
};
