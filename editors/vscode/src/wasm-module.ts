// The extension's WebAssembly, compiled when it is first needed.

import * as vscode from "vscode";

let compiled: Promise<WebAssembly.Module> | undefined;

export function wasmModule(extension: vscode.Uri): Promise<WebAssembly.Module> {
  compiled ??= compile(vscode.Uri.joinPath(extension, "mdl.wasm"));
  return compiled;
}

async function compile(file: vscode.Uri): Promise<WebAssembly.Module> {
  try {
    const bytes = await vscode.workspace.fs.readFile(file);
    return await WebAssembly.compile(bytes as Uint8Array<ArrayBuffer>);
  } catch (error) {
    // In a browser this is a download, which may work the next time.
    compiled = undefined;
    throw error;
  }
}
