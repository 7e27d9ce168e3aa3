// One worker with a server in it, as the language client's transport.

import type { Transport } from "@codemirror/lsp-client";
import type { ApplyWorkspaceEditParams, WorkspaceEdit } from "vscode-languageserver-protocol";
import type { FromWorker, ToWorker } from "../../../wasm/messages";

const REQUEST_FAILED = -32803;
/** The client's default is seconds, but the end of a worker answers every request anyway. */
export const NO_TIMEOUT_MS = 2 ** 31 - 1;

export interface Listener {
  /** The cause completes "The language server …". */
  died(cause: string): void;
  /** Returns whether it made the edit. */
  applyEdit?(edit: WorkspaceEdit): boolean;
}

let compiled: Promise<WebAssembly.Module> | undefined;

export function wasmModule(): Promise<WebAssembly.Module> {
  compiled ??= download();
  return compiled;
}

/** Compiling while it arrives would need a host that knows the file's media type. */
async function download(): Promise<WebAssembly.Module> {
  try {
    const response = await fetch("mdl.wasm");
    if (!response.ok) throw new Error(`status ${response.status}`);
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (error) {
    compiled = undefined;
    throw new Error(`The language server could not be loaded (${error}).`);
  }
}

export class Connection implements Transport {
  private readonly worker = new Worker("worker.js", { type: "module" });
  private readonly handlers = new Set<(message: string) => void>();
  private readonly unanswered = new Set<number>();

  constructor(
    module: WebAssembly.Module,
    private readonly listener: Listener,
  ) {
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = ({ message }) => {
      this.receive({ died: `failed: ${message ?? "its worker could not be loaded"}` });
    };
    this.post(module);
  }

  send(json: string): void {
    const { id, method } = JSON.parse(json);
    if (id !== undefined && method) this.unanswered.add(id);
    this.post(json);
  }

  subscribe(handler: (message: string) => void): void {
    this.handlers.add(handler);
  }

  unsubscribe(handler: (message: string) => void): void {
    this.handlers.delete(handler);
  }

  /** Ends the worker. Each request that it leaves open fails with the message. */
  close(message: string): void {
    this.worker.terminate();
    for (const id of this.unanswered) {
      this.pass(JSON.stringify({ id, error: { code: REQUEST_FAILED, message } }));
    }
    this.unanswered.clear();
  }

  private receive(data: FromWorker): void {
    if (typeof data !== "string") {
      this.close(`The language server ${data.died}.`);
      this.listener.died(data.died);
      return;
    }
    const { id, method, params } = JSON.parse(data);
    if (!method) this.unanswered.delete(id);
    // The client refuses every request of a server.
    if (method === "workspace/applyEdit") {
      const applied = this.listener.applyEdit?.((params as ApplyWorkspaceEditParams).edit) ?? false;
      // The client sends the new text in a microtask, and the server must have that first.
      setTimeout(() => this.post(JSON.stringify({ jsonrpc: "2.0", id, result: { applied } })));
      return;
    }
    this.pass(data);
  }

  private pass(json: string): void {
    for (const handler of this.handlers) handler(json);
  }

  private post(message: ToWorker): void {
    this.worker.postMessage(message);
  }
}
