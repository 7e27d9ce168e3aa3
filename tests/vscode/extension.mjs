// The packaged extension, as a user meets it. Start it with tests/vscode/run; --only PATTERN picks tests.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { eventually, withVsCode } from "./driver.mjs";
import { Suite } from "./suite.mjs";

/** @typedef {import("./driver.mjs").VsCode} VsCode */
/** @typedef {Record<string, (code: VsCode) => Promise<void>>} Tests */

const text = /** @type {const} */ ({ type: "string" });
const { values } = parseArgs({ options: { vsix: text, mdl: text, only: text, screenshot: { type: "boolean" } } });
const { vsix = "", mdl = "", only } = values;
const root = fileURLToPath(new URL("../..", import.meta.url));

const LIGHT_BULB = ".lightBulbWidget, .glyph-margin-widgets [class*=lightbulb]";
const HEADER = "[version:1.0]\n[size:7,7]\n[unit:20]\n";
const SMALL = `${HEADER}p1: c(1,1)rr;\n`;
const SPRITE = `${HEADER}[current-position:c(1,1)]\n[position-sprite:"dot.png"]\np1: c(1,1)rr;\n`;
const files = {
  "first.maze": fs.readFileSync(path.join(root, "examples/first.maze")),
  "small é.maze": SMALL,
  "broken.maze": `${HEADER}p1: c(1,1)rr\n`,
  "messy.maze": `${HEADER}P1 :C( 1,1 ) RRRRR ;\n`,
  "warned.maze": "[version:1.0]\n[size:3,3]\n",
  "blocked.maze": `${HEADER}[entrance:c(0,1)]\n[exit:c(6,5)]\n`,
  "rows.maze": `${HEADER}r0: wwwpppw;\n`,
  "deep/sprite.maze": SPRITE,
  "deep/dot.png": build(SMALL),
  "maze.config": "",
  "own.config": "\n// Ours\n# too\n [ Version:1.0]\n[size:3,3]\n[nonsense:1]\n",
  "web.config": "<configuration>\n[version:1.0]\n</configuration>\n",
  "notes.md": "```mdl\np1: e;\n```\n\np2: e;\n",
  ".vscode/settings.json": "{}",
  // Answers `--version` as the Markdown linter does.
  "linter/mdl": "#!/bin/sh\necho 0.13.0\n",
};

/** @param {string} maze */
function build(maze, cwd = root) {
  return execFileSync(mdl, ["build", "-", "-o", "-"], { input: maze, cwd, stdio: "pipe" });
}

/**
 * Waits until the preview shows the very picture that `mdl build` makes of this text, and returns its pixels on screen.
 * @param {VsCode} code
 * @param {string} maze
 */
async function previewShows(code, maze) {
  const picture = code.webview.locator("img");
  const expected = `data:image/png;base64,${build(maze).toString("base64")}`;
  await eventually(async () => assert.ok((await picture.getAttribute("src")) === expected, "another picture"));
  await picture.evaluate((/** @type {HTMLImageElement} */ image) => image.decode());
  return picture.screenshot();
}

/** @type {(code: VsCode, pattern: RegExp) => Promise<void>} */
const textMatches = (code, pattern) => eventually(async () => assert.match(await code.text(), pattern));

/** @type {(code: VsCode, name: string) => Promise<void>} */
async function exportAs(code, name) {
  await code.command("MDL: Export");
  await code.see(".quick-input-title", "Export Maze");
  await eventually(async () => assert.match(await code.input.inputValue(), /\.png$/));
  await code.input.fill(path.join(code.folder, name));
  // The dialog ignores Enter while it lists a folder.
  await eventually(async () => {
    await code.press("Enter");
    await code.input.waitFor({ state: "hidden", timeout: 2000 });
  });
}

