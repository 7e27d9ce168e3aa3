// Opens a maze that has no file yet.

import * as vscode from "vscode";
import { addressInTab, defaultFolder, isSameUri } from "./documents";
import { rewrite } from "./edit";

/** Shows the text under a name such as `STEM-1.maze`. Save writes it into the workspace. */
export async function openUntitled(stem: string, text: string): Promise<void> {
  const document = await vscode.workspace.openTextDocument(await unusedName(stem));
  await vscode.window.showTextDocument(document);
  await rewrite(document, text);
}

/** An untitled document needs a path to have a name: without one, its tab shows its first line. */
async function unusedName(stem: string): Promise<vscode.Uri> {
  for (let number = 1; ; number++) {
    const file = vscode.Uri.joinPath(defaultFolder(), `${stem}-${number}.maze`);
    const untitled = file.with({ scheme: "untitled" });
    if (!(await exists(file)) && !isOpen(untitled)) return untitled;
  }
}

async function exists(file: vscode.Uri): Promise<boolean> {
  try {
    await vscode.workspace.fs.stat(file);
    return true;
  } catch {
    return false;
  }
}

function isOpen(uri: vscode.Uri): boolean {
  if (vscode.workspace.textDocuments.some((document) => isSameUri(document.uri, uri))) return true;
  // After a reload, a tab has no document until it is shown.
  return addressInTab(uri) !== undefined;
}
