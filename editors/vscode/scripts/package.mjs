// Builds a .vsix for one platform, with mdl inside. The same inputs give the same bytes.
//
// Usage: npm run vsix -- [--binary PATH/TO/mdl [--target linux-x64] | --sysroot DIR] [--out FILE]
// Without --binary it builds mdl for this machine with Cargo, against the glibc in --sysroot if that is given.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";
import { unzipSync, zipSync } from "fflate";
import { buildBinary } from "./binary.mjs";
import { licenses } from "./licenses.mjs";

const extension = fileURLToPath(new URL("..", import.meta.url));
const root = path.resolve(extension, "../..");
const ASSETS = [
  "README.md",
  "icon.png",
  "language-configuration.json",
  "media",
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

const host = `${process.platform}-${process.arch}`;
const { values } = parseArgs({
  options: {
    binary: { type: "string" },
    target: { type: "string", default: host },
    sysroot: { type: "string" },
    out: { type: "string" },
  },
});
const triple =
  TRIPLES.get(values.target) ?? fail(`--target must be one of ${[...TRIPLES.keys()].join(", ")}`);
if (!values.binary && values.target !== host)
  fail(`--target ${values.target} needs a --binary built for it`);
const sysroot = values.sysroot && path.resolve(values.sysroot);
if (sysroot && values.binary) fail("--sysroot cannot change a --binary that is already built");
if (sysroot && !fs.existsSync(`${sysroot}/usr/lib64/libc.so`))
  fail(`--sysroot ${sysroot} has no usr/lib64/libc.so`);
const binary = values.binary ?? buildBinary(root, sysroot);
if (!fs.existsSync(binary)) fail(`there is no file ${binary}`);
const out = path.resolve(values.out ?? `mdl-${values.target}.vsix`);

const stage = fs.mkdtempSync(path.join(os.tmpdir(), "mdl-vsix-"));
try {
  await fillStage();
  const packagePath = path.join(stage, "draft.vsix");
  await createVSIX({
    cwd: stage,
    packagePath,
    target: values.target,
    dependencies: false,
    allowMissingRepository: true,
  });
  fs.writeFileSync(out, normalized(fs.readFileSync(packagePath)));
  console.log(`Wrote ${out}`);
} finally {
  fs.rmSync(stage, { recursive: true });
}

/** @type {(message: string) => never} */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}

async function fillStage() {
  /** @type {(from: string, to: string) => void} */
  const copy = (from, to) =>
    fs.cpSync(from, path.join(stage, to), { recursive: true, dereference: true });
  for (const asset of [...ASSETS, "package.json"]) copy(path.join(extension, asset), asset);
  copy(path.join(root, "grammar/mdl.tmLanguage.json"), "syntaxes/mdl.tmLanguage.json");
  const page = path.join(root, "crates/mdl-preview/page");
  for (const name of fs.readdirSync(page).filter((name) => /\.(html|css|js)$/.test(name))) {
    copy(path.join(page, name), `page/${name}`);
  }
  copy(binary, values.target.startsWith("win32") ? "bin/mdl.exe" : "bin/mdl");
  fs.writeFileSync(path.join(stage, ".vscodeignore"), "*.vsix\n");
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: [path.join(extension, "src/extension.ts")],
    outfile: path.join(stage, "extension.js"),
    bundle: true,
    minify: true,
    metafile: true,
    platform: "node",
    target: "node20",
    external: ["vscode"],
  });
  fs.writeFileSync(
    path.join(stage, "LICENSE.txt"),
    licenses(root, triple, Object.keys(metafile.inputs)),
  );
}

/**
 * The archive with a fixed order, time and permissions. vsce takes them from the disk, where Windows has no executable bit.
 * @param {Uint8Array} archive
 */
function normalized(archive) {
  const unix = 3;
  const entries = Object.entries(unzipSync(archive)).sort(([a], [b]) => (a < b ? -1 : 1));
  /** @type {import("fflate").Zippable} */
  const files = {};
  for (const [name, bytes] of entries) {
    const mode = name.startsWith("extension/bin/") ? 0o100755 : 0o100644;
    // A zip file holds local time, so a local date is the same in every time zone.
    files[name] = [bytes, { os: unix, attrs: mode * 0x10000, mtime: new Date(2000, 0, 1) }];
  }
  return zipSync(files);
}
