// Shows errors. Their messages are whole sentences, both ours and the server's.

import * as vscode from "vscode";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function showError(error: unknown): void {
  void vscode.window.showErrorMessage(messageOf(error));
}
