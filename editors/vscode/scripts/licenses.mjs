// Gathers the licence texts of all that we ship: our code, npm packages, crates, the font.

import fs from "node:fs";
import path from "node:path";
import { outputOf } from "./binary.mjs";

/**
 * Something that we ship, and that has a licence of its own.
 * @typedef {object} Part
 * @property {string} name
 * @property {string} folder Where its licence files are.
 * @property {string} [terms] The licence that its manifest names.
 */

/**
 * A package in the output of `cargo metadata`.
 * @typedef {object} CargoPackage
 * @property {string} name
 * @property {string} version
 * @property {string} manifest_path
 * @property {string} [source] Our own crates have none.
 * @property {string} [license]
 */

/**
 * One thing that Cargo builds.
 * @typedef {object} Build
 * @property {string} triple Its Rust target.
 * @property {string[]} crate Cargo's arguments that select its crate.
 */

const LICENSE_FILE = /^(licen[cs]e|copying|notice)/i;
/** The start of a file's path, up to the folder of the npm package that it belongs to. */
const PACKAGE_FOLDER = /.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/**
 * A list of the parts, then each different text once, under the names of the parts that carry it.
 * @param {string} root The checkout.
 * @param {Build[]} builds
 * @param {string[]} bundled The files in the JavaScript bundle, relative to the checkout.
 */
export function licenses(root, builds, bundled) {
  const own = { name: "mdl", folder: root, terms: readManifest(`${root}/editors/vscode`).license };
  const found = [...npmPackages(root, bundled), ...builds.flatMap((build) => crates(root, build))];
  const others = [...new Map(found.map((part) => [part.name, part])).values()];
  others.sort((first, second) => (first.name < second.name ? -1 : 1));
  const parts = [own, ...others];

  const lines = ["mdl and the works that it includes, with their licences:", ""];
  for (const { name, terms } of parts) {
    lines.push(`${name}: ${terms ?? "see its text below"}`);
  }
  lines.push("");
  for (const [text, names] of namesByText(parts)) {
    lines.push(`==== ${[...names].join(", ")}`, "", text, "");
  }
  return lines.join("\n");
}

/** @param {Part[]} parts */
function namesByText(parts) {
  /** @type {Map<string, Set<string>>} */
  const names = new Map();
  for (const { name, folder } of parts) {
    for (const text of licenseTextsIn(folder)) {
      if (!names.has(text)) names.set(text, new Set());
      names.get(text)?.add(name);
    }
  }
  return names;
}

/** @param {string} folder */
function licenseTextsIn(folder) {
  const entries = fs.readdirSync(folder, { withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile() && LICENSE_FILE.test(entry.name));
  const paths = files.map((file) => path.join(folder, file.name)).sort();
  return paths.map((file) => fs.readFileSync(file, "utf8").replaceAll("\r\n", "\n").trim());
}

/** @param {string} folder */
function readManifest(folder) {
  return JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
}

/**
 * @param {string} root
 * @param {string[]} bundled
 * @returns {Part[]}
 */
function npmPackages(root, bundled) {
  /** @type {Set<string>} */
  const folders = new Set();
  for (const file of bundled) {
    const folder = file.match(PACKAGE_FOLDER)?.[0];
    if (folder) folders.add(path.join(root, folder));
  }
  return [...folders].map((folder) => {
    const { name, version, license } = readManifest(folder);
    return { name: `${name} ${version}`, folder, terms: license };
  });
}

/**
 * The crates of others that are linked into the binary.
 * @param {string} root
 * @param {Build} build
 */
function crates(root, { triple, crate }) {
  const tree = cargo(root, [
    "tree",
    ...crate,
    "--edges=normal,no-proc-macro",
    "--prefix=none",
    `--target=${triple}`,
  ]);
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  const platform = `--filter-platform=${triple}`;
  const metadata = cargo(root, ["metadata", "--format-version=1", "--all-features", platform]);
  /** @type {CargoPackage[]} */
  const packages = JSON.parse(metadata).packages;

  /** @type {Part[]} */
  const parts = [];
  for (const { name, version, source, license, manifest_path } of packages) {
    if (!source || !linked.has(`${name} v${version}`)) continue;
    const folder = path.dirname(manifest_path);
    parts.push({ name: `${name} ${version}`, folder, terms: license });
    if (name === "dejavu") parts.push(fontIn(folder));
  }
  return parts;
}

/**
 * @param {string} root
 * @param {string[]} args
 */
function cargo(root, args) {
  return outputOf("cargo", [...args, "--locked", "--quiet"], { cwd: root });
}

/**
 * The font is not under the licence of the crate that carries it.
 * @param {string} crateFolder
 * @returns {Part}
 */
function fontIn(crateFolder) {
  const assets = path.join(crateFolder, "assets");
  const [release = ""] = fs.readdirSync(assets);
  return { name: "DejaVu Sans (font)", folder: path.join(assets, release) };
}
