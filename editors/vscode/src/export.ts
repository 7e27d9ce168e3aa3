// The Export command, and the dialog and the guard that it shares with the panel's Export.

import { statSync } from "node:fs";
import * as path from "node:path";
import * as vscode from "vscode";
import type { Cli } from "./cli";
import { fileOf, folderOf, nameOf } from "./documents";
import { explained } from "./errors";
import type { Server } from "./server";

const FILTERS = {
  Pictures: ["png", "svg", "pdf", "gif", "jpg", "jpeg", "tif", "tiff", "bmp"],
  "Text or code": ["txt", "py", "java"],
};

interface Export {
  /** The file name to offer. */
  suggestion: string;
  filters?: Record<string, string[]>;
  /** What to write into the file that was chosen. */
  content(name: string): Promise<Uint8Array>;
}

/** Asks for a file name and builds the editor's text, saved or not, into it. */
export async function exportMaze(
  cli: Cli,
  server: Server,
  document: vscode.TextDocument,
): Promise<void> {
  const target = await saveExport(server, document, {
    suggestion: `${path.parse(document.fileName).name}.png`,
    filters: FILTERS,
    content: (name) => cli.build(document, name),
  });
  if (!target) return;
  void vscode.window.showInformationMessage(`Exported ${nameOf(target)}.`, "Open").then((open) => {
    if (open) void vscode.commands.executeCommand("vscode.open", target);
  });
}

/** Asks where to export to, and writes there. Resolves to the file, unless the user cancels. */
export async function saveExport(
  server: Server,
  document: vscode.TextDocument,
  { suggestion, filters, content }: Export,
): Promise<vscode.Uri | undefined> {
  const folder = exportFolder(document);
  let defaultUri = vscode.Uri.joinPath(folder, suggestion);
  if (await roleOf(defaultUri, server, document)) {
    const { name, ext } = path.parse(suggestion);
    defaultUri = vscode.Uri.joinPath(folder, `${name}-export${ext}`);
  }
  const target = await vscode.window.showSaveDialog({ defaultUri, filters, title: "Export Maze" });
  if (!target) return undefined;

  await explained(`${nameOf(target)} was not exported`, async () => {
    const role = await roleOf(target, server, document);
    if (role) throw new Error(`it is the maze's own ${role}. Choose another name.`);
    // In a remote window the target may be on either machine, and only VS Code reaches both.
    await vscode.workspace.fs.writeFile(target, await content(nameOf(target)));
  });
  return target;
}

function exportFolder(document: vscode.TextDocument): vscode.Uri {
  if (vscode.workspace.fs.isWritableFileSystem(document.uri.scheme))
    return vscode.Uri.joinPath(document.uri, "..");
  return vscode.Uri.file(folderOf(document));
}

/** What the maze needs this file for, if anything. */
async function roleOf(
  file: vscode.Uri,
  server: Server,
  document: vscode.TextDocument,
): Promise<"source" | "sprite" | undefined> {
  if (isSameFile(file, fileOf(document.uri))) return "source";
  const sprites = await server.spritesOf(document);
  if (sprites.some((sprite) => isSameFile(file, sprite))) return "sprite";
  return undefined;
}

/** Sees through links, and through letter case where the disk does. */
function isSameFile(a: vscode.Uri, b: vscode.Uri): boolean {
  if (a.toString() === b.toString()) return true;
  if (a.scheme !== "file" || b.scheme !== "file") return false;
  const [first, second] = [a, b].map(({ fsPath }) =>
    statSync(fsPath, { bigint: true, throwIfNoEntry: false }),
  );
  if (!first || !second) return false;
  return first.dev === second.dev && first.ino === second.ino;
}
