// The Import command.

import { fromUint8Array } from "js-base64";
import * as vscode from "vscode";
import { defaultFolder, isSameUri, nameOf, stemOf } from "./documents";
import type { Imported } from "./protocol";
import type { Server } from "./server";
import { openUntitled } from "./untitled";

/** Opens a file of any format as a maze that is not yet saved. The explorer passes the file. */
export async function importMaze(server: Server, file?: vscode.Uri): Promise<void> {
  const uri = file ?? activeFile() ?? (await askForFile());
  if (!uri) return;

  const bytes = await bytesToSend(server, uri);
  const options = bytes ? { data: fromUint8Array(bytes) } : {};
  const imported = await server.command<Imported>("mdl.import", uri.toString(), options);

  const name = nameOf(uri);
  await openUntitled(stemOf(uri), imported.text);
  if (imported.readAs) void vscode.window.showInformationMessage(`${name}: ${imported.readAs}`);
  for (const note of imported.notes) void vscode.window.showWarningMessage(`${name}: ${note}`);
}

/** The text or picture in the active tab, unless it is MDL already. */
function activeFile(): vscode.Uri | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  if (input instanceof vscode.TabInputCustom) return input.uri;
  if (input instanceof vscode.TabInputText && documentOf(input.uri)?.languageId !== "mdl") {
    return input.uri;
  }
  return undefined;
}

async function askForFile(): Promise<vscode.Uri | undefined> {
  const files = await vscode.window.showOpenDialog({
    title: "Import Maze",
    openLabel: "Import",
    defaultUri: defaultFolder(),
  });
  return files?.[0];
}

/** The native server reads a saved file by itself, and keeps to its limit on the size. */
async function bytesToSend(server: Server, uri: vscode.Uri): Promise<Uint8Array | undefined> {
  const document = documentOf(uri);
  if (document?.isDirty || document?.isUntitled)
    return new TextEncoder().encode(document.getText());
  if (uri.scheme === "file" && (await server.readsFiles())) return undefined;
  return vscode.workspace.fs.readFile(uri);
}

function documentOf(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => isSameUri(document.uri, uri));
}
