// Turns a document into a given text.

import * as vscode from "vscode";

/**
 * Replaces the lines that differ, as one undo step, if the document is still at `version`. The lines around them are
 * left alone, which keeps the cursor and the folds in place.
 */
export async function rewrite(
  document: vscode.TextDocument,
  version: number,
  text: string,
): Promise<void> {
  // A closed document keeps its version for ever, while the edit would go to whatever the file holds now.
  if (document.isClosed) throw new Error("its text was closed meanwhile.");
  if (document.version !== version) throw new Error("its text changed meanwhile.");

  const before = linesOf(document.getText());
  const after = linesOf(text);
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (head === before.length && head === after.length) return;

  const edit = new vscode.WorkspaceEdit();
  const range = document.validateRange(new vscode.Range(head, 0, before.length - tail, 0));
  edit.replace(document.uri, range, after.slice(head, after.length - tail).join(""));
  // VS Code checks the version once more where the text lives, and writes the document's own line endings.
  if (!(await vscode.workspace.applyEdit(edit)))
    throw new Error("its text is read-only, or changed meanwhile.");
}

/** Each with its line break. */
function linesOf(text: string): string[] {
  return text.replaceAll("\r\n", "\n").split(/(?<=\n)/);
}
