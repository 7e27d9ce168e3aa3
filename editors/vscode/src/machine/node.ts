// An extension host in Node, which has programs and a disk.

import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { Worker } from "node:worker_threads";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { findBinary } from "./binary";
import { committedBytes } from "./git";
import type { Machine } from "./machine";

export const machine: Machine = {
  async nativeClient(extension, options, folder) {
    const log = (line: string) => options.outputChannel?.appendLine(line);
    const binary = await findBinary(extension.fsPath, log);
    if (!binary) return undefined;
    log(`Starting ${binary}`);
    const program = { command: binary, args: ["lsp"], options: { cwd: folder.fsPath } };
    return new LanguageClient("mdl", "MDL", program, options);
  },

  async startWorker(extension, listen) {
    const worker = new Worker(vscode.Uri.joinPath(extension, "node-worker.js").fsPath);
    worker.on("message", listen);
    worker.on("error", (error) => listen({ died: `failed: ${error.message}` }));
    return worker;
  },

  usableFolder(workspace) {
    if (workspace && existsSync(workspace.fsPath)) return vscode.Uri.file(workspace.fsPath);
    return vscode.Uri.file(homedir());
  },

  // This sees through links, and through letter case where the disk does.
  areLinked(first, second) {
    if (first.scheme !== "file" || second.scheme !== "file") return false;
    if (!existsSync(first.fsPath) || !existsSync(second.fsPath)) return false;
    const firstFile = statSync(first.fsPath, { bigint: true });
    const secondFile = statSync(second.fsPath, { bigint: true });
    return firstFile.dev === secondFile.dev && firstFile.ino === secondFile.ino;
  },

  committedBytes,
};
