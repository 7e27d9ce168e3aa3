// The life of the language server, and the way to ask it something.

import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { startClient } from "./client";
import { messageOf } from "./errors";
import { WasmClient } from "./wasm-client";

/** It starts on first use, so a window without mazes runs no process. */
export class Server {
  private readonly output = vscode.window.createOutputChannel("MDL");
  private readonly synced = new vscode.EventEmitter<vscode.Uri>();
  private client?: Promise<BaseLanguageClient>;
  private wasmStatus?: vscode.Disposable;

  /**
   * Fires once the server has a document's new text, or has seen a change to its project or its
   * sprites, so that a request made then sees it.
   */
  readonly onDidSync = this.synced.event;

  constructor(private readonly extension: vscode.Uri) {}

  start(): Promise<BaseLanguageClient> {
    if (!this.client) {
      this.client = this.launch();
      this.client.catch((error) => this.reportFailedStart(error));
    }
    return this.client;
  }

  restart(): void {
    this.client = this.stop().then(() => this.launch());
    this.client.catch((error) => this.reportFailedStart(error));
  }

  restartIfStarted(): void {
    if (this.client) this.restart();
  }

  async stop(): Promise<void> {
    try {
      const client = await this.client;
      await client?.dispose();
    } catch {
      // A server that never started, or has died, needs no stopping.
    }
  }

  async request<Result>(method: string, params: object): Promise<Result> {
    const client = await this.start();
    return client.sendRequest(method, params);
  }

  /** Runs one of the commands in docs/server.md. */
  command<Result>(command: string, ...args: unknown[]): Promise<Result> {
    return this.request("workspace/executeCommand", { command, arguments: args });
  }

  /** As WebAssembly, it knows only what it is sent. */
  async readsFiles(): Promise<boolean> {
    return !((await this.start()) instanceof WasmClient);
  }

  private async launch(): Promise<BaseLanguageClient> {
    this.wasmStatus?.dispose();
    const client = await startClient(this.extension, this.output, (uri) => this.synced.fire(uri));
    if (client instanceof WasmClient) this.wasmStatus = showWasmStatus();
    return client;
  }

  private async reportFailedStart(error: unknown): Promise<void> {
    this.output.appendLine(messageOf(error));
    const button = await vscode.window.showErrorMessage(messageOf(error), "Open Settings");
    if (button) await vscode.commands.executeCommand("workbench.action.openSettings", "mdl.path");
  }
}

/** A maze that passes here may still break its project's rules, so this stays in sight. */
function showWasmStatus(): vscode.Disposable {
  const status = vscode.languages.createLanguageStatusItem("mdl.wasm", { language: "mdl" });
  status.name = "MDL";
  status.text = "MDL runs as WebAssembly";
  status.detail = "It reads no mdl.toml, sprites or closed files";
  status.severity = vscode.LanguageStatusSeverity.Warning;
  return status;
}
