// Import, Export, New Maze and Solve.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { eventually } from "../browser/support.mjs";
import {
  build,
  fileHolds,
  files,
  mdl,
  previewNew,
  previewShows,
  root,
  SMALL,
  SOLVABLE,
  SPRITE,
  saveAs,
  textMatches,
} from "./workspace.mjs";

/** @import {Tests, VsCode} from "./workspace.mjs" */

/** @type {(code: VsCode, name: string) => Promise<void>} */
async function exportAs(code, name) {
  await code.command("MDL: Export");
  await saveAs(code, name);
}

/**
 * Waits for the question which format a file is to have, and resolves to the answers on offer.
 * @type {(code: VsCode, name: string) => Promise<string[]>}
 */
async function offeredFormats(code, name) {
  await code.see(".quick-input-title", `Format of ${name}`);
  await code.see(".quick-input-list .monaco-list-row.focused");
  return code.page.locator(".quick-input-list .monaco-list-row .label-name").allInnerTexts();
}

/** @type {(code: VsCode, format: string) => Promise<void>} */
async function exportFromPanel(code, format) {
  await code.webview.getByRole("button", { name: "Export" }).click();
  await code.webview.getByRole("button", { name: format, exact: true }).click();
}

/** @type {(code: VsCode, size: string) => Promise<void>} */
async function newMaze(code, size) {
  await code.command("MDL: New Maze");
  await code.see(".quick-input-message", "Rows and columns");
  await code.type(size);
  await code.press("Enter");
  await code.see(".quick-input-list .monaco-list-row", "prim");
  await code.type("prim");
  await code.see(".quick-input-list .monaco-list-row.focused", "prim");
  await code.press("Enter");
  await code.see(".quick-input-list .monaco-list-row.focused", "any");
  await code.press("Enter");
  await textMatches(code, new RegExp(`size:${size}`));
}

