// Examples, new mazes, imports and exports.

import assert from "node:assert/strict";
import fs from "node:fs";
import { HEADER, native, SMALL } from "./driver.mjs";

const ART = "#######\n#S  # #\n# # # #\n# #  E#\n#######\n";
const ART_AS_MDL = () => native("convert - --to mdl -o -", ART).toString();

/**
 * @param {import("playwright-core").Locator} target
 * @param {"drop" | "paste"} type
 * @param {{name: string, bytes: number[]}} file
 */
function hand(target, type, file) {
  return target.evaluate(
    (element, { type, file }) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(file.bytes)], file.name));
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      element.dispatchEvent(
        type === "drop" ? new DragEvent(type, init) : new ClipboardEvent(type, init),
      );
    },
    { type, file },
  );
}

/** @type {import("./driver.mjs").Tests} */
export const files = {
  async "each example opens without a problem"(site) {
    const examples = { Paths: "first", Rows: "rows", Terrain: "terrain", Castle: "castle" };
    for (const [title, stem] of Object.entries(examples)) {
      await site.click("Examples");
      await site.click(new RegExp(`^${title}`));
      await site.frame.locator("#name", { hasText: stem }).waitFor({ state: "attached" });
      await site.see("#status", "No errors");
      const { bytes } = await site.downloaded(() => site.click("Download"));
      assert.deepEqual(bytes, fs.readFileSync(`examples/${stem}.maze`));
    }
  },

  async "New Maze gives the command line's maze for a seed, or says why not"(site) {
    await site.click("New Maze");
    await site.page.getByLabel("Rows").fill("11");
    await site.page.getByLabel("Algorithm").selectOption("prim");
    await site.page.getByLabel("Difficulty").selectOption("hard");
    await site.page.getByLabel("Seed").fill("7");
    await site.press("Enter");
    const maze = native("generate --size 11,21 --algorithm prim --difficulty hard --seed 7");
    await site.holds(maze.toString());

    await site.click("New Maze");
    await site.page.getByLabel("Rows").fill("99999999");
    await site.click("Create");
    await site.see("[role=alert]", "cannot be generated");
    await site.holds(maze.toString());
  },

  async "art and pictures are imported: chosen, dropped or pasted"(site) {
    await site.choose("my art.txt", ART);
    await site.see(".notice", "my art.txt: read as 5x7 block art");
    await site.holds(ART_AS_MDL());

    const maze = native("generate --size 9,11 --seed 3").toString();
    const bytes = [...native("build - -o - --format png", maze)];
    await hand(site.frame.locator("#stage"), "drop", { name: "dropped.png", bytes });
    await site.see("#name", "dropped.maze");
    await site.shows(maze);
    await hand(site.page.locator(".cm-content"), "paste", { name: "image.png", bytes });
    await site.see("#name", "image.maze");
    await hand(site.page.locator(".cm-content"), "drop", {
      name: "a.txt",
      bytes: [...Buffer.from(ART)],
    });
    await site.see("#name", /^a.maze/);
    await site.holds(ART_AS_MDL());

    await site.page.evaluate((text) => navigator.clipboard.writeText(text), ART);
    await site.page.locator("#name").click();
    await site.press("Control+v");
    await site.see("#name", "pasted.maze");
  },

  async "an import can be told which symbol is the wall"(site) {
    await site.choose("art.txt", ART);
    await site.click("Options…");
    await site.page.getByLabel("--wall").fill(" ");
    await site.press("Enter");
    await site.see("#name", "art-2.maze");
    assert.match(await site.text(), /^r0: ppppppp;$/m);
  },

  async "MDL is imported as it is, errors too, and anything else is refused"(site) {
    for (const text of [`// Mine\n${SMALL}`, `${HEADER}p1: c(1,1)rr\n`]) {
      await site.choose("mine.maze", text);
      await site.holds(text);
    }
    await site.choose("broken.txt", `${HEADER}p1: x`);
    await site.see("#problems", "Line 4");
    await site.choose("notes.txt", "Buy milk.\n");
    await site.see("[role=alert]", "Cannot import notes.txt");
    await site.choose("huge.png", Buffer.alloc(32_000_001));
    await site.see("[role=alert]", "the limit here is 32 MB");
    await site.see("#name", "broken.maze");
  },

  async "an export downloads the bytes of the command line"(site) {
    await site.write(SMALL);
    await site.shows(SMALL);
    for (const format of ["png", "pdf", "mdl-paths"]) {
      const { name, bytes } = await site.downloaded(() => site.export(format));
      assert.match(name, /^start\.(png|pdf|maze)$/);
      assert.deepEqual(bytes, native(`convert - --to ${format} -o -`, SMALL));
    }
    const saved = await site.downloaded(() => site.press("Control+s"));
    assert.equal(saved.bytes.toString(), SMALL);
  },
};
