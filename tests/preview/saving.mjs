// No work is lost, whatever becomes of the file or the connection.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "../browser/support.mjs";
import { PAINTED, ROWS } from "./mazes.mjs";

/** @import {Preview} from "./driver.mjs" */

/** A row of a new maze, after the stroke of `paintNew`. */
const PAINTED_ROW = /^r1: +wwwwp+w;$/m;
/** As long as a name may be, so that none can be made from it. */
const LONGEST_NAME = `${"n".repeat(250)}.maze`;

/** @param {Preview} preview */
async function paintNew(preview) {
  await preview.choose("New");
  await preview.choose("Create");
  await preview.maze.waitFor();
  await preview.redraws(() => preview.paint("wall", [1, 1], [1, 3]));
}

/**
 * Ends mdl, and checks the file that it names for the unsaved changes.
 * @param {Preview} preview
 */
async function rescued(preview) {
  await preview.stop();
  const name = preview.log.match(/unsaved changes are in (.+)/)?.[1] ?? assert.fail(preview.log);
  assert.match(fs.readFileSync(path.resolve(preview.folder, name), "utf8"), PAINTED_ROW);
  return name;
}

/**
 * Opens the page through another port, as `ssh -L` gives one. Strokes take longer there than other
 * messages.
 * @param {Preview} preview
 */
async function visitForwarded(preview) {
  const { port, pathname } = new URL(preview.url);
  const forwarder = net.createServer(async (browser) => {
    const mdl = net.connect(Number(port), "127.0.0.1");
    mdl.on("error", () => browser.destroy()).pipe(browser);
    try {
      for await (const chunk of browser) {
        if (chunk.includes('"type":"paint"')) await sleep(300);
        mdl.write(chunk);
      }
    } catch {
      // The browser has left.
    }
    mdl.destroy();
  });
  await once(forwarder.listen(0, "127.0.0.1").unref(), "listening");
  preview.server?.once("exit", () => forwarder.close());
  const forwarded = /** @type {net.AddressInfo} */ (forwarder.address());
  await preview.visit(`http://localhost:${forwarded.port}${pathname}`);
  await preview.maze.waitFor();
}

/** @type {import("./mazes.mjs").Tests} */
export const saving = {
  async "Save makes the folders of a new file, and Undo stops at the new maze"(preview) {
    await preview.start("no/such/new.maze");
    await paintNew(preview);
    await preview.save();
    assert.match(preview.text(), PAINTED_ROW);
    await preview.redraws(() => preview.press("Control+z", "Control+z"));
    await preview.page.getByRole("button", { name: "Undo", disabled: true }).waitFor();
    await preview.save();
    assert.match(preview.text(), /^r1: +wp+w;$/m);
    assert(await preview.page.locator("#problems").isHidden());
  },

  async "where Save fails, the changes end in the working directory"(preview) {
    await preview.start("blocked/x.maze");
    await paintNew(preview);
    fs.writeFileSync(path.join(preview.folder, "blocked"), "");
    await preview.choose("Save");
    await preview.see("#toast", "cannot make the folder blocked");
    assert.equal(await rescued(preview), "x-unsaved.maze");
  },

  async "or else in a temporary file, or else on the terminal"(preview) {
    await preview.start(LONGEST_NAME);
    await paintNew(preview);
    assert.match(await rescued(preview), /mdl-unsaved-\w+\.maze$/);

    await preview.start(LONGEST_NAME, path.join(preview.folder, "missing"));
    await paintNew(preview);
    await preview.stop();
    assert.match(preview.log, PAINTED_ROW);
    assert.match(preview.log, /printed above/);
  },

  async "a deleted file is called so, and Save brings it back"(preview) {
    await preview.open("rows.maze", ROWS);
    fs.rmSync(preview.file);
    await preview.see("#banner", "The file was deleted. Save writes it again.");
    await preview.choose("Save");
    await preview.page.locator("#banner").waitFor({ state: "hidden" });
    assert.equal(preview.text(), ROWS);
  },

  async "through a slow forwarded port, keys pressed just after a stroke act on it"(preview) {
    await preview.open("rows.maze", ROWS);
    await visitForwarded(preview);
    await preview.paint("path", [3, 1], [3, 3]);
    await preview.press("Control+s");
    await eventually(() => assert.equal(preview.text(), PAINTED));
    await preview.drag([2, 1], [2, 2]);
    await preview.press("Control+z", "Control+z", "Control+s");
    await eventually(() => assert.equal(preview.text(), ROWS));
  },

  async "a page left over from an earlier run is told of the token"(preview) {
    await preview.open("rows.maze", ROWS);
    await preview.stop();
    await preview.see("#banner", "connection to mdl is lost");
    const { port } = new URL(preview.url);
    preview.server = spawn(preview.mdl, ["preview", "--no-open", "--port", port, preview.file]);
    await preview.see("#banner", "lacks this preview's token");
  },

  async "no copy is offered of a maze that MDL cannot hold"(preview) {
    const symbols = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
    const types = symbols.map((symbol, index) => `${symbol}=${index + 2}\nred\n`).join("");
    const head = `==Metadata==\n=Size=\nnlines=1\nncol=26\n=Types=\n${types}`;
    await preview.open(
      "map.txt",
      `${head}==Graph==\n${symbols.join("")}\n==Path==\nStart=0,0\nFinish=0,25\n`,
    );
    await preview.see("#banner", /No copy can be made: .* 26 kinds of terrain/);
    assert(await preview.page.locator("#copy").isHidden());
  },

  async "Save refuses a file that changed on disk"(preview) {
    await preview.open("rows.maze", ROWS);
    await preview.redraws(() => preview.paint("wall", [1, 2]));
    fs.writeFileSync(preview.file, PAINTED);
    await preview.see("#banner", "changed on disk");
    await preview.choose("Save");
    await preview.see("#toast", "changed");
    assert.equal(preview.text(), PAINTED);
    await preview.choose("Reload");
    await preview.redraws(() => preview.page.locator("#yes").click());
    await preview.page.locator("#banner").waitFor({ state: "hidden" });
  },

  async "leaving with unsaved changes warns"(preview) {
    await preview.open("rows.maze", ROWS);
    await preview.redraws(() => preview.paint("wall", [1, 2]));
    let warning = "";
    preview.page.once("dialog", (dialog) => {
      warning = dialog.type();
      dialog.accept();
    });
    await preview.page.reload();
    assert.equal(warning, "beforeunload");
  },
};
