// Formats the text. The client's own command would edit whichever maze is open by then.

import { LSPPlugin } from "@codemirror/lsp-client";
import type { EditorView } from "@codemirror/view";
import type { DocumentFormattingParams, TextEdit } from "vscode-languageserver-protocol";
import { showError } from "../notices";
import { applyTextEdits } from "./edits";

export function format(view: EditorView): boolean {
  askAndApply(view).catch(showError);
  return true;
}

async function askAndApply(view: EditorView): Promise<void> {
  const plugin = LSPPlugin.get(view);
  if (!plugin?.client.connected) return;
  const { doc } = view.state;
  const edits = await plugin.client.request<DocumentFormattingParams, TextEdit[] | null>(
    "textDocument/formatting",
    { textDocument: { uri: plugin.uri }, options: { tabSize: 2, insertSpaces: true } },
  );
  if (edits && view.state.doc === doc) applyTextEdits(view, edits);
}
