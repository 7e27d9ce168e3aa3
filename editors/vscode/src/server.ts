// The life of the language server, and the way to ask it something.

import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { findBinary } from "./binary";
import { startClient } from "./client";
import { messageOf } from "./errors";

/** It starts on first use, so a window without mazes runs no process. */
export class Server {
  private readonly output = vscode.window.createOutputChannel("MDL");
  private readonly synced = new vscode.EventEmitter<vscode.Uri>();
  private client?: Promise<LanguageClient>;

  /**
   * Fires once the server has a document's new text, or has seen a change to its project or its
   * sprites, so that a request made then sees it.
   */
  readonly onDidSync = this.synced.event;

  constructor(private readonly extensionPath: string) {}

  start(): Promise<LanguageClient> {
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

  private async launch(): Promise<LanguageClient> {
    const binary = await findBinary(this.extensionPath);
    this.output.appendLine(`Starting ${binary}`);
    return startClient(binary, this.output, (uri) => this.synced.fire(uri));
  }

  private async reportFailedStart(error: unknown): Promise<void> {
    this.output.appendLine(messageOf(error));
    const button = await vscode.window.showErrorMessage(messageOf(error), "Open Settings");
    if (button) await vscode.commands.executeCommand("workbench.action.openSettings", "mdl.path");
  }
}
