import * as vscode from "vscode";
import { findBinary } from "./binary";
import { claimConfig, isMaze, releaseConfig } from "./documents";
import { messageOf } from "./errors";
import { exportMaze } from "./export";
import { newMaze } from "./generate";
import { Preview } from "./preview/panel";
import { Server } from "./server";
import { solveMaze } from "./solve";

let running: Server | undefined;

function showError(error: unknown): void {
  void vscode.window.showErrorMessage(messageOf(error));
}

export function activate(context: vscode.ExtensionContext): void {
  const server = new Server(context.extensionPath);
  const preview = new Preview(server, context.extensionUri);
  running = server;

  const opened = (document: vscode.TextDocument) =>
    void (document.languageId === "mdl" ? server.start() : claimConfig(document));

  // The title button passes a Uri, a code lens passes a string, and the palette and the key pass nothing.
  const mazeCommand = (id: string, run: (document: vscode.TextDocument) => unknown) =>
    vscode.commands.registerCommand(id, async (uri?: vscode.Uri | string) => {
      try {
        const document = uri
          ? await vscode.workspace.openTextDocument(typeof uri === "string" ? vscode.Uri.parse(uri) : uri)
          : (preview.focusedDocument ?? vscode.window.activeTextEditor?.document);
        if (document?.languageId !== "mdl") throw new Error("Open a maze first.");
        if (!isMaze(document)) throw new Error("Open a maze first. A config holds only settings.");
        await run(document);
      } catch (error) {
        showError(error);
      }
    });

  context.subscriptions.push(
    mazeCommand("mdl.preview", (document) => preview.open(document)),
    mazeCommand("mdl.export", async (document) => exportMaze(await findBinary(context.extensionPath), document)),
    mazeCommand("mdl.solve", async (document) => solveMaze(await findBinary(context.extensionPath), document)),
    vscode.commands.registerCommand("mdl.new", () => findBinary(context.extensionPath).then(newMaze).catch(showError)),
    vscode.commands.registerCommand("mdl.restart", () => server.restart()),
    vscode.workspace.onDidOpenTextDocument(opened),
    vscode.workspace.onDidSaveTextDocument(claimConfig),
    vscode.workspace.onDidCloseTextDocument(releaseConfig),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("mdl.path")) server.restartIfStarted();
    }),
    vscode.workspace.onDidGrantWorkspaceTrust(() => server.restartIfStarted()),
  );
  vscode.workspace.textDocuments.forEach(opened);
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
