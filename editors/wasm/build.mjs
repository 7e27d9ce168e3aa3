// Builds the language server as WebAssembly, for the playground and the VS Code extension.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { outputOf, shippingEnvironment } from "../vscode/scripts/binary.mjs";

const TRIPLE = "wasm32-unknown-unknown";
export const WASM = { triple: TRIPLE, crate: ["--package=mdl-wasm"] };

const root = fileURLToPath(new URL("../..", import.meta.url));
const targetFolder = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const MEBIBYTE = 1 << 20;
/** Past this the server fails by itself, before a browser would end the whole tab. */
const MEMORY = 1024 * MEBIBYTE;
/** As much as one of the native server's threads has. */
const STACK = 2 * MEBIBYTE;

/**
 * @returns {{wasm: string, alias: Record<string, string>}} The module's file, and the `alias` with
 * which esbuild finds its JavaScript.
 */
export function buildWasm() {
  const compiled = compile();
  const folder = path.join(path.dirname(compiled), "bound");
  const wasm = path.join(folder, "mdl_wasm_bg.wasm");
  if (!fs.existsSync(wasm) || fs.statSync(wasm).mtimeMs < fs.statSync(compiled).mtimeMs) {
    const program = [...WASM.crate, "--bin=mdl-bind", "--features=bind"];
    outputOf("cargo", ["run", "--locked", ...program, "--", compiled, folder], { cwd: root });
  }
  return { wasm, alias: { "mdl-wasm": path.join(folder, "mdl_wasm.js") } };
}

function compile() {
  const linking = [`--max-memory=${MEMORY}`, `-zstack-size=${STACK}`];
  // Without SIMD the libraries that draw SVG unroll their vectors, which is larger and slower.
  const flags = ["-Ctarget-feature=+simd128", ...linking.map((arg) => `-Clink-arg=${arg}`)];
  const env = shippingEnvironment(root, flags, { ...process.env, PATH: pathWithTarget() });
  const args = ["build", "--profile=web", "--locked", ...WASM.crate, `--target=${TRIPLE}`];
  outputOf("cargo", args, { cwd: root, env });
  return path.join(targetFolder, TRIPLE, "web/mdl_wasm.wasm");
}

/** A PATH whose Rust can build for WebAssembly. */
function pathWithTarget() {
  const library = outputOf("rustc", ["--print=target-libdir", `--target=${TRIPLE}`], { cwd: root });
  if (fs.existsSync(library)) return process.env.PATH;
  return pathFromConda("need_wasm", `run \`rustup target add ${TRIPLE}\``);
}

/**
 * Writes the module without its functions' names. Sorting by them first puts similar code together,
 * which compresses 5% better. Binaryen's optimisations gain nothing after compression.
 * @param {string} wasm
 * @param {string} out
 */
export function writeForDownload(wasm, out) {
  const isInstalled = spawnSync("wasm-opt", ["--version"]).status === 0;
  const PATH = isInstalled ? process.env.PATH : pathFromConda("need_binaryen", "install Binaryen");
  const args = [wasm, "--reorder-functions-by-name", "--strip-debug", `--output=${out}`];
  outputOf("wasm-opt", args, { cwd: root, env: { ...process.env, PATH } });
}

/**
 * Gets a tool that the user lacks, as CI does.
 * @param {string} need A function of .ci/tools.
 * @param {string} remedy What to do without micromamba.
 */
function pathFromConda(need, remedy) {
  try {
    const script = `set -e; source .ci/tools; ${need} >&2; printenv PATH`;
    return outputOf("bash", ["-c", script], { cwd: root });
  } catch {
    console.error(`error: a tool for WebAssembly is missing: ${remedy}, or install micromamba`);
    process.exit(2);
  }
}
