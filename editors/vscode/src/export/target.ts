// The file that an export goes to. The Export command and the panel's Export share this.

import { toUint8Array } from "js-base64";
import { machine } from "mdl-machine";
import path from "path-browserify";
import * as vscode from "vscode";
import type { DocumentLink } from "vscode-languageclient";
import { defaultFolder, fileOf, isSameUri, nameOf } from "../documents";
import { messageOf } from "../errors";
import type { Server } from "../server";

/**
 * Asks where to export to. Resolves to nothing if the user cancels, and rejects a file that the
 * maze needs.
 */
export async function askForTarget(
  server: Server,
  document: vscode.TextDocument,
  suggestedName: string,
  filters?: Record<string, string[]>,
): Promise<vscode.Uri | undefined> {
  const folder = suggestedFolder(document);
  let defaultUri = vscode.Uri.joinPath(folder, suggestedName);
  if (await roleOf(defaultUri, server, document)) {
    const { name, ext } = path.parse(suggestedName);
    defaultUri = vscode.Uri.joinPath(folder, `${name}-export${ext}`);
  }
  const target = await vscode.window.showSaveDialog({ defaultUri, filters, title: "Export Maze" });
  if (!target) return undefined;

  const role = await roleOf(target, server, document);
  if (role) throw notExported(target, `It is the maze's own ${role}. Choose another name.`);
  return target;
}

export async function writeExport(target: vscode.Uri, base64: string): Promise<void> {
  try {
    // In a remote window the target may be on either machine, and only VS Code reaches both.
    await vscode.workspace.fs.writeFile(target, toUint8Array(base64));
  } catch (error) {
    throw notExported(target, error);
  }
}

export function notExported(target: vscode.Uri, reason: unknown): Error {
  return new Error(`${nameOf(target)} was not exported. ${messageOf(reason)}`);
}

function suggestedFolder(document: vscode.TextDocument): vscode.Uri {
  if (vscode.workspace.fs.isWritableFileSystem(document.uri.scheme)) {
    return vscode.Uri.joinPath(document.uri, "..");
  }
  return defaultFolder();
}

/** What the maze needs this file for, if anything. */
async function roleOf(
  file: vscode.Uri,
  server: Server,
  document: vscode.TextDocument,
): Promise<"source" | "sprite" | undefined> {
  if (isSameFile(file, fileOf(document.uri))) return "source";
  const sprites = await spritesOf(server, document);
  if (sprites.some((sprite) => isSameFile(file, sprite))) return "sprite";
  return undefined;
}

/** The files that a maze draws with, which are the server's only links. */
async function spritesOf(server: Server, document: vscode.TextDocument): Promise<vscode.Uri[]> {
  const links = await server.request<DocumentLink[] | null>("textDocument/documentLink", {
    textDocument: { uri: document.uri.toString() },
  });
  if (!links) throw new Error("Nothing was exported, because the maze is no longer open.");
  const sprites: vscode.Uri[] = [];
  for (const { target } of links) {
    if (target) sprites.push(vscode.Uri.parse(target));
  }
  return sprites;
}

function isSameFile(first: vscode.Uri, second: vscode.Uri): boolean {
  return isSameUri(first, second) || machine.areLinked(first, second);
}
