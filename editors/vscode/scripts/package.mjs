// Builds a .vsix. It works everywhere: with the mdl inside on that one's platform, and as
// WebAssembly on any other. The same inputs give the same bytes.
//
// Usage: npm run vsix -- [--binary PATH/TO/mdl [--target linux-x64] | --sysroot DIR] [--out FILE]
// Without --binary it builds mdl for this machine with Cargo. It links against the glibc in
// --sysroot, if that is given.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";
import { unzipSync, zipSync } from "fflate";
import { buildWasm, WASM } from "../../wasm/build.mjs";
import { buildBinary } from "./binary.mjs";
import { licenses } from "./licenses.mjs";

const extension = fileURLToPath(new URL("..", import.meta.url));
const root = path.resolve(extension, "../..");
const ASSETS = [
  "README.md",
  "icon.png",
  "language-configuration.json",
  "media",
  "package.json",
  "mdl.schema.json",
  "snippets.json",
  "syntaxes",
];
/** What Rust calls each of VS Code's targets. */
const TRIPLES = new Map([
  ["alpine-arm64", "aarch64-unknown-linux-musl"],
  ["alpine-x64", "x86_64-unknown-linux-musl"],
  ["darwin-arm64", "aarch64-apple-darwin"],
  ["darwin-x64", "x86_64-apple-darwin"],
  ["linux-arm64", "aarch64-unknown-linux-gnu"],
  ["linux-x64", "x86_64-unknown-linux-gnu"],
  ["win32-arm64", "aarch64-pc-windows-msvc"],
  ["win32-x64", "x86_64-pc-windows-msvc"],
]);

// How a zip file records a file's permissions.
const ZIP_UNIX = 3;
const ZIP_MODE_FACTOR = 0x10000;
const PROGRAM_MODE = 0o100755;
const FILE_MODE = 0o100644;

/**
 * @typedef {object} Options
 * @property {string} target The platform, as VS Code calls it.
 * @property {string} triple The platform, as Rust calls it.
 * @property {string} out
 * @property {string} [binary]
 * @property {string} [sysroot]
 */

await main();

async function main() {
  const { target, triple, out, binary: givenBinary, sysroot } = readOptions();
  const binary = givenBinary ?? buildBinary(root, sysroot);

  const stage = fs.mkdtempSync(path.join(os.tmpdir(), "mdl-vsix-"));
  try {
    copyAssets(stage);
    copy(binary, path.join(stage, target.startsWith("win32") ? "bin/mdl.exe" : "bin/mdl"));
    const { wasm, alias } = buildWasm();
    copy(wasm, path.join(stage, "mdl.wasm"));
    const bundled = [
      ...(await bundle(stage, "node", alias)),
      ...(await bundle(stage, "browser", alias)),
    ];
    const builds = [{ triple, crate: ["--package=mdl-cli"] }, WASM];
    fs.writeFileSync(path.join(stage, "LICENSE.txt"), licenses(root, builds, bundled));
    fs.writeFileSync(path.join(stage, ".vscodeignore"), "*.vsix\n");

    const draft = path.join(stage, "draft.vsix");
    await createVSIX({
      cwd: stage,
      packagePath: draft,
      dependencies: false,
      allowMissingRepository: true,
    });
    fs.writeFileSync(out, normalized(fs.readFileSync(draft)));
    console.log(`Wrote ${out}`);
  } finally {
    fs.rmSync(stage, { recursive: true });
  }
}

/** @returns {Options} */
function readOptions() {
  const host = `${process.platform}-${process.arch}`;
  const { values } = parseArgs({
    options: {
      binary: { type: "string" },
      target: { type: "string", default: host },
      sysroot: { type: "string" },
      out: { type: "string" },
    },
  });
  const { binary, target } = values;

  const triple = TRIPLES.get(target);
  if (!triple) fail(`--target must be one of ${[...TRIPLES.keys()].join(", ")}`);
  if (!binary && target !== host) fail(`--target ${target} needs a --binary built for it`);

  const sysroot = values.sysroot && path.resolve(values.sysroot);
  if (sysroot && binary) fail("--sysroot cannot change a --binary that is already built");
  if (sysroot && !fs.existsSync(`${sysroot}/usr/lib64/libc.so`)) {
    fail(`--sysroot ${sysroot} has no usr/lib64/libc.so`);
  }
  if (binary !== undefined && !fs.existsSync(binary)) fail(`there is no file ${binary}`);

  const out = path.resolve(values.out ?? `mdl-${target}.vsix`);
  return { target, triple, out, binary, sysroot };
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}

/**
 * @param {string} from
 * @param {string} to
 */
function copy(from, to) {
  fs.cpSync(from, to, { recursive: true, dereference: true });
}

/**
 * Copies the extension's own files, the grammar and the preview's page.
 * @param {string} stage
 */
function copyAssets(stage) {
  for (const asset of ASSETS) copy(path.join(extension, asset), path.join(stage, asset));
  const grammar = "mdl.tmLanguage.json";
  copy(path.join(root, "grammar", grammar), path.join(stage, "syntaxes", grammar));
  const page = path.join(root, "crates/mdl-preview/page");
  for (const name of fs.readdirSync(page)) {
    if (/\.(css|js)$/.test(name)) copy(path.join(page, name), path.join(stage, "page", name));
  }
}

/**
 * Compiles the extension and the server's worker, each into one file with its npm packages.
 * @param {string} outdir
 * @param {"node" | "browser"} platform
 * @param {Record<string, string>} alias
 * @returns {Promise<string[]>} The files that went into them.
 */
async function bundle(outdir, platform, alias) {
  const isNode = platform === "node";
  const worker = isNode ? "node-worker" : "worker";
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: {
      [isNode ? "extension" : "web-extension"]: "editors/vscode/src/extension.ts",
      [worker]: `editors/wasm/${worker}.ts`,
    },
    outdir,
    alias: { ...alias, "mdl-machine": path.join(extension, `src/machine/${platform}.ts`) },
    loader: { ".html": "text" },
    bundle: true,
    minify: true,
    metafile: true,
    platform,
    format: "cjs",
    target: "es2022",
    external: ["vscode"],
  });
  return Object.keys(metafile.inputs);
}

/**
 * The archive with a fixed order, time and permissions. vsce takes them from the disk, where
 * Windows has no executable bit.
 * @param {Uint8Array} archive
 */
function normalized(archive) {
  const entries = Object.entries(unzipSync(archive));
  entries.sort(([firstName], [secondName]) => (firstName < secondName ? -1 : 1));
  // A zip file holds local time, so a local date is the same in every time zone.
  const mtime = new Date(2000, 0, 1);

  /** @type {import("fflate").Zippable} */
  const files = {};
  for (const [name, bytes] of entries) {
    const mode = name.startsWith("extension/bin/") ? PROGRAM_MODE : FILE_MODE;
    files[name] = [bytes, { os: ZIP_UNIX, attrs: mode * ZIP_MODE_FACTOR, mtime }];
  }
  return zipSync(files);
}
