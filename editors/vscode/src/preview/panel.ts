import * as path from "node:path";
import * as vscode from "vscode";
import { isMaze } from "../documents";
import type { Server } from "../server";
import { answer, type Message } from "./messages";
import { pageHtml } from "./page";
import { Source } from "./source";

/** One panel beside the text, showing the maze that was last active. */
export class Preview {
  private panel?: vscode.WebviewPanel;
  private source?: Source;

  constructor(
    private readonly server: Server,
    private readonly extension: vscode.Uri,
  ) {}

  /** The maze in the panel, while the panel has the focus. */
  get focusedDocument(): vscode.TextDocument | undefined {
    return this.panel?.active ? this.source?.document : undefined;
  }

  open(document: vscode.TextDocument): void {
    if (this.panel) this.panel.reveal(undefined, true);
    else this.panel = this.createPanel();
    this.show(document);
  }

  private show(document: vscode.TextDocument): void {
    if (!this.panel) return;
    if (this.source?.document !== document) this.source = new Source(document, this.panel);
    this.panel.title = `Preview ${path.posix.basename(document.uri.path)}`;
    this.changed(document);
  }

  /** Every change is signalled. The page folds them into one request at a time, and one more after the last. */
  private changed(document: vscode.TextDocument): void {
    if (document.uri.toString() !== this.source?.uri) return;
    void this.panel?.webview.postMessage({ changed: true });
  }

  private async receive(panel: vscode.WebviewPanel, id: number, message: Message): Promise<void> {
    if (!this.source) return;
    const response = await answer(this.server, this.source, message);
    if (panel === this.panel) void panel.webview.postMessage({ id, response });
  }

  private createPanel(): vscode.WebviewPanel {
    const page = vscode.Uri.joinPath(this.extension, "page");
    const panel = vscode.window.createWebviewPanel(
      "mdl.preview",
      "Preview",
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, localResourceRoots: [page], retainContextWhenHidden: true },
    );
    panel.iconPath = vscode.Uri.joinPath(this.extension, "media/icon.svg");
    panel.webview.html = pageHtml(panel.webview, page);
    const listeners = vscode.Disposable.from(
      panel.webview.onDidReceiveMessage(({ id, message }) => this.receive(panel, id, message)),
      this.server.onDidSync((document) => this.changed(document)),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => this.changed(textEditor.document)),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        if (editor && isMaze(editor.document)) this.show(editor.document);
      }),
    );
    panel.onDidDispose(() => {
      listeners.dispose();
      this.panel = this.source = undefined;
    });
    return panel;
  }
}
