// An extension host in a browser, which has no programs, and files only through VS Code.

import * as vscode from "vscode";
import type { Machine } from "./machine";

export const machine: Machine = {
  nativeClient: async () => undefined,

  async startWorker(extension, listen) {
    // The extension's folder may be on a remote machine, from where no worker can be started.
    const script = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extension, "worker.js"));
    const blob = new Blob([new Uint8Array(script)], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(blob));
    worker.onmessage = ({ data }) => listen(data);
    worker.onerror = ({ message }) => listen({ died: `failed: ${message}` });
    return worker;
  },

  usableFolder: (workspace) => workspace ?? vscode.Uri.file("/"),

  areLinked: () => false,

  async committedBytes() {
    throw new Error("Compare with HEAD runs Git, which an extension in a browser cannot do.");
  },
};
