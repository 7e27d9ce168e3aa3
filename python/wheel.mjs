// Builds the wheel to give to others, with the licences of all that it holds, and the sdist.
//
// Usage: npm run wheel -- [--sysroot DIR] [--out DIR]
// It needs maturin on PATH, and links against the glibc in --sysroot, if that is given.

import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { linkingFlags, outputOf, shippingEnvironment } from "../editors/vscode/scripts/binary.mjs";
import { licenses } from "../editors/vscode/scripts/licenses.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const { values } = parseArgs({
  options: { sysroot: { type: "string" }, out: { type: "string", default: "target/wheels" } },
});
const out = `--out=${path.resolve(values.out)}`;
const sysroot = values.sysroot && path.resolve(values.sysroot);

outputOf("maturin", ["sdist", out], { cwd: root });

const triple = outputOf("rustc", ["--print=host-tuple"], { cwd: root });
const notices = path.join(root, "python/mdl/NOTICES.txt");
const crate = ["--package=mdl-python", "--features=extension"];
fs.writeFileSync(notices, licenses(root, [{ triple, crate }], []));
try {
  const env = shippingEnvironment(root, linkingFlags(sysroot));
  outputOf("maturin", ["build", "--locked", out], { cwd: root, env });
} finally {
  fs.rmSync(notices);
}
