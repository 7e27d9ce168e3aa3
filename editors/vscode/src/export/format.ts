// Which of the server's formats the Export command writes into a file.

import path from "path-browserify";
import * as vscode from "vscode";
import type { DocumentSymbol } from "vscode-languageclient";
import { nameOf } from "../documents";
import type { Format } from "../protocol";
import type { Server } from "../server";

/** The server lists each format under its short extension only. */
const SHORT_EXTENSIONS = new Map([
  ["jpeg", "jpg"],
  ["tiff", "tif"],
]);

/** Code may also go into a `.txt` file, as it does from `mdl build`. */
const CODE_EXTENSIONS = ["java", "py"];

export function extensionsOf(formats: Format[]): string[] {
  const extensions = new Set(formats.map((format) => format.extension));
  return [...extensions, ...SHORT_EXTENSIONS.keys()];
}

/** The format of the file's extension. If several formats fit, the user picks one or cancels. */
export async function chooseFormat(
  server: Server,
  document: vscode.TextDocument,
  formats: Format[],
  file: vscode.Uri,
): Promise<Format | undefined> {
  const extension = shortExtensionOf(file);
  let fitting = formats.filter((format) => format.extension === extension);
  if (fitting.length === 1) return fitting[0];
  if (fitting.length === 0) fitting = formats;

  // The format that the maze itself asks for comes first, so that Enter takes it.
  const outputMode = await outputModeOf(server, document);
  const own = formats.find((format) => format.name === outputMode);
  if (own && canHold(extension, own)) {
    fitting = [own, ...fitting.filter((format) => format !== own)];
  }

  const items = fitting.map((format) => ({ label: format.name, format }));
  const title = `Format of ${nameOf(file)}`;
  const item = await vscode.window.showQuickPick(items, { title, placeHolder: "Format" });
  return item?.format;
}

function shortExtensionOf(file: vscode.Uri): string {
  const extension = path.extname(file.path).slice(".".length).toLowerCase();
  return SHORT_EXTENSIONS.get(extension) ?? extension;
}

function canHold(extension: string, format: Format): boolean {
  if (extension === format.extension) return true;
  return extension === "txt" && CODE_EXTENSIONS.includes(format.extension);
}

/** The value of the maze's `output-mode`, from the server's outline. */
async function outputModeOf(
  server: Server,
  document: vscode.TextDocument,
): Promise<string | undefined> {
  const outline = await server.request<DocumentSymbol[] | null>("textDocument/documentSymbol", {
    textDocument: { uri: document.uri.toString() },
  });
  const setting = outline?.find((symbol) => symbol.name.toLowerCase() === "output-mode");
  return setting?.detail?.toLowerCase();
}
