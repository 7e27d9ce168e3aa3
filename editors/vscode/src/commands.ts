// Registers the extension's commands, and finds the maze that each of them is meant for.

import * as vscode from "vscode";
import { compareWithHead } from "./compare";
import { isMaze } from "./documents";
import { showError } from "./errors";
import { exportMaze } from "./export/command";
import { newMaze } from "./generate";
import { importMaze } from "./import";
import type { Preview } from "./preview/preview";
import { CHANGES, reshape } from "./reshape";
import type { Server } from "./server";
import { solveMaze } from "./solve";

/** The title button passes a Uri, a code lens a string, and the palette and the keys nothing. */
type MazeArgument = vscode.Uri | string | undefined;

export function registerCommands(server: Server, preview: Preview): vscode.Disposable[] {
  const { registerCommand } = vscode.commands;
  return [
    registerMazeCommand("mdl.preview", preview, (maze) => preview.open(maze.uri)),
    registerMazeCommand("mdl.export", preview, (maze) => exportMaze(server, maze)),
    registerMazeCommand("mdl.solve", preview, (maze) => solveMaze(server, maze)),
    registerMazeCommand("mdl.compareWithHead", preview, (maze) => compareWithHead(server, maze)),
    ...Object.entries(CHANGES).map(([id, change]) =>
      registerMazeCommand(id, preview, (maze) => reshape(server, maze, change)),
    ),
    registerCommand("mdl.new", () => newMaze(server).catch(showError)),
    registerCommand("mdl.import", (file) => importMaze(server, file).catch(showError)),
    registerCommand("mdl.savePreviewed", () => preview.focused?.save()),
    registerCommand("mdl.restart", () => server.restart()),
    // For other extensions, which get the result or the error themselves.
    registerCommand("mdl.serverCommand", (command, ...args) => server.command(command, ...args)),
  ];
}

function registerMazeCommand(
  id: string,
  preview: Preview,
  run: (maze: vscode.TextDocument) => Promise<void> | void,
): vscode.Disposable {
  return vscode.commands.registerCommand(id, async (argument: MazeArgument) => {
    try {
      const document = await chosenDocument(argument, preview);
      if (document?.languageId !== "mdl") throw new Error("Open a maze first.");
      if (!isMaze(document)) throw new Error("Open a maze first. A config holds only settings.");
      await run(document);
    } catch (error) {
      showError(error);
    }
  });
}

async function chosenDocument(
  argument: MazeArgument,
  preview: Preview,
): Promise<vscode.TextDocument | undefined> {
  if (argument) {
    const uri = typeof argument === "string" ? vscode.Uri.parse(argument) : argument;
    return vscode.workspace.openTextDocument(uri);
  }
  if (preview.focused) {
    // Showing the text also has VS Code compare it with the disk.
    const editor = await preview.focused.source.show();
    return editor.document;
  }
  return vscode.window.activeTextEditor?.document;
}
