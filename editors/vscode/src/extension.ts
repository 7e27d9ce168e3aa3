import * as vscode from "vscode";
import { Cli } from "./cli";
import { claimConfig, isMaze, releaseConfig } from "./documents";
import { showError } from "./errors";
import { exportMaze } from "./export";
import { newMaze } from "./generate";
import { Preview, VIEW_TYPE } from "./preview/preview";
import { Server } from "./server";
import { solveMaze } from "./solve";

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server = new Server(context.extensionPath);
  const preview = new Preview(server, context);
  const cli = new Cli(context.extensionPath);
  running = server;

  const opened = (document: vscode.TextDocument) =>
    void (document.languageId === "mdl" ? server.start() : claimConfig(document));

  // The title button passes a Uri, a code lens passes a string, and the palette and the key pass nothing.
  async function chosenDocument(
    uri?: vscode.Uri | string,
  ): Promise<vscode.TextDocument | undefined> {
    if (uri)
      return vscode.workspace.openTextDocument(
        typeof uri === "string" ? vscode.Uri.parse(uri) : uri,
      );
    // Showing the text also has VS Code compare it with the disk.
    const editor = preview.focused
      ? await preview.focused.source.show()
      : vscode.window.activeTextEditor;
    return editor?.document;
  }

  const mazeCommand = (id: string, run: (document: vscode.TextDocument) => unknown) =>
    vscode.commands.registerCommand(id, async (uri?: vscode.Uri | string) => {
      try {
        const document = await chosenDocument(uri);
        if (document?.languageId !== "mdl") throw new Error("Open a maze first.");
        if (!isMaze(document)) throw new Error("Open a maze first. A config holds only settings.");
        await run(document);
      } catch (error) {
        showError(error);
      }
    });

  context.subscriptions.push(
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, preview),
    mazeCommand("mdl.preview", (document) => preview.open(document.uri)),
    mazeCommand("mdl.export", (document) => exportMaze(cli, server, document)),
    mazeCommand("mdl.solve", (document) => solveMaze(cli, document)),
    vscode.commands.registerCommand("mdl.new", () => newMaze(cli).catch(showError)),
    vscode.commands.registerCommand("mdl.savePreviewed", () => preview.focused?.save()),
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
