// Turns the protocol's places and edits into the editor's.

import { isolateHistory } from "@codemirror/commands";
import { LSPPlugin } from "@codemirror/lsp-client";
import type { Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { Position, Range, TextEdit, WorkspaceEdit } from "vscode-languageserver-protocol";

/** A position past the end of its line, or of the text, means that end. */
function offsetOf(text: Text, { line, character }: Position): number {
  if (line >= text.lines) return text.length;
  const { from, to } = text.line(line + 1);
  return Math.min(from + character, to);
}

export function spanOf(text: Text, { start, end }: Range): { from: number; to: number } {
  return { from: offsetOf(text, start), to: offsetOf(text, end) };
}

/** Whether the editor holds this version of this document. */
export function isCurrent(view: EditorView, uri: string, version?: number | null): boolean {
  const file = LSPPlugin.get(view)?.client.workspace.getFile(uri);
  return file?.version === version && file?.doc === view.state.doc;
}

/** Makes the edit as one step to undo, unless the text has changed since it was worked out. */
export function applyEdit(view: EditorView, edit: WorkspaceEdit): boolean {
  const [change] = edit.documentChanges ?? [];
  if (!change || !("edits" in change)) return false;
  if (!isCurrent(view, change.textDocument.uri, change.textDocument.version)) return false;
  applyTextEdits(view, change.edits);
  return true;
}

export function applyTextEdits(view: EditorView, edits: TextEdit[]): void {
  const changes = edits.map(({ range, newText }) => ({
    ...spanOf(view.state.doc, range),
    insert: newText,
  }));
  view.dispatch({ changes, annotations: isolateHistory.of("full") });
}

export function moveCursor(view: EditorView, anchor: number): void {
  view.dispatch({ selection: { anchor }, scrollIntoView: true });
}
