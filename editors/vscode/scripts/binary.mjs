// Builds an mdl to give to others: it names no folder of this machine, and runs on old systems.

import { execFileSync } from "node:child_process";
import os from "node:os";
import path from "node:path";

const FLAG_SEPARATOR = "\x1f";

/**
 * Runs a program and returns its output.
 * @param {string} program
 * @param {string[]} args
 * @param {{ cwd: string, env?: NodeJS.ProcessEnv }} options
 */
export function outputOf(program, args, options) {
  const stdout = execFileSync(program, args, {
    ...options,
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: Infinity,
  });
  return stdout.toString().trim();
}

/**
 * @param {string} root The checkout.
 * @param {string} [sysroot] A folder with an older glibc to link against.
 * @returns {string} The path of the binary.
 */
export function buildBinary(root, sysroot) {
  const env = shippingEnvironment(root, linkingFlags(sysroot));
  const args = [
    "build",
    "--profile=dist",
    "--locked",
    "--bin=mdl",
    "--message-format=json-render-diagnostics",
  ];
  const lines = outputOf("cargo", args, { cwd: root, env }).split("\n");
  const messages = lines.map((line) => JSON.parse(line));
  return messages.find((message) => message.executable).executable;
}

/**
 * The environment in which Cargo builds what we ship.
 * @param {string} root
 * @param {string[]} linking rustc's flags for the linker.
 */
export function shippingEnvironment(root, linking, env = process.env) {
  // These flags replace RUSTFLAGS, which could tie the binary to this machine's processor.
  const flags = [...remappingFlags(root, env), ...linking];
  return { ...env, CARGO_ENCODED_RUSTFLAGS: flags.join(FLAG_SEPARATOR) };
}

/**
 * Panic messages hold source paths. Those of our own crates are relative already.
 * @param {string} root
 * @param {NodeJS.ProcessEnv} env
 */
function remappingFlags(root, env) {
  const cargoHome = path.resolve(root, process.env.CARGO_HOME || path.join(os.homedir(), ".cargo"));
  const toolchain = outputOf("rustc", ["--print=sysroot"], { cwd: root, env });
  const commit = outputOf("rustc", ["-vV"], { cwd: root, env }).match(/commit-hash: (\w+)/)?.[1];
  return [
    `--remap-path-prefix=${cargoHome}=/cargo`,
    // What the standard library's files are called where their source is not installed.
    `--remap-path-prefix=${path.join(toolchain, "lib/rustlib/src/rust")}=/rustc/${commit}`,
  ];
}

/** @param {string} [sysroot] */
export function linkingFlags(sysroot) {
  // Windows does not come with the Visual C++ runtime.
  if (process.platform === "win32") return ["-Ctarget-feature=+crt-static"];
  if (!sysroot) return [];
  // This machine's libgcc_s wants a newer glibc, but the user's own is the one that gets loaded.
  const args = [`--sysroot=${sysroot}`, `-B${sysroot}/usr/lib64`, "-Wl,--allow-shlib-undefined"];
  return args.map((arg) => `-Clink-arg=${arg}`);
}
