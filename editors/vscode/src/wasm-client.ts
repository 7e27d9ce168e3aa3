// A client of the server as WebAssembly, for where there is no `mdl` program.

import { machine } from "mdl-machine";
import * as vscode from "vscode";
import {
  AbstractMessageReader,
  AbstractMessageWriter,
  BaseLanguageClient,
  type DataCallback,
  type LanguageClientOptions,
  type Message,
  type MessageTransports,
} from "vscode-languageclient";
import type { FromWorker } from "../../wasm/messages";
import type { ServerWorker } from "./machine/machine";
import { wasmModule } from "./wasm-module";

export class WasmClient extends BaseLanguageClient {
  constructor(
    private readonly extension: vscode.Uri,
    options: LanguageClientOptions,
  ) {
    super("mdl", "MDL", options);
  }

  /** The client calls this again after a worker has died, and then opens each text anew. */
  protected async createMessageTransports(): Promise<MessageTransports> {
    const module = await wasmModule(this.extension);
    const reader = new Reader();
    const worker = await machine.startWorker(this.extension, (message) => reader.receive(message));
    worker.postMessage(module);
    return { reader, writer: new Writer(worker) };
  }
}

class Reader extends AbstractMessageReader {
  private listener?: DataCallback;

  listen(listener: DataCallback): vscode.Disposable {
    this.listener = listener;
    return new vscode.Disposable(() => {
      this.listener = undefined;
    });
  }

  receive(message: FromWorker): void {
    if (typeof message === "string") {
      this.listener?.(JSON.parse(message));
      return;
    }
    void vscode.window.showErrorMessage(`The MDL language server ${message.died}.`);
    this.fireClose();
  }
}

class Writer extends AbstractMessageWriter {
  constructor(private readonly worker: ServerWorker) {
    super();
  }

  async write(message: Message): Promise<void> {
    this.worker.postMessage(JSON.stringify(message));
  }

  end(): void {}

  override dispose(): void {
    super.dispose();
    this.worker.terminate();
  }
}
