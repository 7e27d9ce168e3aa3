// The one place that runs `mdl` as a command.

import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import * as path from "node:path";
import type * as vscode from "vscode";
import { findBinary } from "./binary";
import { folderOf } from "./documents";

const ASKS_FOR_CODE = /^[ \t]*\[\s*output-mode\s*:\s*(java|python)/im;

/** Each method takes the text as it is at the call, saved or not, and rejects with the reason that `mdl` gives. */
export class Cli {
  constructor(private readonly extensionPath: string) {}

  generate(size: string, algorithm: string): Promise<string> {
    return this.run(["generate", "--size", size, "--algorithm", algorithm]);
  }

  /** The whole text, with its route. */
  solve(document: vscode.TextDocument): Promise<string> {
    return this.run(["solve", "-", "--to", "mdl"], document.getText(), folderOf(document));
  }

  /** The bytes of a file called `name`, whose extension decides the format. */
  async build(document: vscode.TextDocument, name: string): Promise<Uint8Array> {
    const text = document.getText();
    const scratch = await mkdtemp(path.join(tmpdir(), "mdl-export-"));
    const output = path.join(scratch, name);
    const args = ["build", "-", "-o", output, "--output-format", "short"];
    // `.txt` stands for text and for code, so mdl leaves it to the maze's `output-mode`, even if that is a picture.
    if (/\.txt$/i.test(name) && !ASKS_FOR_CODE.test(text)) args.push("--format", "text");
    try {
      await this.run(args, text, folderOf(document));
      return await readFile(output);
    } finally {
      await rm(scratch, { recursive: true });
    }
  }

  /** Runs `mdl` with the text on stdin, and resolves to its stdout. */
  private async run(args: string[], text = "", cwd?: string): Promise<string> {
    const binary = await findBinary(this.extensionPath);
    return new Promise((resolve, reject) => {
      const child = execFile(
        binary,
        args,
        { cwd, maxBuffer: Infinity },
        (error, stdout, stderr) => {
          if (error) reject(new Error(reasonIn(stderr) ?? error.message));
          else resolve(stdout);
        },
      );
      // If mdl stops before it has read the text, its exit status tells why.
      child.stdin?.on("error", () => {}).end(text);
    });
  }
}

/** The first error, or else the last word, which follows any warnings. */
function reasonIn(stderr: string): string | undefined {
  // A full report gives the place in the line below the error.
  const short = stderr.replace(/^(error\[.*)\r?\n.*(<stdin>:\d+:\d+)/m, "$2: $1");
  const lines = short.split("\n").filter((line) => line.trim());
  const reason = lines.find((line) => /^(<stdin>:\d+:\d+: )?error\b/.test(line)) ?? lines.at(-1);
  return reason?.replace(/^<stdin>:(\d+):\d+/, "line $1").replace(/^(error: |<stdin>: )+/, "");
}
