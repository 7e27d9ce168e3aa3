// Passes the page's messages to the server, and adds what only an editor has: a cursor and dialogs.

import * as vscode from "vscode";
import type { Position, Range } from "vscode-languageclient";
import { nameOf } from "../documents";
import { askForTarget, writeExport } from "../export/target";
import type { Server } from "../server";
import type { Source } from "./source";

/** What the page asks. The other fields are for the server. */
export interface Message {
  type: string;
}

/** The fields of the server's responses that an editor acts on. */
interface Response {
  error?: string;
  range?: Range;
  name?: string;
  data?: string;
  note?: string;
}

export async function askServer(server: Server, source: Source, message: Message): Promise<object> {
  const document = await source.document();
  const response = await server.request<Response>("mdl/preview", {
    uri: document.uri.toString(),
    position: cursorPosition(source),
    message,
  });
  if (response.error) return response;

  switch (message.type) {
    case "state":
      // The history is the panel's, and answers with a note when it has no step.
      return { ...response, canUndo: true, canRedo: true };
    case "export":
      return saveExport(server, document, response);
    case "reveal":
      if (response.range) await source.reveal(editorRange(response.range));
      return response;
    default:
      return response;
  }
}

async function saveExport(
  server: Server,
  document: vscode.TextDocument,
  { name = "", data = "", note }: Response,
): Promise<object> {
  const target = await askForTarget(server, document, name);
  if (!target) return { saved: null, note };
  await writeExport(target, data);
  return { saved: nameOf(target), note };
}

function cursorPosition({ cursor }: Source): Position | undefined {
  if (!cursor) return undefined;
  return { line: cursor.line, character: cursor.character };
}

function editorRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}
