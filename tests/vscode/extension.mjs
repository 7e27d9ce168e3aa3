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
 * Waits until the preview shows the walls that `mdl build` makes of this text.
 * @param {VsCode} code
 * @param {string} maze
 */
async function previewShows(code, maze) {
  const text = execFileSync(mdl, ["build", "-", "-o", "-", "--format", "text"], { input: maze, stdio: "pipe" });
  const walls = text
    .toString()
    .replace(/\n$/, "")
    .replace(/[^#\n]/g, ".")
    .split("\n");
  await eventually(async () => assert.deepEqual(await code.preview.walls(), walls));
}

/** @param {VsCode} code */
async function previewSmall(code) {
  await code.open("small é.maze");
  await (await code.see(".codelens-decoration a", "Preview")).click();
  await previewShows(code, SMALL);
}

/** @type {(code: VsCode, pattern: RegExp) => Promise<void>} */
const textMatches = (code, pattern) => eventually(async () => assert.match(await code.text(), pattern));

/** @type {(code: VsCode, name: string) => Promise<void>} */
async function exportAs(code, name) {
  await code.command("MDL: Export");
  await saveAs(code, name);
}

/** @type {(code: VsCode, name: string) => Promise<void>} */
async function saveAs(code, name) {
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
  async "preview, fork, squiggle and hover in the first example"(code) {
    await code.open("first.maze");
    await code.press("Control+b");
    await code.page.getByRole("button", { name: /^Preview \(/ }).click();
    await previewShows(code, files["first.maze"].toString());
    await code.preview.paint("path", [9, 3], [9, 5]);
    await eventually(async () => assert.equal((await code.preview.walls())[9], "#.......#......"));
    await code.focusText();
    await textMatches(code, /^p7: p\(3,4\)/m);
    await code.goTo(23, 1);
    await eventually(async () => assert.equal(await code.preview.selected(), 13));
    await textMatches(code, /^p7: .*→ c\(9,5\)/m);
    if (values.screenshot) await code.page.screenshot({ path: path.join(root, "docs/images/vscode.png") });
    await code.goTo(24, 16);
    await code.type("(7)");
    await code.see(".squiggly-error");
    await code.goTo(24, 16);
    await code.see(LIGHT_BULB);
    await textMatches(code, /= c\(3,11\)/);
    await code.press("Control+k", "Control+i");
    await code.see(".monaco-hover", /out-of-bounds.*Path 5.*Quick Fix/s);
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
    await previewSmall(code);
    await code.goTo(5, 1);
    const typed = "p2: c(1,3)ddddrruuu;";
    await code.type(typed);
    await previewShows(code, SMALL + typed);

    await code.type("\nnonsense\np3: c(5,1)u;");
    await code.see(".squiggly-error");
    const last = `${SMALL}${typed}\np3: c(5,1)u;`;
    await previewShows(code, last);
    await code.goTo(2, 2);
    await code.type("x");
    await code.webview
      .getByText(/no `?size/)
      .first()
      .waitFor();
    await previewShows(code, last);
  },

  async "a stroke in the panel is one edit, undone from the text or the panel"(code) {
    await previewSmall(code);
    const painted = `${SMALL}p2: c(1,3)dddd;`;
    await code.preview.paint("path", [1, 3], [5, 3]);
    await previewShows(code, painted);
    await code.focusText();
    await textMatches(code, /^p2: /m);
    await code.press("Control+z");
    await previewShows(code, SMALL);
    assert.doesNotMatch(await code.text(), /p2/);
    await code.seeNo(".tab.dirty");

    await code.preview.drag([1, 3], [5, 3]);
    await previewShows(code, painted);
    await code.preview.drag([5, 3], [5, 5]);
    const twice = `${painted}\np3: c(5,3)rr;`;
    await previewShows(code, twice);
    await code.press("Control+z");
    await previewShows(code, painted);
    await code.webview.getByRole("button", { name: "Redo" }).click();
    await previewShows(code, twice);
  },

  async "a click in the panel moves the cursor, and the panel marks what the cursor is on"(code) {
    await previewSmall(code);
    await code.preview.click([1, 3]);
    await eventually(async () => assert.equal(await code.preview.selected(), 1));
    await code.focusText();
    await code.see('[id="status.editor.selection"]', "Ln 4, Col 12");
    await code.press("Home");
    await eventually(async () => assert.equal(await code.preview.selected(), 3));
    await code.press("Control+Home");
    await eventually(async () => assert.equal(await code.preview.selected(), 0));
  },

  async "the panel exports through a dialog"(code) {
    await previewSmall(code);
    await code.webview.getByRole("button", { name: "Export" }).click();
    await code.webview.getByRole("button", { name: "png" }).click();
    await saveAs(code, "panel.png");
    await code.webview.getByText("panel.png").waitFor();
    assert.ok(fs.readFileSync(path.join(code.folder, "panel.png")).equals(build(SMALL)));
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
    for (const [name, start] of Object.entries({ "out.pdf": /^%PDF/, "out.gif": /^GIF89a/ })) {
      await exportAs(code, name);
      await code.see(".notification-toast", `Exported ${name}`);
      assert.match(fs.readFileSync(path.join(code.folder, name), "latin1"), start);
    }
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
