// Gathers the licence texts of everything in a .vsix: our code, the npm packages, the crates and the font.

import fs from "node:fs";
import path from "node:path";
import { outputOf } from "./binary.mjs";

/** @typedef {{ name: string, folder: string, terms?: string }} Part */

/**
 * A list of the parts, then each different text once, under the names of the parts that carry it.
 * @param {string} root The checkout.
 * @param {string} triple The Rust target of the binary.
 * @param {string[]} bundled The files in the JavaScript bundle, relative to the checkout.
 */
export function licenses(root, triple, bundled) {
  const others = [...npmPackages(root, bundled), ...crates(root, triple)];
  others.sort((a, b) => (a.name < b.name ? -1 : 1));
  const parts = [
    { name: "mdl", folder: root, terms: readManifest(`${root}/editors/vscode`).license },
    ...others,
  ];
  /** @type {Map<string, Set<string>>} */
  const holders = new Map();
  for (const { name, folder } of parts) {
    for (const text of textsIn(folder))
      holders.set(text, (holders.get(text) ?? new Set()).add(name));
  }
  const list = parts.map(({ name, terms }) => `${name}: ${terms ?? "see its text below"}`);
  const texts = [...holders].map(([text, names]) => `==== ${[...names].join(", ")}\n\n${text}\n`);
  return ["mdl and the works that it includes, with their licences:\n", ...list, "", ...texts].join(
    "\n",
  );
}

/** @param {string} folder */
function textsIn(folder) {
  const entries = fs.readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const names = entries
    .map((entry) => entry.name)
    .filter((name) => /^(licen[cs]e|copying|notice)/i.test(name));
  return names
    .sort()
    .map((name) =>
      fs.readFileSync(path.join(folder, name), "utf8").replaceAll("\r\n", "\n").trim(),
    );
}

/** @param {string} folder */
function readManifest(folder) {
  return JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
}

/** @type {(root: string, bundled: string[]) => Part[]} */
function npmPackages(root, bundled) {
  const folders = new Set(
    bundled.flatMap((file) => file.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []),
  );
  return [...folders].map((relative) => {
    const folder = path.join(root, relative);
    const { name, version, license } = readManifest(folder);
    return { name: `${name} ${version}`, folder, terms: license };
  });
}

/** @type {(root: string, triple: string) => Part[]} */
function crates(root, triple) {
  /** @param {string} args */
  const cargo = (args) =>
    outputOf("cargo", [...args.split(" "), "--locked", "--quiet"], { cwd: root });
  const tree = cargo(
    `tree --package=mdl-cli --edges=normal,no-proc-macro --prefix=none --target=${triple}`,
  );
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  /** @type {{ name: string, version: string, source?: string, license?: string, manifest_path: string }[]} */
  const packages = JSON.parse(
    cargo(`metadata --format-version=1 --filter-platform=${triple}`),
  ).packages;
  return packages.flatMap(({ name, version, source, license, manifest_path }) => {
    if (!source || !linked.has(`${name} v${version}`)) return [];
    const crate = {
      name: `${name} ${version}`,
      folder: path.dirname(manifest_path),
      terms: license,
    };
    return name === "dejavu" ? [crate, fontIn(crate.folder)] : [crate];
  });
}

/** The font is not under the licence of the crate that carries it. @type {(crate: string) => Part} */
function fontIn(crate) {
  const [release = ""] = fs.readdirSync(path.join(crate, "assets"));
  return { name: "DejaVu Sans (font)", folder: path.join(crate, "assets", release) };
}
