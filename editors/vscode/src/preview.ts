import * as path from "node:path";
import * as vscode from "vscode";
import { isMaze } from "./documents";
import { messageOf } from "./errors";
import type { Frame } from "./frame";
import type { Server } from "./server";

/** One panel beside the text, showing the maze that was last active. */
export class Preview {
  private panel?: vscode.WebviewPanel;
  private document?: vscode.TextDocument;
  private stale = false;
  private drawing = false;

  constructor(
    private readonly server: Server,
    private readonly media: vscode.Uri,
  ) {}

  /** The maze in the panel, while the panel has the focus. */
  get focusedDocument(): vscode.TextDocument | undefined {
    return this.panel?.active ? this.document : undefined;
  }

  open(document: vscode.TextDocument): void {
    if (this.panel) this.panel.reveal(undefined, true);
    else this.panel = this.createPanel();
    this.show(document);
  }

  private show(document: vscode.TextDocument): void {
    this.document = document;
    if (this.panel) this.panel.title = `Preview ${path.posix.basename(document.uri.path)}`;
    void this.draw();
  }

  private createPanel(): vscode.WebviewPanel {
    const panel = vscode.window.createWebviewPanel(
      "mdl.preview",
      "Preview",
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, localResourceRoots: [this.media], retainContextWhenHidden: true },
    );
    panel.iconPath = vscode.Uri.joinPath(this.media, "icon.svg");
    panel.webview.html = page(panel.webview, this.media);
    const listeners = vscode.Disposable.from(
      panel.webview.onDidReceiveMessage(() => this.draw()),
      this.server.onDidSync((document) => document.uri.toString() === this.document?.uri.toString() && this.draw()),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        if (editor && isMaze(editor.document)) this.show(editor.document);
      }),
    );
    panel.onDidDispose(() => {
      listeners.dispose();
      this.panel = this.document = undefined;
    });
    return panel;
  }

  /** One request at a time. Edits that arrive during it lead to one more, so the last is never missed. */
  private async draw(): Promise<void> {
    this.stale = true;
    if (this.drawing) return;
    this.drawing = true;
    while (this.stale && this.document) {
      this.stale = false;
      const frame = await this.render(this.document.uri.toString());
      void this.panel?.webview.postMessage(frame);
    }
    this.drawing = false;
  }

  private async render(uri: string): Promise<Frame> {
    try {
      const { png } = await this.server.execute<{ png: string }>("mdl.renderPng", uri);
      return { uri, png };
    } catch (error) {
      return { uri, problem: messageOf(error) };
    }
  }
}

function page(webview: vscode.Webview, media: vscode.Uri): string {
  const url = (file: string) => webview.asWebviewUri(vscode.Uri.joinPath(media, file));
  const policy = `default-src 'none'; img-src data:; style-src ${webview.cspSource}; script-src ${webview.cspSource}`;
  return `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="${policy}">
        <link rel="stylesheet" href="${url("preview.css")}">
      </head>
      <body>
        <img alt="The maze" hidden>
        <p role="status"></p>
        <script type="module" src="${url("preview.js")}"></script>
      </body>
    </html>`;
}
