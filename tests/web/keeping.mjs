// Reloads, links and other tabs never cost the user's work.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { deflateSync } from "node:zlib";
import { HEADER, Playground, SMALL } from "./driver.mjs";

const OTHER = `${HEADER}p1: c(1,1)dddd; // é 🐭\n`;

/** @type {(site: Playground, text: string | Buffer) => string} */
const linkTo = (site, text) => `${site.url}#maze=${deflateSync(text).toString("base64url")}`;

/** @type {import("./driver.mjs").Tests} */
export const keeping = {
  async "the work survives a reload at once after typing, and an example"(site) {
    await site.write(SMALL);
    await site.page.reload();
    await site.holds(SMALL);
    await site.click("Examples");
    await site.click(/^Start/);
    await site.write(OTHER);
    await site.click("Your mazes");
    await site.click(/^start\.maze/);
    await site.holds(SMALL);
    await site.page.reload();
    await site.holds(SMALL);
  },

  async "a shared link opens beside the work, and changing it leaves the work alone"(site) {
    await site.write(OTHER);
    const link = await site.link();
    await site.write(SMALL);
    await site.page.waitForURL(site.url);

    await site.visit(link);
    await site.holds(OTHER);
    await site.shows(OTHER);
    await site.page.reload();
    await site.holds(OTHER);
    await site.write(`${OTHER}// Changed\n`);
    await site.page.waitForURL(site.url);
    await site.page.reload();
    await site.holds(`${OTHER}// Changed\n`);
    await site.click("Your mazes");
    await site.click(/^start\.maze/);
    await site.holds(SMALL);

    // Into the address bar of the open page.
    await site.page.goto(link);
    await site.holds(OTHER);
    await site.page.goBack();
    await site.holds(SMALL);
  },

  async "a maze that is too long for a link says so"(site) {
    await site.write(`${SMALL}// ${randomBytes(30_000).toString("hex")}\n`);
    await site.click("Share");
    await site.see("[role=alert]", "too long for a link");
    assert.equal(site.page.url(), site.url);
  },

  async "a link that is huge or cut short is refused, and the work opens"(site) {
    await site.write(SMALL);
    await site.visit(linkTo(site, Buffer.alloc(20_000_000, "/")));
    await site.see("[role=alert]", "more than 1 MB");
    await site.holds(SMALL);
    await site.visit(linkTo(site, OTHER).slice(0, -4));
    await site.see("[role=alert]", "cut short");
    await site.holds(SMALL);
  },

  async "text from a link stays text"(site) {
    const markup = "` <img src=x id=planted> ![a](a.png) [b](b.html)";
    const trail = `vc: red "${markup}", c(1,1) > c(1,2);`;
    const maze = `${SMALL}[wall-color:"${markup}"]\n${trail}`;
    await site.visit(linkTo(site, maze));
    await site.holds(maze);
    await site.see("#problems", "<img src=x");
    await site.page.locator(".cm-content").focus();
    await site.press("Control+End", "Home");
    await site.explain();
    assert.equal(await site.page.locator("main :is(img[src], a)").count(), 0);
    assert.equal(await site.frame.locator("#planted").count(), 0);
  },

  async "two tabs with one maze stay alike, until one deletes it"(site) {
    await site.write(SMALL);
    await site.see("#delete");
    const second = new Playground(await site.page.context().newPage(), site.url);
    await second.visit();
    await second.holds(SMALL);
    await second.write(OTHER);
    await site.holds(OTHER);

    // The name is free again, and the maze that takes it is another one.
    await second.click("Delete");
    await second.click("Delete it for good");
    await site.page.locator("#delete").waitFor({ state: "hidden" });
    await second.write(SMALL);
    await second.see("#delete");
    await site.click("Your mazes");
    await site.see("#menu", "start.maze");
    await site.holds(OTHER);
    await second.page.close();
  },

  async "deleting asks first, and a maze without room says so"(site) {
    await site.write(SMALL);
    await site.click("Delete");
    await site.press("Enter");
    await site.page.reload();
    await site.holds(SMALL);

    await site.write(`${SMALL}//${"-".repeat(6_000_000)}`);
    await site.see("[role=alert]", "no room to keep start.maze");
  },
};
