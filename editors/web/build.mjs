// Builds the playground: a folder of static files for any host.
//
// Usage: npm run playground -- [--port N]   builds it into target/playground, and serves it
//        npm run playground -- --out DIR    only builds it

import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import * as esbuild from "esbuild";
import { licenses } from "../vscode/scripts/licenses.mjs";
import { buildWasm, WASM, writeForDownload } from "../wasm/build.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));
/** Each is copied from its place in the checkout. */
const COPIES = {
  "index.html": "editors/web/index.html",
  "icon.svg": "editors/vscode/media/icon.svg",
  "preview/index.html": "crates/mdl-preview/page/index.html",
};
/** Each is bundled. Its name gets the extension of its kind. */
const BUNDLES = {
  main: "editors/web/src/main.ts",
  style: "editors/web/style.css",
  worker: "editors/wasm/worker.ts",
  "preview/main": "crates/mdl-preview/page/main.js",
  "preview/style": "crates/mdl-preview/page/style.css",
};

const { values } = parseArgs({ options: { out: { type: "string" }, port: { type: "string" } } });
const folder = path.resolve(values.out ?? path.join(root, "target/playground"));
await build();
if (values.out) {
  console.log(`Wrote ${folder}`);
} else {
  await serve();
}

async function build() {
  const { wasm, alias } = buildWasm();
  const { metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: BUNDLES,
    outdir: folder,
    alias,
    loader: { ".maze": "text" },
    bundle: true,
    minify: true,
    metafile: true,
    format: "esm",
  });
  for (const [name, source] of Object.entries(COPIES)) {
    fs.copyFileSync(path.resolve(root, source), path.join(folder, name));
  }
  writeForDownload(wasm, path.join(folder, "mdl.wasm"));
  const notices = licenses(root, [WASM], Object.keys(metafile.inputs));
  fs.writeFileSync(path.join(folder, "licenses.txt"), notices);
}

async function serve() {
  const server = await esbuild.context({});
  const wanted = values.port === undefined ? undefined : Number(values.port);
  const { port } = await server.serve({ servedir: folder, host: "127.0.0.1", port: wanted });
  console.log(`The playground is at http://127.0.0.1:${port}/ (Ctrl+C ends it)`);
}
