// The Solve command.

import * as vscode from "vscode";
import { ResponseError } from "vscode-languageclient";
import type { Solution } from "./protocol";
import type { Server } from "./server";

const STATUS_DURATION_MS = 5000;

/** Has the server write the best route into the editor's text, as one edit that can be undone. */
export async function solveMaze(server: Server, document: vscode.TextDocument): Promise<void> {
  const versionBefore = document.version;
  const { solved } = await addRoute(server, document);
  if (!solved) throw new Error("The maze has no route from its entrance to an exit.");

  const wasEdited = document.version !== versionBefore;
  const status = wasEdited ? "Wrote the best route." : "The text already has the best route.";
  vscode.window.setStatusBarMessage(status, STATUS_DURATION_MS);
}

async function addRoute(server: Server, document: vscode.TextDocument): Promise<Solution> {
  try {
    return await server.command("mdl.solve", document.uri.toString(), { addRoute: true });
  } catch (error) {
    // The server knows only that the editor refused its edit.
    if (error instanceof ResponseError && error.data?.reason === "not-applied") {
      throw new Error("The route was not written: the text is read-only, or changed meanwhile.");
    }
    throw error;
  }
}
