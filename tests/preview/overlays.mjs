// The numbers and words that go with Search and Distance.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { ROWS } from "./mazes.mjs";

const HEX = "D5393\n93C6A\nAC556\nC5557\n\n0,0\n4,3\n";
/** The exit is on an island, which no wall leads to. */
const ISLAND =
  "[version:1.0]\n[size:3,3]\n[unit:20]\n[entrance:c(0,0)]\n[exit:c(1,1)]\n" +
  "r0: ppp;\nr1: ppp;\nr2: ppp;\n";

/** @type {import("./mazes.mjs").Tests} */
export const overlays = {
  async "Search counts rooms as mdl solve does"(preview) {
    await preview.open("rooms.txt", HEX);
    await preview.choose("Search");
    for (const algorithm of ["bfs", "a-star", "tremaux"]) {
      const args = ["solve", preview.file, "--algorithm", algorithm];
      const printed = execFileSync(preview.mdl, [...args, "--json"], { encoding: "utf8" });
      const { expanded, steps } = JSON.parse(printed);
      await preview.page.getByLabel("Solver").selectOption(algorithm);
      await preview.see(
        "#outcome",
        `Expands ${expanded} rooms and finds a route of ${steps} steps.`,
      );
      await preview.see("#progress", new RegExp(`0 / ${expanded}$`));
    }
    await preview.redraws(() => preview.choose("Step forward"));
    await preview.redraws(() => preview.choose("Step forward"));
  },

  async "Chokepoints shades the cells on every route, and counts them"(preview) {
    await preview.open("island.maze", ISLAND);
    await preview.stage.focus();
    await preview.redraws(() => preview.press("k"));
    await preview.see("#note", "2 chokepoints");
  },

  async "Search says when it gives up, finds no route or cannot begin"(preview) {
    await preview.open("island.maze", ISLAND);
    await preview.choose("Search");
    await preview.page.getByLabel("Solver").selectOption("wall-follower");
    await preview.see("#outcome", /Gives up after \d+ cells: .* a route exists/);
    fs.writeFileSync(preview.file, ROWS.replace("r2: wwwwwpw", "r2: wwwwwww"));
    await preview.see("#outcome", "finds no route");
    await preview.choose("Play");
    fs.writeFileSync(preview.file, ROWS.replace("[entrance:c(1,0)]\n", ""));
    await preview.see("#outcome", "A search needs an entrance.");
    await preview.stage.focus();
    await preview.press("p");
    await preview.page.getByRole("button", { name: "Play", disabled: true }).waitFor();
  },

  async "Distance has a key, and a number under the pointer"(preview) {
    await preview.open("rows.maze", ROWS.replace("r3: wwwwwpp", "r3: wpwwwpp"));
    await preview.redraws(() => preview.choose("Distance"));
    await preview.see("#farthest", "8 steps to an exit");
    await preview.see("#cut-off", "cut off");
    const scale = await preview.page
      .locator("#heat-scale")
      .evaluate((bar) => bar.style.backgroundImage);
    const colors = scale.match(/rgb\(.*?\)/g) ?? [];
    const drawn = await preview.colors();
    assert.deepEqual([colors[0], colors.at(-1)], [drawn[3]?.[6], drawn[1]?.[0]]);
    await preview.point([1, 2]);
    await preview.see("#cell", "Row 1, column 2 · 6 steps to an exit");
    await preview.point([3, 1]);
    await preview.see("#cell", "Row 3, column 1 · cut off");
    await preview.redraws(() => preview.choose("Distance"));
    await preview.page.locator("#heat-key").waitFor({ state: "hidden" });
  },

  async "Original shows the walls that were found over the picture"(preview) {
    const picture = `${preview.folder}/scan.png`;
    execFileSync(preview.mdl, ["generate", "--size", "11,15", "--seed", "1", "-o", picture]);
    await preview.open("scan.png");
    assert.match(preview.log, /read as 11x15 picture/);
    const plain = await preview.colors();
    await preview.redraws(() => preview.choose("Original"));
    const tinted = await preview.colors();
    assert.notEqual(tinted[2]?.[2], plain[2]?.[2]);
    assert.equal(tinted[1]?.[1], plain[1]?.[1]);
  },

  async "Distance counts rooms where the file does"(preview) {
    await preview.open("rooms.txt", HEX);
    await preview.redraws(() => preview.choose("Distance"));
    await preview.see("#farthest", "19 steps to an exit");
    await preview.stage.focus();
    await preview.press("ArrowDown", "ArrowRight");
    await preview.see("#cell", "entrance · 19 steps to an exit");
  },

  async "overlays change the picture, and the search plays to its end"(preview) {
    await preview.open("rows.maze", ROWS);
    for (const name of ["Route", "Route", "Distance", "Distance"])
      await preview.redraws(() => preview.choose(name));
    await preview.choose("Search");
    await preview.see("#progress", /0 \/ [1-9]/);
    await preview.redraws(() => preview.choose("Step forward"));
    await preview.redraws(() => preview.page.getByRole("slider").fill("4"));
    await preview.choose("Play");
    await preview.see("#progress", /^(\d+) \/ \1$/);
  },

  async "the key gives each character the colour of its route"(preview) {
    const actors = "[actor:speedy,c(1,1)]\n[actor:parkour,c(1,3)]\n[actor:speedy,c(1,2)]\n";
    await preview.open("actors.maze", ROWS.replace("1.0]\n", `1.1]\n${actors}`));
    await preview.redraws(() => preview.choose("Characters"));
    assert.deepEqual(await preview.page.locator("#key li").allTextContents(), [
      "Spspeedy",
      "Paparkour",
    ]);
    const keyed = await preview.page
      .locator("#key .swatch")
      .evaluateAll((swatches) => swatches.map((swatch) => swatch.style.backgroundColor));
    const drawn = await preview.maze.evaluate(async (/** @type {HTMLImageElement} */ image) => {
      await image.decode();
      const { naturalWidth: width, naturalHeight: height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context?.drawImage(image, 0, 0);
      const pixels = new Set(
        new Uint32Array(
          context?.getImageData(0, 0, width, height).data.buffer ?? new ArrayBuffer(0),
        ),
      );
      return [...pixels].map(
        (pixel) => `rgb(${pixel & 255}, ${(pixel >> 8) & 255}, ${(pixel >> 16) & 255})`,
      );
    });
    assert.equal(drawn.filter((color) => keyed.includes(color)).length, 2);
    await preview.choose("Characters");
    assert(await preview.page.locator("#key").isHidden());
  },
};
