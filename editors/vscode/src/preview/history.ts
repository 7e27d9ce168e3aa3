// Undo and redo for the panel.
//
// VS Code's own `undo` works only on the editor that has the focus, and keys pressed while the text borrowed the focus
// would land in the text. So the panel remembers earlier texts, and goes back to one with an ordinary edit.

import * as vscode from "vscode";
import { rewrite } from "../edit";

/** Beyond this many characters in all, the oldest texts are forgotten. */
const MOST_CHARACTERS = 2 ** 26;

export class History {
  /** Oldest first. */
  private readonly texts: string[];
  private current = 0;
  /** Typing on one line is one step, for as long as nothing else happens. */
  private typingOn?: number;

  constructor(private readonly document: vscode.TextDocument) {
    this.texts = [document.getText()];
  }

  /** Notes a change of the text, whoever made it. */
  record(event: vscode.TextDocumentChangeEvent): void {
    const text = this.document.getText();
    if (text === this.texts[this.current]) return;
    const line = lineTypedOn(event);
    const typesOn = line !== undefined && line === this.typingOn;
    this.typingOn = line;

    const isUndoOrRedo = event.reason !== undefined;
    if (isUndoOrRedo && this.texts.includes(text)) {
      this.current = this.texts.lastIndexOf(text);
      return;
    }
    this.texts.length = typesOn ? this.current : this.current + 1;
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
    this.typingOn = undefined;
    try {
      await rewrite(this.document, this.document.version, text);
    } catch (error) {
      if (this.current === to) this.current = from;
      throw error;
    }
    return true;
  }

  private forgetOldest(): void {
    let characters = this.texts.reduce((sum, text) => sum + text.length, 0);
    while (characters > MOST_CHARACTERS && this.texts.length > 2)
      characters -= this.texts.shift()?.length ?? 0;
  }
}

function lineTypedOn({
  document,
  reason,
  contentChanges,
}: vscode.TextDocumentChangeEvent): number | undefined {
  const [change] = contentChanges;
  if (!change || reason !== undefined || vscode.window.activeTextEditor?.document !== document)
    return undefined;
  if (!change.range.isSingleLine || change.text.includes("\n")) return undefined;
  return change.range.start.line;
}
