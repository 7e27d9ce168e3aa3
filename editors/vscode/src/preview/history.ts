// Undo and redo for the panel.
//
// VS Code's own `undo` works only on the editor that has the focus. If the text borrowed the focus,
// keys pressed in that moment would land in the text. So the panel remembers earlier texts, and
// goes back to one with an ordinary edit.

import * as vscode from "vscode";
import { rewrite } from "../edit";

/** Beyond this many characters in all, the oldest texts are forgotten. */
const MOST_CHARACTERS = 2 ** 26;
/** However large the maze is, its last step can be undone. */
const FEWEST_TEXTS = 2;

export class History {
  /** Oldest first. */
  private readonly texts: string[];
  /** The index of the text that the document has now. */
  private current = 0;
  /** Typing on one line is one step, for as long as nothing else happens. */
  private typingLine?: number;

  constructor(private readonly document: vscode.TextDocument) {
    this.texts = [document.getText()];
  }

  /** Notes a change of the text, whoever made it. */
  record(event: vscode.TextDocumentChangeEvent): void {
    const text = this.document.getText();
    if (text === this.texts[this.current]) return;
    const line = lineTypedOn(event);
    const continuesTyping = line !== undefined && line === this.typingLine;
    this.typingLine = line;

    if (isUndoOrRedo(event) && this.texts.includes(text)) {
      this.current = this.texts.lastIndexOf(text);
      return;
    }

    // A new step drops what could be redone. More typing also replaces the step that it continues.
    this.texts.length = this.current + 1;
    if (continuesTyping) this.texts.pop();
    this.texts.push(text);
    this.forgetOldest();
    this.current = this.texts.length - 1;
  }

  /** Resolves to whether there was a step to take. */
  async step(direction: "undo" | "redo"): Promise<boolean> {
    const from = this.current;
    const to = direction === "undo" ? from - 1 : from + 1;
    const text = this.texts[to];
    if (text === undefined) return false;
    // Moving first keeps `record` from taking the edit for a new step.
    this.current = to;
    this.typingLine = undefined;
    try {
      await rewrite(this.document, text);
    } catch (error) {
      if (this.current === to) this.current = from;
      throw error;
    }
    return true;
  }

  private forgetOldest(): void {
    let characters = 0;
    for (const text of this.texts) characters += text.length;
    while (characters > MOST_CHARACTERS && this.texts.length > FEWEST_TEXTS) {
      const oldest = this.texts.shift() ?? "";
      characters -= oldest.length;
    }
  }
}

function isUndoOrRedo(event: vscode.TextDocumentChangeEvent): boolean {
  return event.reason !== undefined;
}

/** The line that the user typed on, if that is what the change was. */
function lineTypedOn(event: vscode.TextDocumentChangeEvent): number | undefined {
  const [change] = event.contentChanges;
  const hasFocus = vscode.window.activeTextEditor?.document === event.document;
  if (!change || !hasFocus || isUndoOrRedo(event)) return undefined;
  if (!change.range.isSingleLine || change.text.includes("\n")) return undefined;
  return change.range.start.line;
}
