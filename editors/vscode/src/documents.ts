// What a document is, what it is called and where it lives.

import { machine } from "mdl-machine";
import path from "path-browserify";
import * as vscode from "vscode";

/** A config has our language too, but holds only settings. */
export function isMaze(document: vscode.TextDocument): boolean {
  return document.languageId === "mdl" && !hasConfigExtension(document);
}

export function hasConfigExtension(document: vscode.TextDocument): boolean {
  return /\.config$/i.test(document.uri.path);
}

export function nameOf(uri: vscode.Uri): string {
  return path.basename(uri.path);
}

/** The name without its extension. */
export function stemOf(uri: vscode.Uri): string {
  return path.parse(uri.path).name;
}

export function isSameUri(first: vscode.Uri, second: vscode.Uri): boolean {
  return first.toString() === second.toString();
}

/** Where a text is saved. An untitled text goes to its path, or stays untitled if it has none. */
export function fileOf(uri: vscode.Uri): vscode.Uri {
  const isUntitledWithPath = uri.scheme === "untitled" && uri.path.startsWith("/");
  if (!isUntitledWithPath) return uri;
  const folder = defaultFolder();
  if (folder.scheme !== "file") return folder.with({ path: uri.path });
  // In a remote window, the authority names the machine that we run on. In a local one, it is part
  // of a UNC path.
  const authority = vscode.env.remoteName ? "" : uri.authority;
  return uri.with({ scheme: "file", authority });
}

/**
 * The address in this text's tab, if it has a tab. The two addresses can differ, because reloading
 * a remote window gives an untitled text an authority.
 */
export function addressInTab(uri: vscode.Uri): vscode.Uri | undefined {
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  for (const { input } of tabs) {
    if (!(input instanceof vscode.TabInputText)) continue;
    if (input.uri.scheme === uri.scheme && isSameUri(fileOf(input.uri), fileOf(uri))) {
      return input.uri;
    }
  }
  return undefined;
}

/** The folder of mazes that have none of their own. */
export function defaultFolder(): vscode.Uri {
  return machine.usableFolder(vscode.workspace.workspaceFolders?.[0]?.uri);
}
