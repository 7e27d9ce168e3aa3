// The run's options, and the steps that the playground's tests share.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { parseArgs } from "node:util";
import { PreviewPage } from "../browser/preview-page.mjs";
import { eventually, TIMEOUT } from "../browser/support.mjs";

/** @typedef {Record<string, (site: Playground) => Promise<void>>} Tests */

const text = /** @type {const} */ ({ type: "string" });
const { values } = parseArgs({
  options: { mdl: text, scratch: text, only: text, screenshot: { type: "boolean" } },
});
export const { mdl = "", scratch = "", only, screenshot } = values;

export const WINDOW = { width: 1280, height: 720 };
export const HEADER = "[version:1.0]\n[size:7,7]\n[unit:20]\n";
export const SMALL = `${HEADER}p1: c(1,1)rr;\n`;

/**
 * The native program's output.
 * @param {string} command
 * @param {string | Uint8Array} [input]
 */
export function native(command, input) {
  return execFileSync(mdl, command.split(" "), { input, stdio: "pipe", maxBuffer: Infinity });
}

export class Playground {
  /** Script errors, violations of the page's policy, and requests that leave its folder. */
  faults = /** @type {string[]} */ ([]);

  /**
   * @param {import("playwright-core").Page} page
   * @param {string} url
   */
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.frame = page.frameLocator("#preview");
    this.preview = new PreviewPage(page, this.frame);
    page.setDefaultTimeout(TIMEOUT);
    page.on("dialog", (dialog) => dialog.accept());
    page.on("pageerror", (error) => this.faults.push(error.stack ?? error.message));
    page.on("console", (message) => {
      if (message.type() === "error") this.faults.push(message.text());
    });
    page.on("request", (request) => {
      const isOwn = request.url().startsWith(url) || /^(blob|data):/.test(request.url());
      if (!isOwn) this.faults.push(`a request for ${request.url()}`);
    });
  }

  async visit(address = this.url) {
    await this.page.goto("about:blank");
    await this.page.goto(address);
    await this.preview.maze.waitFor();
  }

  /** As on a first visit. */
  async reset() {
    await this.page.setViewportSize(WINDOW);
    await this.page.emulateMedia({ colorScheme: "light" });
    await this.page.goto("about:blank");
    const browser = await this.page.context().newCDPSession(this.page);
    const { origin } = new URL(this.url);
    await browser.send("Storage.clearDataForOrigin", { origin, storageTypes: "local_storage" });
    await browser.detach();
    await this.visit();
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Key by key. @param {string} text */
  type(text) {
    return this.page.keyboard.type(text, { delay: 10 });
  }

  /** @param {string | RegExp} name */
  click(name) {
    const found = this.page.locator("button").filter({ hasText: name, visible: true });
    return found.first().click();
  }

  /**
   * @param {string} selector
   * @param {string | RegExp} [hasText]
   */
  see(selector, hasText) {
    return this.page.locator(selector).filter({ hasText, visible: true }).first().waitFor();
  }

  /** Replaces the text, and leaves the cursor at its end. @param {string} text */
  async write(text) {
    await this.page.locator(".cm-content").focus();
    await this.press("Control+a");
    await this.page.keyboard.insertText(text);
  }

  /** Opens the hover at the cursor. The editor drops one that is asked for while it scrolls. */
  explain() {
    return eventually(async () => {
      await this.press("Control+i");
      await this.page.locator(".cm-tooltip-hover").waitFor({ timeout: 1000 });
    });
  }

  /** The file that an action downloads. @param {() => Promise<unknown>} action */
  async downloaded(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
  }

  /** The lines on screen, which are all of a short text. */
  async text() {
    return (await this.page.locator(".cm-line").allTextContents()).join("\n");
  }

  /** @param {string} text */
  holds(text) {
    return eventually(async () => assert.equal(await this.text(), text));
  }

  /** Waits until the preview has the walls that `mdl build` gives. @param {string} maze */
  shows(maze) {
    return this.preview.shows(mdl, maze);
  }

  /** @param {string} format */
  async export(format) {
    await this.frame.locator("#export").click();
    await this.frame.locator("#formats").getByText(format, { exact: true }).click();
  }

  /**
   * @param {string} name
   * @param {string | Buffer} content
   */
  choose(name, content) {
    const file = { name, mimeType: "", buffer: Buffer.from(content) };
    return this.page.locator("#file").setInputFiles(file);
  }

  /** Shares the text, and returns the link. */
  async link() {
    await this.click("Share");
    await this.see(".notice", "The link is copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}