/** @type {Tests} */
export const commands = {
  async "export writes the unsaved text, with sprites from its folder"(code) {
    await code.open("sprite.maze");
    await code.press("Control+End");
    await code.type("p2: c(3,3)d;");
    await exportAs(code, "out.png");
    await code.see(".notification-toast", "Exported out.png");
    const expected = build(`${SPRITE}p2: c(3,3)d;`, path.join(code.folder, "deep"));
    assert.ok(fs.readFileSync(path.join(code.folder, "out.png")).equals(expected));
    await exportAs(code, "out.txt");
    assert.equal((await offeredFormats(code, "out.txt"))[0], "text");
    await code.press("Enter");
    await code.see(".notification-toast", "Exported out.txt");
    assert.match(fs.readFileSync(path.join(code.folder, "out.txt"), "utf8"), /^#######$/m);
    const starts = { "out.pdf": /^%PDF/, "out.gif": /^GIF89a/, "out.jpeg": /^\xff\xd8/ };
    for (const [name, start] of Object.entries(starts)) {
      await exportAs(code, name);
      await code.see(".notification-toast", `Exported ${name}`);
      assert.match(fs.readFileSync(path.join(code.folder, name), "latin1"), start);
    }
  },

  async "export offers the maze's own output-mode first, and tells what a format drops"(code) {
    code.write("coded.maze", `[version:1.0]\n[size:3,3]\n[output-mode:Java_Char]\np1: c(1,1);\n`);
    await code.open("coded.maze");
    for (const name of ["coded.txt", "Coded.java"]) {
      await exportAs(code, name);
      assert.equal((await offeredFormats(code, name))[0], "java_char");
      await code.press("Enter");
      await eventually(() => assert.match(code.read(name), /^char\[\]\[\] maze/));
    }
    await exportAs(code, "coded.hex");
    await code.see(".notification-toast", /Exported coded\.hex\. Note: `hex` drops/);
  },

  async "both exports offer the same formats"(code) {
    await previewNew(code, "offered.maze");
    const offered = [];
    for (const extension of ["png", "jpg", "tif", "bmp", "gif", "svg", "pdf", "hex"]) {
      await exportAs(code, `offered.${extension}`);
      await code.see(".notification-toast", `offered.${extension}`);
      offered.push(extension);
    }
    for (const [extension, format] of Object.entries({ csv: "matrix", map: "movingai" })) {
      await exportAs(code, `offered.${extension}`);
      await code.see(".notification-toast", `Exported offered.${extension}`);
      offered.push(format);
    }
    for (const name of ["shared.txt", "shared.java", "shared.py", "shared.maze"]) {
      await exportAs(code, name);
      offered.push(...(await offeredFormats(code, name)));
      await code.press("Escape");
      assert.ok(!fs.existsSync(path.join(code.folder, name)));
    }
    await code.command("Clear All Notifications");
    await code.webview.getByRole("button", { name: "Export" }).click();
    const buttons = code.webview.locator("#formats button");
    await buttons.first().waitFor();
    assert.deepEqual(offered.sort(), (await buttons.allInnerTexts()).sort());
  },

  async "export names the error that stops it"(code) {
    await code.open("broken.maze");
    await exportAs(code, "broken.png");
    await code.see(".notification-toast", /broken\.png was not exported\. .*line 4/);
    assert.ok(!fs.existsSync(path.join(code.folder, "broken.png")));
  },

  async "neither export overwrites the maze or its sprite"(code) {
    const sprite = path.join(code.folder, "deep/dot.png");
    fs.symlinkSync(sprite, path.join(code.folder, "link.png"));
    code.write("deep/dot.maze", SPRITE);
    await code.open("deep/dot.maze");
    await code.press("Control+k", "v");
    await code.preview.maze.waitFor();
    await code.command("MDL: Export");
    await eventually(async () =>
      assert.match(await code.input.inputValue(), /deep\/dot-export\.png$/),
    );
    await saveAs(code, "deep/dot.png");
    await code.see(".notification-toast", "dot.png was not exported. It is the maze's own sprite");
    await exportAs(code, "deep/dot.maze");
    await code.see(".notification-toast", "dot.maze was not exported. It is the maze's own source");
    fs.symlinkSync("deep/dot.maze", path.join(code.folder, "source.txt"));
    await exportAs(code, "source.txt");
    await code.see(
      ".notification-toast",
      "source.txt was not exported. It is the maze's own source",
    );
    await code.command("Clear All Notifications");

    await exportFromPanel(code, "png");
    await saveAs(code, "link.png");
    await code.webview
      .getByText("link.png was not exported. It is the maze's own sprite")
      .waitFor();
    await exportFromPanel(code, "png");
    await saveAs(code, "deep/dot.maze");
    await code.webview
      .getByText("dot.maze was not exported. It is the maze's own source")
      .waitFor();
    assert.ok(fs.readFileSync(sprite).equals(files["deep/dot.png"]));
    assert.equal(code.read("deep/dot.maze"), SPRITE);
  },

  async "in a remote window, both exports reach the user's own machine"(code) {
    // Here that machine is the browser. Its file picker cannot be driven, so it answers with a file
    // in its storage.
    await code.page.evaluate(async () => {
      const storage = await navigator.storage.getDirectory();
      const names = ["command.png", "panel.png"];
      Reflect.set(window, "showSaveFilePicker", () =>
        storage.getFileHandle(names.shift() ?? "", { create: true }),
      );
    });
    /** @param {string} name */
    const localBytes = (name) =>
      code.page.evaluate(async (name) => {
        const handle = await (await navigator.storage.getDirectory()).getFileHandle(name);
        return [...new Uint8Array(await (await handle.getFile()).arrayBuffer())];
      }, name);
    const showLocal = code.page.getByRole("button", { name: "Show Local" });
    const saveLocally = async () => {
      await showLocal.waitFor();
      // The dialog ignores a click while it lists a folder.
      await eventually(async () => {
        if (await showLocal.isVisible()) await showLocal.click({ timeout: 2000 });
        await showLocal.waitFor({ state: "hidden", timeout: 2000 });
      });
    };

    await previewNew(code, "remote.maze");
    await code.command("MDL: Export");
    await saveLocally();
    await code.see(".notification-toast", "Exported command.png");
    assert.deepEqual(await localBytes("command.png"), [...build(SMALL)]);
    await exportFromPanel(code, "png");
    await saveLocally();
    await code.webview.getByText("Saved panel.png").waitFor();
    assert.deepEqual(await localBytes("panel.png"), [...build(SMALL)]);
  },

  async "a new maze has a name that is free, and the panel saves it there"(code) {
    code.write("prim-1.maze", SMALL);
    // The list of commands is read once, so the extension must have loaded.
    await code.open("prim-1.maze");
    await code.see(".codelens-decoration a", "Preview");
    await newMaze(code, "5,5");
    await code.see(".tab.active.dirty", "prim-2.maze");
    await newMaze(code, "7,7");
    await code.see(".tab.active.dirty", "prim-3.maze");
    await code.press("Control+k", "v");
    await code.preview.maze.waitFor();
    await code.focusPanel();
    await code.press("Control+s");
    await eventually(() => assert.match(code.read("prim-3.maze"), /size:7,7/));
    await code.see('.monaco-editor[data-uri$="/prim-3.maze"]:not([data-uri^="untitled:"])');
    await code.see(".editor-group-container.active .tab.active", "Preview prim-3.maze");
    await previewShows(code, code.read("prim-3.maze"));
    assert.equal(code.read("prim-1.maze"), SMALL);
  },

  async "Solve is one undo step, and keeps the cursor and the line endings"(code) {
    const maze = SOLVABLE.replaceAll("\n", "\r\n");
    code.write("crlf.maze", maze);
    await code.open("crlf.maze");
    await code.press("Control+End");
    await code.type("// mine");
    await code.goTo(2, 3);
    await code.command("MDL: Solve");
    await textMatches(code, /^vc: /m);
    await code.see('[id="status.editor.selection"]', "Ln 2, Col 3");
    await code.press("Control+s");
    await eventually(() => assert.match(code.read("crlf.maze"), /^vc: /m));
    assert.doesNotMatch(code.read("crlf.maze"), /[^\r]\n/);
    await code.press("Control+z", "Control+s");
    await fileHolds(code, "crlf.maze", `${maze}// mine`);
  },

  async "two Solves leave one route, the one that is best now"(code) {
    code.write("twice.maze", SOLVABLE.replace("rrrrrr", "rddrrrruur"));
    await code.open("twice.maze");
    await code.command("MDL: Solve");
    await textMatches(code, /^vc: .*c\(3,1\)/m);
    await code.command("MDL: Solve");
    await code.see(".statusbar-item", "already has the best route");

    await code.press("Control+End");
    await code.type("p2: c(1,1)rrrr;");
    await code.press("Control+s");
    await eventually(() => assert.match(code.read("twice.maze"), /^p2: c\(1,1\)rrrr;/m));
    const before = code.read("twice.maze");
    await code.command("MDL: Solve");
    await textMatches(code, /^vc: .*c\(1,3\)/m);
    await code.press("Control+s");
    await eventually(() => assert.doesNotMatch(code.read("twice.maze"), /c\(3,1\)/));
    assert.equal(code.read("twice.maze").match(/^vc:/gm)?.length, 1);
    assert.match(code.read("twice.maze"), /^p2: c\(1,1\)rrrr;/m);
    await code.press("Control+z", "Control+s");
    await fileHolds(code, "twice.maze", before);
  },

  async "Solve leaves alone a text that changed while it ran"(code) {
    const holder = path.join(root, "tests/vscode/held-edits.mjs");
    const words = [process.execPath, holder, path.join(code.folder, "slow"), mdl];
    code.write("slow/mdl", `#!/bin/sh\nexec "${words.join('" "')}" "$@"\n`);
    fs.chmodSync(path.join(code.folder, "slow/mdl"), 0o755);
    code.write("slow/typed.maze", `${SOLVABLE}[nonsense:1]`);
    await code.open("slow/typed.maze");
    await code.see(".squiggly-error");
    code.configure({ "mdl.path": "./missing" });
    await code.seeNo(".squiggly-error");
    code.configure({ "mdl.path": "./slow/mdl" });
    await code.see(".squiggly-error");
    await code.press("Control+End", "Shift+Home", "Delete");
    await code.command("MDL: Solve");
    await fileHolds(code, "slow/held", "");
    await code.type("// meanwhile");
    code.write("slow/go", "");
    await code.see(".notification-toast", /not written: .*changed meanwhile/);
    await code.press("Control+s");
    await fileHolds(code, "slow/typed.maze", `${SOLVABLE}// meanwhile`);
    code.configure({});
  },

  async "Import opens art as an unsaved maze, or says why it cannot"(code) {
    await code.open("art.txt");
    await code.command("Reveal Active File in Explorer View");
    await code.close("art.txt");
    const file = await code.see(".explorer-item", "art.txt");
    const entry = code.page.locator(".monaco-menu .action-item", { hasText: "MDL: Import" });
    // A menu that opens before the extensions are known lacks their entries.
    await eventually(async () => {
      await code.press("Escape");
      await file.click({ button: "right" });
      await entry.waitFor({ timeout: 3000 });
    });
    // A menu ignores a click that comes at once.
    await entry.hover();
    await code.press("Enter");
    await code.see(".tab.active.dirty", "art-1.maze");
    await textMatches(code, /\[size:5,7\].*\[exit:.*c\(3,5\)\].*r3: wpwpppw;/s);
    await code.see(".notification-toast", "art.txt: read as 5x7");
    assert.equal(await code.language(), "MDL");

    // From the palette it takes the active file, with its unsaved changes.
    await code.open("art.txt");
    await code.press("Control+a", "Delete");
    await code.see(".tab.active.dirty", "art.txt");
    await code.command("MDL: Import");
    await code.see(".notification-toast", "Cannot import art.txt: the file is empty.");
  },

  async "a new maze opens unsaved, and Solve adds its route"(code) {
    await code.command("MDL: New Maze");
    await code.see(".quick-input-message", "Rows and columns");
    await code.input.fill("2,8");
    await code.see(".quick-input-message", "at least 3");
    await code.input.fill("5 x 8");
    await code.see(".quick-input-message", "Rows and columns");
    await code.press("Enter");
    await (await code.see(".quick-input-list .monaco-list-row", "wilson")).click();
    await (await code.see(".quick-input-list .monaco-list-row", "hard")).click();
    await code.see(".tab.active.dirty", "wilson-1.maze");
    await textMatches(code, /\[size:5,8\].*r4: w{6}pw;/s);
    assert.equal(await code.language(), "MDL");
    await code.see(".codelens-decoration", "longest decoy");
    await code.command("MDL: Solve");
    await textMatches(code, /r4: w{6}pw;.*vc: .*c\(0,1\) > c\(1,1\)/s);
  },

  async "a new maze keeps its preview and its name through Reload Window"(code) {
    await newMaze(code, "7,7");
    const name = await code.page.locator(".tab.active .label-name").innerText();
    await code.press("Control+k", "v");
    await code.preview.maze.waitFor();
    const walls = await code.preview.walls();
    // In a browser, VS Code backs up unsaved text a second after it changes, without a sign.
    await code.page.waitForTimeout(3000);
    const loaded = code.page.waitForEvent("load");
    await code.command("Developer: Reload Window");
    await loaded;
    await eventually(async () => assert.deepEqual(await code.preview.walls(), walls));

    await code.focusText();
    await newMaze(code, "5,5");
    assert.equal(await code.tab(name).count(), 1);
    await code.focusText();
    await eventually(async () => assert.deepEqual(await code.preview.walls(), walls));
    await code.preview.paint("wall", [1, 1], [1, 5]);
    await code.press("Control+s");
    await eventually(() => assert.match(code.read(name), /^r1: w{7};$/m));
    await code.tab(`Preview ${name}`).waitFor();
    await eventually(async () => assert.equal((await code.preview.walls())[1], "#######"));
  },

  async "Solve says why it cannot, and names no flag"(code) {
    const reasons = {
      "blocked.maze": "no route",
      "rows.maze": "no entrance",
      "broken.maze": "line 4",
    };
    for (const [name, reason] of Object.entries(reasons)) {
      await code.open(name);
      await code.command("MDL: Solve");
      const message = await code.see(".notification-toast", reason);
      assert.doesNotMatch(await message.innerText(), /--/);
      assert.doesNotMatch(await code.text(), /vc:/);
    }
  },
};
