// The server in the browser answers as the native one does.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import fs from "node:fs";
import { StreamMessageReader, StreamMessageWriter } from "vscode-jsonrpc/node.js";
import { talkToWorker } from "../browser/worker-server.mjs";
import { mdl, native, scratch } from "./driver.mjs";

const INITIALIZE = { id: 0, method: "initialize", params: { capabilities: {} } };
const URI = "untitled:/a.maze";

/** @param {object[]} messages */
async function talkToNative(messages) {
  const server = spawn(mdl, ["lsp"], { cwd: scratch });
  const writer = new StreamMessageWriter(server.stdin);
  /** @type {(reply: unknown) => void} */
  let waiting = () => {};
  new StreamMessageReader(server.stdout).listen((reply) => waiting(reply));
  const replies = [];
  for (const message of messages) {
    const reply = new Promise((resolve) => {
      waiting = resolve;
    });
    await writer.write({ jsonrpc: "2.0", ...message });
    replies.push(await reply);
  }
  server.kill();
  return replies;
}

/**
 * Returns the replies.
 * @param {import("./driver.mjs").Playground} site
 * @param {object[]} messages
 * @returns {Promise<any[]>}
 */
async function agree(site, messages) {
  const all = [INITIALIZE, ...messages];
  const [{ replies }, expected] = await Promise.all([
    site.page.evaluate(talkToWorker, all),
    talkToNative(all),
  ]);
  for (const [index, message] of all.entries()) {
    // Only the cause of a missing sprite differs.
    const wanted = JSON.stringify(expected[index]).replaceAll(
      "it is neither beside this file nor in the working directory",
      "in WebAssembly, mdl reads no files",
    );
    const about = JSON.stringify(message).slice(0, 1000);
    assert.deepEqual({ about, reply: replies[index] }, { about, reply: JSON.parse(wanted) });
  }
  return replies.slice(1);
}

/** @param {string} text */
function open(text) {
  const textDocument = { uri: URI, languageId: "mdl", version: 1, text };
  return { method: "textDocument/didOpen", params: { textDocument } };
}

/** @type {(name: string, ...args: unknown[]) => object} */
function command(name, ...args) {
  return { id: 1, method: "workspace/executeCommand", params: { command: name, arguments: args } };
}

/** @type {import("./driver.mjs").Tests} */
export const agreement = {
  async "the language's cases, and thousands of mutations, give the same diagnostics"(site) {
    const texts = JSON.parse(fs.readFileSync(`${scratch}/cases.json`, "utf8"));
    const replies = await agree(site, texts.map(open));
    const found = replies.flatMap(({ params }) => params.diagnostics);
    assert.ok(new Set(found.map(({ code }) => code)).size > 25);
  },

  async "numbers past 32 bits give the same diagnostics"(site) {
    const texts = [];
    for (const n of [65536, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1, 2 ** 32, 2 ** 32 + 1]) {
      const path = "[version:1.0]\n[size:5,5]\n[unit:5]\np1: c(1,1)rr;\n";
      const lines = [`p2: p(1,${n})d;`, `p2: c(1,1)d(${n})d(${n});`, `v: p(1,${n},${n});`];
      lines.push(`r${n}: wwwww;`, `p${n}: c(${n},1)r;`, `[unit:${n}]`, `[size:${n},${n}]`);
      texts.push(...lines.map((line) => path + line));
    }
    await agree(site, texts.map(open));
  },

  async "a seed gives the same maze, with every generator and difficulty"(site) {
    const [{ result: choices }] = await agree(site, [command("mdl.choices")]);
    const orders = [];
    for (const algorithm of choices.generators) {
      for (const difficulty of [undefined, ...choices.difficulties]) {
        for (const seed of [7, "18446744073709551615", "a word"]) {
          orders.push({ size: [21, 35], algorithm, difficulty, seed, loops: seed === 7 ? 10 : 0 });
        }
      }
    }
    const replies = await agree(
      site,
      orders.map((order) => command("mdl.generate", order)),
    );
    assert.ok(replies.every(({ result }) => result.data));
  },

  async "every export, solver and picture's import is the same"(site) {
    const [{ result: choices }] = await agree(site, [command("mdl.choices")]);
    const maze = native("generate --size 21,21 --seed 1 --loops 10").toString();
    const messages = /** @type {object[]} */ ([open(maze)]);
    for (const { name } of choices.exports) messages.push(command("mdl.export", URI, { to: name }));
    for (const algorithm of choices.solvers)
      messages.push(command("mdl.solve", URI, { algorithm }));
    for (const format of ["png", "jpg", "gif", "bmp", "tiff", "svg"]) {
      const data = native(`convert - --to ${format} -o -`, maze).toString("base64");
      messages.push(command("mdl.import", `untitled:/a.${format}`, { data }));
    }
    const replies = await agree(site, messages);
    assert.ok(replies.slice(-6).every(({ result }) => result.text));
  },
};
