// Python's own file server, which knows nothing of us.

import { spawn } from "node:child_process";
import { once } from "node:events";

/** @param {string} folder */
export async function serveFiles(folder) {
  const args = ["-u", "-m", "http.server", "--bind=127.0.0.1", `--directory=${folder}`, "0"];
  const server = spawn("python3", args, { stdio: ["ignore", "pipe", "ignore"] });
  let log = "";
  while (!log.includes("\n")) log += await once(server.stdout, "data");
  return { url: `http://127.0.0.1:${log.match(/port (\d+)/)?.[1]}/`, stop: () => server.kill() };
}
