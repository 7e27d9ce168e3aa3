// Asks Git for a file.

import { execFile } from "node:child_process";
import * as path from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";

/** The limit on a maze's file. */
const MOST_BYTES = 256 * 1024 * 1024;

export async function committedBytes(uri: vscode.Uri): Promise<Uint8Array> {
  const name = path.posix.basename(uri.path);
  if (uri.scheme !== "file") throw new Error(`${name} is not a file, so Git does not have it.`);
  // A repository's own settings can make Git run programs.
  if (!vscode.workspace.isTrusted) throw new Error("Trust this workspace to compare with Git.");
  try {
    const { stdout } = await promisify(execFile)("git", ["cat-file", "blob", `HEAD:./${name}`], {
      cwd: path.dirname(uri.fsPath),
      encoding: "buffer",
      maxBuffer: MOST_BYTES,
    });
    return stdout;
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: Buffer };
    const cause = stderr?.toString().replace("fatal: ", "").trim() || message;
    throw new Error(`Git cannot give ${name} as it is in HEAD: ${cause}`);
  }
}
