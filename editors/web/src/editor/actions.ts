// Quick fixes and rewrites, in a menu at the cursor.

import { LSPPlugin } from "@codemirror/lsp-client";
import type { EditorView } from "@codemirror/view";
import type { CodeAction, CodeActionParams } from "vscode-languageserver-protocol";
import { type Item, showMenu } from "../menu";
import { showError } from "../notices";
import { applyEdit } from "./edits";

export function showActions(view: EditorView): boolean {
  offer(view).catch(showError);
  return true;
}

async function offer(view: EditorView): Promise<void> {
  const plugin = LSPPlugin.get(view);
  if (!plugin?.client.connected) return;
  const { state } = view;
  const { from, to } = state.selection.main;
  const actions = await plugin.client.request<CodeActionParams, CodeAction[] | null>(
    "textDocument/codeAction",
    {
      textDocument: { uri: plugin.uri },
      range: { start: plugin.toPosition(from), end: plugin.toPosition(to) },
      context: { diagnostics: [] },
    },
  );
  // The menu takes the focus, which must not happen to someone who has typed on.
  if (view.state.doc !== state.doc) return;

  const items: Item[] = (actions ?? []).map((action) => ({
    label: action.title,
    run: () => carryOut(plugin, action).catch(showError),
  }));
  if (items.length === 0) items.push({ label: "No fix or rewrite applies here" });
  view.focus();
  showMenu(items, view.coordsAtPos(from) ?? view.dom.getBoundingClientRect());
}

async function carryOut({ client, view }: LSPPlugin, action: CodeAction): Promise<void> {
  const { edit } = action.edit
    ? action
    : await client.request<CodeAction, CodeAction>("codeAction/resolve", action);
  if (!edit || !applyEdit(view, edit)) throw new Error("The text has changed. Try again.");
}
