// One open panel: which maze it shows, and the order in which its requests are carried out.

import * as vscode from "vscode";
import { isMaze, nameOf } from "../documents";
import { messageOf, showError } from "../errors";
import type { Server } from "../server";
import { History } from "./history";
import { askServer, type Message } from "./messages";
import { noticeHtml, pageHtml } from "./page";
import { Source } from "./source";

/** Where the workspace's state keeps the maze on show, for the next window. */
export const LAST_MAZE = "preview.maze";

/** Shows the maze that was last active. */
export class Panel {
  source: Source;
  private readonly page: string;
  private readonly histories = new WeakMap<vscode.TextDocument, History>();
  private queue: Promise<unknown> = Promise.resolve();
  private disposed = false;

  constructor(
    readonly view: vscode.WebviewPanel,
    uri: vscode.Uri,
    private readonly server: Server,
    private readonly context: vscode.ExtensionContext,
  ) {
    const folder = vscode.Uri.joinPath(context.extensionUri, "page");
    view.iconPath = vscode.Uri.joinPath(context.extensionUri, "media/icon.svg");
    view.webview.options = { enableScripts: true, localResourceRoots: [folder] };
    this.page = pageHtml(view.webview, folder);
    this.source = this.attach(uri);
    this.refresh();

    const listeners = this.listen();
    view.onDidDispose(() => {
      this.disposed = true;
      listeners.dispose();
      this.source.dispose();
    });
  }

  show(uri: vscode.Uri): void {
    if (this.disposed) return;
    if (!this.source.is(uri)) {
      this.source.dispose();
      this.source = this.attach(uri);
    }
    this.refresh();
  }

  /** Saves the maze with every stroke that came before. The page or our key binding asks for it. */
  async save(): Promise<void> {
    const { source } = this;
    await this.inTurn(async () => {
      const file = await source.save();
      if (!file || source.is(file)) return;
      // Saving an untitled text closes its tab, so the file takes its place.
      this.show(file);
      await this.source.show();
    }).catch(showError);
  }

  private listen(): vscode.Disposable {
    return vscode.Disposable.from(
      this.view.webview.onDidReceiveMessage(({ id, message }) => this.receive(id, message)),
      this.server.onDidSync((uri) => this.refreshIfShown(uri)),
      vscode.workspace.onDidChangeTextDocument((event) => {
        this.histories.get(event.document)?.record(event);
      }),
      vscode.workspace.onDidCloseTextDocument((document) => this.refreshIfShown(document.uri)),
      vscode.workspace.onDidRenameFiles((event) => this.followRename(event)),
      vscode.window.tabGroups.onDidChangeTabs(({ closed }) => {
        if (closed.length > 0) this.refresh();
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
        this.refreshIfShown(textEditor.document.uri);
      }),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        if (editor && isMaze(editor.document)) this.show(editor.document.uri);
      }),
    );
  }

  private attach(uri: vscode.Uri): Source {
    this.view.title = `Preview ${nameOf(uri)}`;
    void this.context.workspaceState.update(LAST_MAZE, uri.toString());
    return new Source(uri, this.view, (file) => this.refreshIfShown(file));
  }

  /** The file itself may have been renamed, or a folder above it. */
  private followRename({ files }: vscode.FileRenameEvent): void {
    const shown = this.source.uri.toString();
    for (const { oldUri, newUri } of files) {
      const renamed = oldUri.toString();
      if (shown === renamed || shown.startsWith(`${renamed}/`)) {
        const pathBelow = shown.slice(renamed.length);
        this.show(vscode.Uri.parse(newUri.toString() + pathBelow));
      }
    }
  }

  private refreshIfShown(uri: vscode.Uri): void {
    if (this.source.is(uri)) this.refresh();
  }

  /** Tells the page of every change. The page itself keeps to one request at a time. */
  private refresh(): void {
    void this.inTurn(async () => {
      let html = this.page;
      try {
        const document = await this.source.document();
        // A history starts when its maze is first shown.
        this.historyOf(document);
      } catch (error) {
        html = noticeHtml(messageOf(error));
      }
      if (this.disposed) return;
      // VS Code loads it only if it differs.
      this.view.webview.html = html;
      void this.view.webview.postMessage({ changed: true });
    });
  }

  private async receive(id: number, message: Message): Promise<void> {
    let response: object;
    try {
      response = await this.answer(message);
    } catch (error) {
      response = { error: messageOf(error) };
    }
    if (!this.disposed) void this.view.webview.postMessage({ id, response });
  }

  private async answer(message: Message): Promise<object> {
    const { source } = this;
    const { type } = message;
    switch (type) {
      case "undo":
      case "redo":
        return this.inTurn(() => this.step(source, type));
      case "save":
        await this.save();
        return {};
      case "paint":
      case "reshape":
        return this.inTurn(() => askServer(this.server, source, message));
      default:
        return askServer(this.server, source, message);
    }
  }

  private async step(source: Source, direction: "undo" | "redo"): Promise<object> {
    const history = this.historyOf(await source.document());
    const hasStepped = await history.step(direction);
    if (hasStepped) return {};
    return { note: `The preview has nothing to ${direction}.` };
  }

  private historyOf(document: vscode.TextDocument): History {
    let history = this.histories.get(document);
    if (!history) {
      history = new History(document);
      this.histories.set(document, history);
    }
    return history;
  }

  /** Strokes, undos and saves wait for each other, so they happen in the order of the keys. */
  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const done = this.queue.then(task);
    // A failure is the caller's to report, and must not stop the tasks after it.
    this.queue = done.catch(() => {});
    return done;
  }
}
