// Builds a .vsix for one platform, with mdl inside. The same inputs give the same bytes.
//
// Usage: npm run vsix -- [--binary PATH/TO/mdl] [--target linux-x64] [--out FILE]
// Without --binary it builds mdl for this machine with Cargo.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";
import { unzipSync, zipSync } from "fflate";

const extension = fileURLToPath(new URL("..", import.meta.url));
const root = path.resolve(extension, "../..");
const ASSETS = ["README.md", "icon.png", "language-configuration.json", "media", "snippets.json", "syntaxes"];

const host = `${process.platform}-${process.arch}`;
const { values } = parseArgs({
  options: { binary: { type: "string" }, target: { type: "string", default: host }, out: { type: "string" } },
});
if (!values.binary && values.target !== host) fail(`--target ${values.target} needs a --binary built for it`);
const binary = values.binary ?? buildBinary();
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

/** @param {string} message */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}

/** @returns {string} */
function buildBinary() {
  const args = ["build", "--release", "--locked", "--bin", "mdl", "--message-format", "json-render-diagnostics"];
  const log = execFileSync("cargo", args, { cwd: root, stdio: ["ignore", "pipe", "inherit"], maxBuffer: Infinity });
  const messages = log.toString().trim().split("\n");
  return messages.map((line) => JSON.parse(line)).find((message) => message.executable).executable;
}

async function fillStage() {
  /** @type {(from: string, to: string) => void} */
  const copy = (from, to) => fs.cpSync(from, path.join(stage, to), { recursive: true, dereference: true });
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
  fs.writeFileSync(path.join(stage, "LICENSE.txt"), licenses(Object.keys(metafile.inputs)));
}

/**
 * Our licences, then those of the npm packages in the bundle.
 * @param {string[]} inputs
 */
function licenses(inputs) {
  const packages = new Set(inputs.flatMap((input) => input.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const files = [".", ...[...packages].sort()].flatMap((folder) => {
    const names = fs.readdirSync(path.join(root, folder)).filter((name) => /^licen[cs]e/i.test(name));
    return names.sort().map((name) => path.posix.join(folder, name));
  });
  return files.map((file) => `==== ${file}\n\n${fs.readFileSync(path.join(root, file), "utf8")}`).join("\n");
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
