import * as path from "node:path";
import * as vscode from "vscode";
import type { Range } from "vscode-languageclient";
import { messageOf } from "../errors";
import { askForTarget } from "../export";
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

/** The server answers the page, except where it takes an editor: undo, the cursor and dialogs. */
export async function answer(server: Server, source: Source, message: Message): Promise<object> {
  try {
    if (message.type === "undo" || message.type === "redo") {
      await source.run(message.type);
      return {};
    }
    const { uri, cursor } = source;
    const position = cursor && { line: cursor.line, character: cursor.character };
    const response = await server.request<Response>("mdl/preview", { uri, position, message });
    if (response.error) return response;
    if (message.type === "state") return { ...response, canUndo: true, canRedo: true };
    if (message.type === "export") return { saved: await save(source.document, response), note: response.note };
    if (message.type === "reveal" && response.range) {
      const { start, end } = response.range;
      await source.reveal(new vscode.Range(start.line, start.character, end.line, end.character));
    }
    return response;
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** The name of the file written, or null if the user cancels. */
async function save(document: vscode.TextDocument, { name = "", data = "" }: Response): Promise<string | null> {
  const target = await askForTarget(document, name);
  if (!target) return null;
  await vscode.workspace.fs.writeFile(target, Buffer.from(data, "base64"));
  return path.posix.basename(target.path);
}
