// Opens a maze that has no file yet.

import { existsSync } from "node:fs";
import * as path from "node:path";
import * as vscode from "vscode";
import { addressInTab, defaultFolder, isSameUri } from "./documents";
import { rewrite } from "./edit";

/** Shows the text under a name such as `STEM-1.maze`. Save writes it into the workspace. */
export async function openUntitled(stem: string, text: string): Promise<void> {
  const document = await vscode.workspace.openTextDocument(unusedName(stem));
  await vscode.window.showTextDocument(document);
  await rewrite(document, text);
}

/** An untitled document needs a path to have a name: without one, its tab shows its first line. */
function unusedName(stem: string): vscode.Uri {
  for (let number = 1; ; number++) {
    const file = path.join(defaultFolder(), `${stem}-${number}.maze`);
    const untitled = vscode.Uri.file(file).with({ scheme: "untitled" });
    if (!existsSync(file) && !isOpen(untitled)) return untitled;
  }
}

function isOpen(uri: vscode.Uri): boolean {
  if (vscode.workspace.textDocuments.some((document) => isSameUri(document.uri, uri))) return true;
  // After a reload, a tab has no document until it is shown.
  return addressInTab(uri) !== undefined;
}
