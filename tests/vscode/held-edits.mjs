// Runs mdl, and holds back its first edit until a file called `go` is in a folder.
//
// Usage: node held-edits.mjs FOLDER PATH/TO/mdl ARGUMENT...
// It writes `held` into the folder once it has the edit.

import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";

const [folder = "", mdl = "", ...args] = process.argv.slice(2);
const server = spawn(mdl, args, { stdio: ["inherit", "pipe", "inherit"] });
for await (const chunk of server.stdout) {
  if (chunk.includes("workspace/applyEdit")) {
    fs.writeFileSync(path.join(folder, "held"), "");
    while (!fs.existsSync(path.join(folder, "go"))) await setTimeout(50);
  }
  process.stdout.write(chunk);
}
