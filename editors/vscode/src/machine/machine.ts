// What differs between an extension host in Node and one in a browser. The bundler points
// "mdl-machine" at node.ts or at browser.ts.

import type * as vscode from "vscode";
import type { BaseLanguageClient, LanguageClientOptions } from "vscode-languageclient";
import type { FromWorker, ToWorker } from "../../../wasm/messages";

export interface Machine {
  /** A client of `mdl lsp`, if this machine has the program. */
  nativeClient(
    extension: vscode.Uri,
    options: LanguageClientOptions,
    folder: vscode.Uri,
  ): Promise<BaseLanguageClient | undefined>;

  /** Starts the worker in the extension's folder that runs the server as WebAssembly. */
  startWorker(extension: vscode.Uri, listen: (message: FromWorker) => void): Promise<ServerWorker>;

  /** The workspace's folder if it exists, or else one that does. */
  usableFolder(workspace: vscode.Uri | undefined): vscode.Uri;

  /** Whether two different addresses lead to one file. */
  areLinked(first: vscode.Uri, second: vscode.Uri): boolean;

  /** The file as it is in Git's HEAD. */
  committedBytes(file: vscode.Uri): Promise<Uint8Array>;
}

export interface ServerWorker {
  postMessage(message: ToWorker): void;
  terminate(): unknown;
}
