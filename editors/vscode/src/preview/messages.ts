// The page's messages that the server answers, with the cursor and the dialog that only an editor can add.

import * as vscode from "vscode";
import type { Range } from "vscode-languageclient";
import { nameOf } from "../documents";
import { saveExport } from "../export";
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
  const { cursor } = source;
  const position = cursor && { line: cursor.line, character: cursor.character };
  const response = await server.request<Response>("mdl/preview", {
    uri: document.uri.toString(),
    position,
    message,
  });
  if (response.error) return response;
  // The history is the panel's, and answers with a note when it has no step.
  if (message.type === "state") return { ...response, canUndo: true, canRedo: true };
  if (message.type === "export") {
    const { name = "", data = "", note } = response;
    const content = async () => Buffer.from(data, "base64");
    const target = await saveExport(server, document, { suggestion: name, content });
    return { saved: target ? nameOf(target) : null, note };
  }
  if (message.type === "reveal" && response.range) {
    const { start, end } = response.range;
    await source.reveal(new vscode.Range(start.line, start.character, end.line, end.character));
  }
  return response;
}
