// Runs `mdl preview` on a file in a fresh folder, and works its page.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { eventually, TIMEOUT } from "../vscode/driver.mjs";

export class Preview {
  /** Script errors, CSP violations and requests to anywhere else. @type {string[]} */
  faults = [];
  file = "";
  url = "";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  server;

  /**
   * @param {import("playwright-core").Page} page
   * @param {string} mdl
   * @param {string} folder
   */
  constructor(page, mdl, folder) {
    this.page = page;
    this.mdl = mdl;
    this.folder = folder;
    this.stage = page.locator("#stage");
    this.maze = page.locator("#maze");
    page.setDefaultTimeout(TIMEOUT);
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on(
      "console",
      (message) => /Content.Security.Policy/i.test(message.text()) && this.faults.push(message.text()),
    );
    page.on("request", (request) => {
      if (!/^(data|blob):/.test(request.url()) && !request.url().startsWith(this.url)) this.faults.push(request.url());
    });
    process.once("exit", () => this.server?.kill());
  }

  /**
   * @param {string} name
   * @param {string} [text] without it, the file is in the folder already
   */
  async open(name, text) {
    this.file = path.join(this.folder, name);
    if (text !== undefined) fs.writeFileSync(this.file, text);
    this.server = spawn(this.mdl, ["preview", "--no-open", this.file]);
    let log = "";
    for (const stream of [this.server.stdout, this.server.stderr]) {
      stream?.on("data", (chunk) => {
        log += chunk;
      });
    }
    this.url = await eventually(() => log.match(/(http:\S+)\s/)?.[1] ?? assert.fail(`no URL in: ${log}`));
    await this.page.goto(this.url);
    await this.maze.waitFor();
  }

  text() {
    return fs.readFileSync(this.file, "utf8");
  }

  /** @param {string} name the accessible name of a button */
  click(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** @param {string} selector @param {string | RegExp} hasText */
  see(selector, hasText) {
    return this.page.locator(selector).filter({ hasText, visible: true }).waitFor();
  }

  async window() {
    const [row = 0, col = 0, rows = 0, cols = 0] = String(await this.maze.getAttribute("data-window"))
      .split(",")
      .map(Number);
    return { row, col, rows, cols };
  }

  /** Moves the mouse to the middle of a cell. @param {number} row @param {number} col */
  async point(row, col) {
    const [window, box] = [await this.window(), await this.maze.boundingBox()];
    assert(box);
    const x = box.x + ((col - window.col + 0.5) * box.width) / window.cols;
    const y = box.y + ((row - window.row + 0.5) * box.height) / window.rows;
    // Wheel events have whole coordinates only.
    await this.page.mouse.move(Math.round(x), Math.round(y));
  }

  /** @param {string} brush @param {[number, number]} from @param {[number, number]} to */
  async drag(brush, from, to = from) {
    await this.page.locator(`[data-brush="${brush}"]`).click();
    await this.point(...from);
    await this.page.mouse.down();
    await this.point(...to);
    await this.page.mouse.up();
  }

  picture() {
    return this.maze.getAttribute("src");
  }

  /** Waits until `action` has changed the picture. @param {() => unknown} action */
  async redraws(action) {
    const before = await this.picture();
    await action();
    await eventually(async () => assert((await this.picture()) !== before, "the picture stayed the same"));
  }

  async save() {
    await this.click("Save");
    await this.page.locator("#modified").waitFor({ state: "hidden" });
  }

  async stop() {
    if (this.server?.kill()) await once(this.server, "exit");
    this.server = undefined;
  }

  async reset() {
    await this.page.goto("about:blank");
    await this.stop();
  }
}
