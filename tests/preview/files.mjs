// New, Export, and files that cannot be painted.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { PAINTED, PATHS, ROWS } from "./mazes.mjs";

/** @type {import("./mazes.mjs").Tests} */
export const files = {
  async "New makes a maze of the size and the difficulty asked for"(preview) {
    await preview.open("rows.maze", ROWS);
    await preview.choose("New");
    await preview.retype("#new-cols", "21");
    assert(await preview.page.getByLabel("Difficulty").isDisabled());
    await preview.page.getByLabel("Start from").selectOption("wilson");
    await preview.page.getByLabel("Difficulty").selectOption("hard");
    await preview.choose("Create");
    await preview.see("#size", /^21 × 21/);
    await preview.see("#route", /1(10|14|18|22) steps/);
  },

  async "the page follows the rules of its project"(preview) {
    const project = path.join(preview.folder, "course/mdl.toml");
    fs.mkdirSync(path.dirname(project));
    await preview.open("course/level.maze", ROWS.replace("r0: wwwwwww", "r0: wwwpwww"));
    fs.writeFileSync(project, "rules.closed-border = true");
    await preview.see("#problems li", "the border has a gap at c(0,3)");
    fs.rmSync(project);
    await preview.page.locator("#problems").waitFor({ state: "hidden" });
  },

  async "another format offers a copy"(preview) {
    const matrix = execFileSync(preview.mdl, ["convert", "-", "--to", "matrix"], {
      input: ROWS,
      encoding: "utf8",
    });
    await preview.open("grid.txt", matrix);
    assert(await preview.page.locator("#brushes").isHidden());
    await preview.choose("Make a .maze copy");
    await preview.see("#name", "grid.maze");
    await preview.page.locator("#brushes").waitFor();
    assert.match(fs.readFileSync(path.join(preview.folder, "grid.maze"), "utf8"), /\[size:5,7\]/);
    assert.equal(preview.text(), matrix);
  },

  async "a name stays text, and a lost connection is said"(preview) {
    await preview.open("<i>&amp;.maze", ROWS);
    await preview.see("#name", "<i>&amp;.maze");
    await preview.stop();
    await preview.see("#banner", "connection to mdl is lost");
  },

  async "Export downloads what mdl convert writes"(preview) {
    await preview.open("rows.maze", ROWS);
    for (const [format, name] of Object.entries({ svg: "rows.svg", "mdl-paths": "rows.maze" })) {
      const converted = execFileSync(preview.mdl, ["convert", preview.file, "--to", format]);
      await preview.choose("Export");
      await preview.downloads(format, name, converted);
    }
  },

  async "after the file changed on disk, the unsaved text can be downloaded as it is"(preview) {
    await preview.open("paths.maze", PATHS);
    await preview.redraws(() => preview.paint("path", [1, 1], [2, 1]));
    fs.writeFileSync(preview.file, PAINTED);
    const unsaved = Buffer.from(`${PATHS}p2: p(1,1)d;\n`);
    await preview.downloads("Download your version", "paths-unsaved.maze", unsaved);
  },

  async "an empty file is told once that it lacks a size"(preview) {
    fs.writeFileSync(path.join(preview.folder, "empty.maze"), "");
    await preview.start("empty.maze");
    await preview.see("#problems", "`version`");
    assert.equal(await preview.page.locator("#problems li", { hasText: "`size`" }).count(), 1);
  },

  async "a file that does not exist yet says so"(preview) {
    await preview.start("missing.maze");
    await preview.see("#problems", "does not exist yet");
  },
};
