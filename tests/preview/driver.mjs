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
  /** What mdl has printed. */
  log = "";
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
    page.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) this.faults.push(message.text());
    });
    page.on("request", (request) => {
      const url = request.url();
      const isOwn = url.startsWith(this.url) || /^(data|blob):/.test(url);
      if (!isOwn) this.faults.push(url);
    });
    process.once("exit", () => this.server?.kill());
  }

  /**
   * @param {string} name
   * @param {string} [text] without it, the file is in the folder already
   */
  async open(name, text) {
    if (text !== undefined) fs.writeFileSync(path.join(this.folder, name), text);
    await this.start(name);
    await this.maze.waitFor();
  }

  /** Opens the page, whether or not there is a maze. @param {string} name */
  async start(name, temporaryFolder = this.folder) {
    this.file = path.join(this.folder, name);
    this.log = "";
    const env = { ...process.env, TMPDIR: temporaryFolder };
    this.server = spawn(this.mdl, ["preview", "--no-open", name], { cwd: this.folder, env });
    for (const stream of [this.server.stdout, this.server.stderr]) {
      stream?.on("data", (chunk) => {
        this.log += chunk;
      });
    }
    const url = await eventually(
      () => this.log.match(/(http:\S+)\s/)?.[1] ?? assert.fail(this.log),
    );
    await this.visit(url);
  }

  /** @param {string} url */
  async visit(url) {
    await this.page.goto("about:blank");
    this.url = url;
    await this.page.goto(url);
  }

  text() {
    return fs.readFileSync(this.file, "utf8");
  }

  /** @param {string} name the accessible name of a button */
  choose(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /**
   * In Firefox, Playwright's `fill` appends to a number.
   * @param {string} selector
   * @param {string} text
   */
  async retype(selector, text) {
    await this.page.locator(selector).click();
    await this.press("Control+a", ...text);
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
    return (
      (await this.page.locator(selector).boundingBox()) ?? assert.fail(`${selector} is not shown`)
    );
  }

  picture() {
    return this.maze.getAttribute("src");
  }

  /** Waits until `action` has changed the picture. @param {() => unknown} action */
  async redraws(action) {
    const before = await this.picture();
    await action();
    await eventually(async () =>
      assert((await this.picture()) !== before, "the picture stayed the same"),
    );
  }

  /**
   * Presses a button, and checks the file that the browser then downloads.
   * @param {string} button
   * @param {string} name
   * @param {Buffer} content
   */
  async downloads(button, name, content) {
    // Chromium reports a download and stores it under an id. Firefox reports none for a blob, but
    // keeps its name.
    let reportedName = "";
    this.page.once("download", (download) => {
      reportedName = download.suggestedFilename();
    });
    const folder = path.join(this.folder, "downloads");
    const earlier = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
    await this.choose(button);
    await eventually(() => {
      // An unfinished download has another name, and would come back after it was removed.
      const isFinished = (/** @type {string} */ file) => !/\.(crdownload|part)$/.test(file);
      const added = fs.readdirSync(folder).filter((file) => !earlier.includes(file));
      const storedName = added.find(isFinished) ?? "";
      const stored = path.join(folder, storedName);
      assert.equal(reportedName || storedName, name);
      assert.deepEqual(fs.readFileSync(stored), content);
      fs.rmSync(stored);
    });
  }

  async save() {
    await this.choose("Save");
    await this.page.locator("#modified").waitFor({ state: "hidden" });
  }

  /** As Ctrl+C does. */
  async stop() {
    if (this.server?.kill("SIGINT")) await once(this.server, "close");
    this.server = undefined;
  }

  async reset() {
    await this.page.goto("about:blank");
    await this.page.setViewportSize(WINDOW);
    await this.stop();
  }
}
