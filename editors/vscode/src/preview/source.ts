import * as vscode from "vscode";

/** The text behind the panel, and the editor that shows it. */
export class Source {
  private lastEditor?: vscode.TextEditor;
  private history: Promise<unknown> = Promise.resolve();

  constructor(
    readonly document: vscode.TextDocument,
    private readonly panel: vscode.WebviewPanel,
  ) {}

  get uri(): string {
    return this.document.uri.toString();
  }

  get cursor(): vscode.Position | undefined {
    return this.visibleEditor()?.selection.active;
  }

  /** Moves the cursor, and leaves the focus in the panel. */
  async reveal(range: vscode.Range): Promise<void> {
    const editor = this.visibleEditor() ?? (await this.showEditor(true));
    editor.selection = new vscode.Selection(range.start, range.start);
    editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }

  /** VS Code undoes in whatever has the focus, so the text borrows it, for one command at a time. */
  run(command: "undo" | "redo"): Promise<void> {
    const done = this.history.then(async () => {
      await this.showEditor(false);
      await vscode.commands.executeCommand(command);
      this.panel.reveal();
    });
    this.history = done.catch(() => {});
    return done;
  }

  /** Of several editors with this text, the one that was last active. */
  private visibleEditor(): vscode.TextEditor | undefined {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    const editors = visibleTextEditors.filter((editor) => editor.document.uri.toString() === this.uri);
    this.lastEditor =
      [activeTextEditor, this.lastEditor].find((editor) => editor && editors.includes(editor)) ?? editors[0];
    return this.lastEditor;
  }

  private showEditor(preserveFocus: boolean): Thenable<vscode.TextEditor> {
    const { One, Two } = vscode.ViewColumn;
    const viewColumn = this.visibleEditor()?.viewColumn ?? (this.panel.viewColumn === One ? Two : One);
    return vscode.window.showTextDocument(this.document.uri, { viewColumn, preserveFocus });
  }
}
