// :MdlPreview! with the plugin alone, its page in real Chromium. Start it with tests/nvim/run.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { PreviewPage } from "../browser/preview-page.mjs";
import { eventually, launchChromium } from "../browser/support.mjs";

const LINES = [
  "[version:1.0]",
  "[size:3,5]",
  "[unit:20]",
  "r0: wwwww;",
  "r1: wpwww;",
  "r2: wwwww;",
];
const KEEP_URL =
  "lua vim.ui.open = function(url) vim.g.opened = url; return vim.system({ 'true' }) end";

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "mdl-nvim-"));
const socket = path.join(folder, "socket");
const file = path.join(folder, "rows.maze");
fs.writeFileSync(file, `${LINES.join("\n")}\n`);

/** @param {string[]} args */
const remote = (...args) =>
  execFileSync("nvim", ["--clean", "--headless", "--server", socket, ...args], {
    encoding: "utf8",
    stdio: "pipe",
  });
/** @param {string} keys */
const type = (keys) => remote("--remote-send", keys);
/** @param {string} expression in Vim script */
const get = (expression) => JSON.parse(remote("--remote-expr", `json_encode(${expression})`));
/** @type {(read: () => unknown, expected: unknown) => Promise<void>} */
const expect = (read, expected) => eventually(async () => assert.deepEqual(await read(), expected));
/** @param {string} row */
const bufferHas = (row) =>
  expect(() => get("getline(1, '$')"), [...LINES.slice(0, 4), `r1: ${row};`, LINES[5]]);

/** @type {(name: string, body: () => Promise<unknown>) => Promise<void>} */
async function step(name, body) {
  await body();
  console.log(`ok ${name}`);
}

const browser = await launchChromium();
const plugin = fileURLToPath(new URL("../../editors/nvim", import.meta.url));
const setup = ["--listen", socket, "--cmd", `set rtp^=${plugin}`, "--cmd", KEEP_URL];
const nvim = spawn("nvim", ["--clean", "--headless", "-n", ...setup, "+MdlPreview!", file], {
  stdio: "ignore",
});
const exited = once(nvim, "exit");
try {
  const page = await browser.newPage();
  const preview = new PreviewPage(page);
  /** @param {string} row */
  const pageShows = (row) => expect(() => preview.walls(), ["#####", row, "#####"]);

  await step(
    "it opens the page and prints its address, though asked before the server is up",
    async () => {
      const url = await eventually(() => get("g:opened"));
      assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/\w+\/$/);
      await expect(() => get("execute('messages')").includes(url), true);
      await page.goto(url);
      await pageShows("#.###");
    },
  );

  await step("the page marks what the cursor is on", async () => {
    type("5G0fp");
    await expect(() => preview.selected(), 1);
    type("6G0");
    await expect(() => preview.selected(), 5);
  });

  await step("a click moves the cursor", async () => {
    await preview.click([0, 2]);
    await expect(() => get("[line('.'), col('.')]"), [4, 7]);
  });

  await step("a stroke edits the buffer, as one undo step", async () => {
    await preview.paint("path", [1, 2], [1, 4]);
    await bufferHas("wpppp");
    await pageShows("#....");
    type("u");
    await bufferHas("wpwww");
    await pageShows("#.###");
  });

  await step("strokes stay apart in Insert mode", async () => {
    type("ggi");
    await preview.drag([1, 2], [1, 2]);
    await pageShows("#..##");
    await preview.drag([1, 3], [1, 4]);
    await bufferHas("wpppp");
    type("<Esc>u");
    await bufferHas("wppww");
    assert.equal(get("v:errmsg"), "");
  });
} finally {
  await browser.close();
  nvim.kill();
  await exited;
  fs.rmSync(folder, { recursive: true, maxRetries: 5 });
}