/** @type {Tests} */
const trusted = {
  async "squiggle, hover and preview of the first example"(code) {
    await code.open("first.maze");
    await code.press("Control+b");
    await code.page.getByRole("button", { name: /^Preview \(/ }).click();
    await previewShows(code, files["first.maze"].toString());
    await code.open("first.maze");
    await code.goTo(24, 16);
    await code.type("(7)");
    await code.see(".squiggly-error");
    await code.goTo(24, 16);
    await code.see(LIGHT_BULB);
    await textMatches(code, /= c\(3,11\)/);
    await code.press("Control+k", "Control+i");
    await code.see(".monaco-hover", /out-of-bounds.*Path 5.*Quick Fix/s);
    if (values.screenshot) await code.page.screenshot({ path: path.join(root, "docs/images/vscode.png") });
  },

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
      (await code.see(".view-line span span", cells)).evaluate((span) => getComputedStyle(span).fontWeight);
    await eventually(async () => assert.deepEqual([await weight(/^www$/), await weight(/^ppp$/)], ["700", "400"]));
  },

  async "the preview follows typing and stays through errors"(code) {
    await code.open("small é.maze");
    await (await code.see(".codelens-decoration a", "Preview")).click();
    const before = await previewShows(code, SMALL);
    await code.goTo(5, 1);
    const typed = "p2: c(1,3)ddddrruuu;";
    await code.type(typed);
    assert.ok(!before.equals(await previewShows(code, SMALL + typed)), "the pixels did not change");

    await code.type("\nnonsense\np3: c(5,1)u;");
    await code.see(".squiggly-error");
    const last = `${SMALL}${typed}\np3: c(5,1)u;`;
    await previewShows(code, last);
    await code.goTo(2, 2);
    await code.type("x");
    await code.webview.getByText("no `size`").waitFor();
    await previewShows(code, last);
  },

  async "a snippet in an untitled file is a maze, and the key previews it"(code) {
    // The list of languages is read once, so the extension must have loaded.
    await code.open("broken.maze");
    await code.see(".squiggly-error");
    await code.press("Control+Alt+n");
    await code.see('.monaco-editor.focused[data-uri^="untitled:"]');
    await code.command("Change Language Mode");
    await code.page.getByPlaceholder("Select Language Mode").waitFor();
    await code.input.fill("MDL");
    await code.see(".quick-input-list .monaco-list-row.focused", "MDL");
    await code.press("Enter");
    await eventually(async () => assert.equal(await code.language(), "MDL"));
    await code.type("maze");
    await code.press("Control+Space");
    await code.see(".suggest-widget .monaco-list-row.focused", "maze");
    await code.press("Enter", "Escape", "Control+k", "v");
    await previewShows(code, "[version:1.0]\n[size:7,7]\n[unit:32]\np1: c(1,0)rrrddddrrr;");
  },

  async "export writes the unsaved text, with sprites from its folder"(code) {
    await code.open("sprite.maze");
    await code.press("Control+End");
    await code.type("p2: c(3,3)d;");
    await exportAs(code, "out.png");
    await code.see(".notification-toast", "Exported out.png");
    const expected = build(`${SPRITE}p2: c(3,3)d;`, path.join(code.folder, "deep"));
    assert.ok(fs.readFileSync(path.join(code.folder, "out.png")).equals(expected));
    await exportAs(code, "out.txt");
    await code.see(".notification-toast", "Exported out.txt");
    assert.match(fs.readFileSync(path.join(code.folder, "out.txt"), "utf8"), /^#######$/m);
  },

  async "export names the error that stops it"(code) {
    await code.open("broken.maze");
    await exportAs(code, "broken.png");
    await code.see(".notification-toast", "broken.png was not exported: line 4");
    assert.ok(!fs.existsSync(path.join(code.folder, "broken.png")));
  },

  async "a new maze opens untitled, and Solve adds its route"(code) {
    await code.command("MDL: New Maze");
    await code.see(".quick-input-message", "Rows and columns");
    await code.input.fill("2,8");
    await code.see(".quick-input-message", "at least 3");
    await code.input.fill("5 x 8");
    await code.see(".quick-input-message", "Rows and columns");
    await code.press("Enter");
    await (await code.see(".quick-input-list .monaco-list-row", "wilson")).click();
    await code.see(".tab.active", "Untitled");
    await textMatches(code, /\[size:5,8\].*r4: w{6}pw;/s);
    assert.equal(await code.language(), "MDL");
    await code.command("MDL: Solve");
    await textMatches(code, /r4: w{6}pw;.*vc: .*c\(0,1\) > c\(1,1\)/s);
  },

  async "Solve says why it cannot"(code) {
    const reasons = { "blocked.maze": "no route", "rows.maze": "entrance", "broken.maze": "line 4" };
    for (const [name, reason] of Object.entries(reasons)) {
      await code.open(name);
      await code.command("MDL: Solve");
      await code.see(".notification-toast", new RegExp(`not solved: .*${reason}`, "i"));
      assert.doesNotMatch(await code.text(), /vc:/);
    }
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

  async "settings apply at once"(code) {
    await code.open("warned.maze");
    await code.see(".squiggly-warning");
    code.configure({ "mdl.deny": ["default-unit"] });
    await code.see(".squiggly-error");
    code.configure({});
    await code.seeNo(".squiggly-error");
  },

  async "mdl.path wins, a wrong one is explained, and a restart looks again"(code) {
    await code.open("broken.maze");
    const linter = path.join(code.folder, "linter/mdl");
    fs.chmodSync(linter, 0o755);
    code.configure({ "mdl.path": linter });
    await code.see(".notification-toast", "Markdown linter");
    await code.seeNo(".squiggly-error");
    code.configure({ "mdl.path": "./later" });
    await code.see(".notification-toast", '"./later", which was not found');
    fs.symlinkSync(mdl, path.join(code.folder, "later"));
    await code.command("MDL: Restart Server");
    await code.see(".squiggly-error");
  },

  async "without the bundled mdl, PATH is searched"(code) {
    await code.open("broken.maze");
    const extensions = path.join(code.home, "extensions");
    const installed = fs.readdirSync(extensions).find((name) => name.startsWith("mdl."));
    fs.rmSync(`${extensions}/${installed}/bin/mdl`);
    code.configure({});
    await code.command("MDL: Restart Server");
    await code.see(".notification-toast", "not found in the extension or on PATH");
    await code.seeNo(".squiggly-error");
    fs.mkdirSync(path.join(code.home, "bin"));
    fs.symlinkSync(mdl, path.join(code.home, "bin/mdl"));
    await code.command("MDL: Restart Server");
    await code.see(".squiggly-error");
  },
};

/** @type {Tests} */
const untrusted = {
  async "an untrusted workspace cannot set mdl.path"(code) {
    await code.see(".statusbar-item", "Restricted Mode");
    await code.open("broken.maze");
    // The workspace names a missing program, so only the bundled one can have found this error.
    await code.see(".squiggly-error");
  },
};

const suite = new Suite();
await withVsCode({ vsix, files }, (code) => suite.run(code, trusted, only));
const settings = { ".vscode/settings.json": JSON.stringify({ "mdl.path": "/missing/mdl" }) };
await withVsCode({ vsix, files: { ...files, ...settings }, trusted: false }, (code) =>
  suite.run(code, untrusted, only),
);
suite.finish("vscode");
