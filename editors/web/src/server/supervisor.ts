// Keeps a server running for the editor.

import type { LSPClient } from "@codemirror/lsp-client";
import type { WorkspaceEdit } from "vscode-languageserver-protocol";
import { element } from "../dom";
import { showError } from "../notices";
import { Connection, wasmModule } from "./connection";

export class Supervisor {
  /** Whether the server has died on the text as it is now. */
  private hasDiedOnThisText = false;
  private waitsForChange = false;

  constructor(
    private readonly client: LSPClient,
    private readonly applyEdit: (edit: WorkspaceEdit) => boolean,
    private readonly onReady: () => void,
  ) {}

  async start(): Promise<void> {
    this.waitsForChange = false;
    let module: WebAssembly.Module;
    try {
      module = await wasmModule();
    } catch (error) {
      this.showStopped();
      showError(error, { label: "Try again", run: () => this.start() });
      return;
    }
    const died = (cause: string) => this.restart(cause);
    this.client.connect(new Connection(module, { died, applyEdit: this.applyEdit }));
    // A death before that is reported like any other.
    this.client.initializing.then(this.onReady, () => {});
  }

  textChanged(): void {
    this.hasDiedOnThisText = false;
    if (this.waitsForChange) void this.start();
  }

  /** The client opens the editor's text in each new server. */
  private restart(cause: string): void {
    this.client.disconnect();
    if (this.hasDiedOnThisText) {
      this.waitsForChange = true;
      this.showStopped();
      showError(`The language server ${cause} again. It will restart when you change the text.`);
      return;
    }
    this.hasDiedOnThisText = true;
    showError(`The language server ${cause}, and was restarted. Your text is as you left it.`);
    void this.start();
  }

  private showStopped(): void {
    element("problems").replaceChildren();
    element("status").textContent = "The language server is not running";
  }
}
