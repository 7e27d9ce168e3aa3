// The Export command.

import * as vscode from "vscode";
import { nameOf, stemOf } from "../documents";
import type { Choices, EncodedFile } from "../protocol";
import type { Server } from "../server";
import { chooseFormat, extensionsOf } from "./format";
import { askForTarget, notExported, writeExport } from "./target";

/** Asks for a file name, and exports the editor's text to it, saved or not. */
export async function exportMaze(server: Server, document: vscode.TextDocument): Promise<void> {
  const { exports: formats } = await server.command<Choices>("mdl.choices");
  const suggestion = `${stemOf(document.uri)}.png`;
  const filters = { "Pictures, text, code and mazes": extensionsOf(formats) };
  const target = await askForTarget(server, document, suggestion, filters);
  if (!target) return;
  const format = await chooseFormat(server, document, formats, target);
  if (!format) return;

  let file: EncodedFile;
  try {
    file = await server.command("mdl.export", document.uri.toString(), { to: format.name });
  } catch (error) {
    throw notExported(target, error);
  }
  await writeExport(target, file.data);
  void announce(target, file.notes);
}

async function announce(target: vscode.Uri, notes: string[]): Promise<void> {
  const remarks = notes.length > 0 ? ` Note: ${notes.join("; ")}` : "";
  const message = `Exported ${nameOf(target)}.${remarks}`;
  const button = await vscode.window.showInformationMessage(message, "Open");
  if (button) await vscode.commands.executeCommand("vscode.open", target);
}
