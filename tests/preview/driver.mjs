// Runs `mdl preview` on a file in a fresh folder, and works its page.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { PreviewPage } from "../browser/preview-page.mjs";
import { eventually, TIMEOUT } from "../browser/support.mjs";

export const WINDOW = { width: 1100, height: 700 };

export class Preview extends PreviewPage {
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
    super(page);
    this.page = page;
    this.mdl = mdl;
    this.folder = folder;
    this.stage = page.locator("#stage");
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
  choose(name) {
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

  /** Where an element is on screen. @param {string} selector */
  async box(selector) {
    return (await this.page.locator(selector).boundingBox()) ?? assert.fail(`${selector} is not shown`);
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
    await this.choose("Save");
    await this.page.locator("#modified").waitFor({ state: "hidden" });
  }

  async stop() {
    if (this.server?.kill()) await once(this.server, "exit");
    this.server = undefined;
  }

  async reset() {
    await this.page.goto("about:blank");
    await this.page.setViewportSize(WINDOW);
    await this.stop();
  }
}
