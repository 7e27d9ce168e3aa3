import { existsSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";

export function isMaze(document: vscode.TextDocument): boolean {
  return document.languageId === "mdl" && !hasConfigExtension(document);
}

export function nameOf(uri: vscode.Uri): string {
  return path.posix.basename(uri.path);
}

/** Where a text is saved. An untitled one that has a path goes there; without a path it stays untitled. */
export function fileOf(uri: vscode.Uri): vscode.Uri {
  if (uri.scheme !== "untitled" || !uri.path.startsWith("/")) return uri;
  // In a remote window an authority names the machine that we run on. Elsewhere it is part of a UNC path.
  return uri.with({ scheme: "file", authority: vscode.env.remoteName ? "" : uri.authority });
}

/** The address of this text's tab, if it has one. Reloading a remote window gives an untitled text an authority. */
export function addressInTab(uri: vscode.Uri): vscode.Uri | undefined {
  for (const { input } of vscode.window.tabGroups.all.flatMap((group) => group.tabs)) {
    if (!(input instanceof vscode.TabInputText)) continue;
    if (input.uri.scheme === uri.scheme && fileOf(input.uri).toString() === fileOf(uri).toString())
      return input.uri;
  }
  return undefined;
}

/** Where sprites are looked up. */
export function folderOf(document: vscode.TextDocument): string {
  const own = path.dirname(document.fileName);
  return document.uri.scheme === "file" && existsSync(own) ? own : defaultFolder();
}

/** The folder of mazes that have none of their own. */
export function defaultFolder(): string {
  const workspace = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath;
  return workspace && existsSync(workspace) ? workspace : homedir();
}

/** Each document is claimed once, so that the user can still choose another language. */
const claimed = new Set<string>();

/** Gives our language to a `*.config` that is ours. A manifest can only test the very first line, and of any file. */
export async function claimConfig(document: vscode.TextDocument): Promise<void> {
  const uri = document.uri.toString();
  if (document.languageId === "mdl" || claimed.has(uri)) return;
  if (!hasConfigExtension(document) || !startsWithVersion(document)) return;
  claimed.add(uri);
  await vscode.languages.setTextDocumentLanguage(document, "mdl");
}

export function releaseConfig(document: vscode.TextDocument): void {
  // A change of language is also reported as a close.
  if (document.isClosed) claimed.delete(document.uri.toString());
}

function hasConfigExtension(document: vscode.TextDocument): boolean {
  return /\.config$/i.test(document.uri.path);
}

function startsWithVersion(document: vscode.TextDocument): boolean {
  for (let line = 0; line < document.lineCount; line++) {
    const { text } = document.lineAt(line);
    if (!/^\s*(\/\/|#|$)/.test(text)) return /^\s*\[\s*version\s*[:=\d]/i.test(text);
  }
  return false;
}
