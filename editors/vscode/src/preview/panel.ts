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

    const listeners = vscode.Disposable.from(
      view.webview.onDidReceiveMessage(({ id, message }) => this.receive(id, message)),
      server.onDidSync((document) => this.changed(document.uri)),
      vscode.workspace.onDidChangeTextDocument((event) =>
        this.histories.get(event.document)?.record(event),
      ),
      vscode.workspace.onDidCloseTextDocument((document) => this.changed(document.uri)),
      vscode.workspace.onDidRenameFiles((event) => this.followRename(event)),
      vscode.window.tabGroups.onDidChangeTabs(({ closed }) => closed.length > 0 && this.refresh()),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) =>
        this.changed(textEditor.document.uri),
      ),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        if (editor && isMaze(editor.document)) this.show(editor.document.uri);
      }),
    );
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

  /** Saves the maze with every stroke that came before. The page asks for it, or else our key binding does. */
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

  private attach(uri: vscode.Uri): Source {
    this.view.title = `Preview ${nameOf(uri)}`;
    void this.context.workspaceState.update(LAST_MAZE, uri.toString());
    return new Source(uri, this.view, (file) => this.changed(file));
  }

  /** The file itself may have been renamed, or a folder above it. */
  private followRename({ files }: vscode.FileRenameEvent): void {
    const shown = this.source.uri.toString();
    for (const { oldUri, newUri } of files) {
      const old = oldUri.toString();
      if (`${shown}/`.startsWith(`${old}/`))
        this.show(vscode.Uri.parse(newUri.toString() + shown.slice(old.length)));
    }
  }

  private changed(uri: vscode.Uri): void {
    if (this.source.is(uri)) this.refresh();
  }

  /** Every change is signalled. The page folds them into one request at a time, and one more after the last. */
  private refresh(): void {
    void this.inTurn(async () => {
      let html = this.page;
      try {
        this.historyOf(await this.source.document());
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
    const response = await this.answer(message).catch((error) => ({ error: messageOf(error) }));
    if (!this.disposed) void this.view.webview.postMessage({ id, response });
  }

  private answer(message: Message): Promise<object> {
    const { source } = this;
    const { type } = message;
    if (type === "undo" || type === "redo") return this.inTurn(() => this.step(source, type));
    if (type === "save") return this.save().then(() => ({}));
    if (type === "paint") return this.inTurn(() => askServer(this.server, source, message));
    return askServer(this.server, source, message);
  }

  private async step(source: Source, direction: "undo" | "redo"): Promise<object> {
    const stepped = await this.historyOf(await source.document()).step(direction);
    return stepped ? {} : { note: `The preview has nothing to ${direction}.` };
  }

  /** A history starts when its maze is first shown. */
  private historyOf(document: vscode.TextDocument): History {
    const history = this.histories.get(document) ?? new History(document);
    this.histories.set(document, history);
    return history;
  }

  /** Strokes, undos and saves wait for each other, so they happen in the order of the keys. */
  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => {});
    return done;
  }
}
