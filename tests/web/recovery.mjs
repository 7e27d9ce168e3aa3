// Long work, and a server that dies.

import fs from "node:fs";
import { HEADER, SMALL } from "./driver.mjs";

/**
 * Keeps new workers from starting, until the returned function is called.
 * @param {import("./driver.mjs").Playground} site
 */
async function holdWorkers({ page }) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = () => resolve(null);
  });
  await page.route("**/worker.js", (route) => released.then(() => route.continue()), { times: 1 });
  return release;
}

/** @type {import("./driver.mjs").Tests} */
export const recovery = {
  async "errors keep coming during long work, which can be cancelled"(site) {
    await site.click("New Maze");
    await site.page.getByLabel("Rows").fill("9001");
    await site.page.getByLabel("Columns").fill("9001");
    await site.page.getByLabel("Algorithm").selectOption("wilson");
    await site.click("Create");
    await site.see(".notice", "Generating…");
    await site.write(HEADER);
    await site.type("p1: x");
    await site.see("#problems", "Line 4");
    await site.click("Cancel");
    await site.see(".notice", "Generating was cancelled");
  },

  async "a result that comes after more typing is offered, and does not take the editor"(site) {
    const release = await holdWorkers(site);
    await site.choose("late.maze", HEADER);
    await site.see(".notice", "Importing late.maze…");
    await site.write(SMALL);
    release();
    await site.see(".notice", "Open late.maze");
    await site.holds(SMALL);
    await site.click("Open late.maze");
    await site.holds(HEADER);
  },

  async "a late answer to Format does not edit the next maze"(site) {
    await site.write(`   ${SMALL}`);
    await site.shows(SMALL);
    // These clicks come before any answer can.
    await site.page.evaluate(() => {
      for (const selector of ["#format", "#examples", "#menu button"]) {
        /** @type {HTMLElement} */ (document.querySelector(selector)).click();
      }
    });
    const start = fs.readFileSync("editors/web/start.maze", "utf8");
    await site.shows(start);
    await site.holds(start);
  },

  async "a worker that dies is replaced, with the text"(site) {
    await site.write(SMALL);
    await site.shows(SMALL);
    await site.page.workers()[0]?.evaluate(() => {
      setTimeout(() => reportError(new Error("on purpose")));
    });
    await site.see("[role=alert]", /on purpose.*restarted/);
    await site.type("p2: c(3,1)r");
    await site.see("#problems", "Line 5");
    await site.press("Shift+Home", "Backspace");
    await site.holds(SMALL);
    await site.see("#status", "No errors");
    await site.preview.paint("path", [3, 1], [3, 3]);
    await site.holds(`${SMALL}p2: c(3,1)rr;\n`);
    site.faults = site.faults.filter((fault) => !fault.includes("on purpose"));
  },

  async "a text that runs the server out of memory says so, until it is changed"(site) {
    const ends = "[entrance:c(1,0)]\n[exit:c(1,3)]\np1: errr;\n";
    const huge = `[version:1.0]\n[size:11000,11000]\n[unit:1]\n${ends}`;
    await site.write(huge);
    await site.frame.locator("#size", { hasText: "11,000" }).waitFor();
    await site.frame.locator("#show-heat").click();
    await site.frame.locator("#show-chokepoints").click();
    await site.see("[role=alert]", "ran out of memory again");
    await site.holds(huge);

    await site.write(HEADER + ends);
    await site.see("#status", "No errors");
    await site.frame.locator("#size", { hasText: "7 × 7" }).waitFor();
  },
};
