// The maze behind the panel, and the editor that shows its text.

import * as vscode from "vscode";
import { fileOf, isMaze, isSameUri, nameOf } from "../documents";

/** Holds an address and never a document, because a closed document keeps its last text. */
export class Source implements vscode.Disposable {
  private lastEditor?: vscode.TextEditor;
  private readonly watcher?: vscode.FileSystemWatcher;

  constructor(
    readonly uri: vscode.Uri,
    private readonly panel: vscode.WebviewPanel,
    onDiskChange: (file: vscode.Uri) => void,
  ) {
    if (uri.scheme === "untitled") return;
    // Outside the workspace, VS Code reloads a hidden text only if someone watches its file.
    const folder = vscode.Uri.joinPath(uri, "..");
    this.watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(folder, "*"),
    );
    this.watcher.onDidCreate(onDiskChange);
    this.watcher.onDidDelete(onDiskChange);
  }

  dispose(): void {
    this.watcher?.dispose();
  }

  is(uri: vscode.Uri): boolean {
    return isSameUri(uri, this.uri);
  }

  get cursor(): vscode.Position | undefined {
    return this.visibleEditor()?.selection.active;
  }

  /** The text as it is now, from the disk if its tab was closed. Rejects if there is no maze. */
  async document(): Promise<vscode.TextDocument> {
    const hasTab = this.groupsWithText().length > 0;
    if (!hasTab) await this.expectFile();
    const document = await vscode.workspace.openTextDocument(this.uri);
    if (!isMaze(document)) throw new Error(`${nameOf(this.uri)} is no longer a maze.`);
    return document;
  }

  /** Brings the text into sight, and leaves the focus in the panel. */
  async show(): Promise<vscode.TextEditor> {
    const document = await this.document();
    const visible = this.visibleEditor();
    if (visible) return visible;
    // Never cover the panel, and prefer a group that has the text behind another tab.
    const groups = [...this.groupsWithText(), ...vscode.window.tabGroups.all];
    const other = groups.find((group) => group.viewColumn !== this.panel.viewColumn);
    const viewColumn = other?.viewColumn ?? vscode.ViewColumn.Beside;
    return vscode.window.showTextDocument(document, { viewColumn, preserveFocus: true });
  }

  /** Moves the cursor, and leaves the focus in the panel. */
  async reveal(range: vscode.Range): Promise<void> {
    const editor = await this.show();
    editor.selection = new vscode.Selection(range.start, range.start);
    editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }

  /** Resolves to the file, unless nothing was saved. VS Code tells the user why. */
  async save(): Promise<vscode.Uri | undefined> {
    const document = await this.document();
    const file = fileOf(this.uri);
    if (file.scheme === "untitled") return vscode.workspace.save(this.uri);
    // Unlike `workspace.save`, this never moves the focus to the text.
    const isSaved = await document.save();
    return isSaved ? file : undefined;
  }

  private async expectFile(): Promise<void> {
    const name = nameOf(this.uri);
    if (this.uri.scheme === "untitled") throw new Error(`${name} was closed.`);
    try {
      await vscode.workspace.fs.stat(this.uri);
    } catch (error) {
      const isMissing = error instanceof vscode.FileSystemError && error.code === "FileNotFound";
      if (isMissing) throw new Error(`${name} was deleted or moved.`);
      throw error;
    }
  }

  private groupsWithText(): vscode.TabGroup[] {
    const showsText = ({ input }: vscode.Tab) =>
      input instanceof vscode.TabInputText && this.is(input.uri);
    return vscode.window.tabGroups.all.filter((group) => group.tabs.some(showsText));
  }

  /** Of several editors with this text, the one that was last active. */
  private visibleEditor(): vscode.TextEditor | undefined {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    const editors = visibleTextEditors.filter((editor) => this.is(editor.document.uri));
    if (activeTextEditor && editors.includes(activeTextEditor)) {
      this.lastEditor = activeTextEditor;
    } else if (!this.lastEditor || !editors.includes(this.lastEditor)) {
      this.lastEditor = editors[0];
    }
    return this.lastEditor;
  }
}
