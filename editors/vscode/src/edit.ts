// Turns a document into a given text.

import * as vscode from "vscode";

/**
 * Replaces the lines that differ, as one undo step. The lines around them are left alone, which
 * keeps the cursor and the folds in place.
 */
export async function rewrite(document: vscode.TextDocument, text: string): Promise<void> {
  // The edit of a closed document would go to whatever its file holds now.
  if (document.isClosed) throw new Error("The text was closed before it could be edited.");

  // Count the lines that are the same at the start, and then those at the end.
  const before = linesOf(document.getText());
  const after = linesOf(text);
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const isUnchanged = head === before.length && head === after.length;
  if (isUnchanged) return;

  // Replace what lies between. VS Code writes the document's own line endings.
  const oldLines = document.validateRange(new vscode.Range(head, 0, before.length - tail, 0));
  const newLines = after.slice(head, after.length - tail);
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, oldLines, newLines.join(""));
  const isApplied = await vscode.workspace.applyEdit(edit);
  if (!isApplied) throw new Error("The text is read-only, or changed before it could be edited.");
}

/** Each line keeps its line break. */
function linesOf(text: string): string[] {
  return text.replaceAll("\r\n", "\n").split(/(?<=\n)/);
}
