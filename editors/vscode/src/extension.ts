// Where VS Code enters the extension.

import * as vscode from "vscode";
import { registerCommands } from "./commands";
import { claimConfig, releaseConfig } from "./configs";
import { type MarkdownPlugin, markdownPlugin } from "./markdown";
import { Preview, VIEW_TYPE } from "./preview/preview";
import { Server } from "./server";

let serverToStop: Server | undefined;

export function activate(context: vscode.ExtensionContext): MarkdownPlugin {
  const server = new Server(context.extensionUri);
  const preview = new Preview(server, context);
  serverToStop = server;

  context.subscriptions.push(
    ...registerCommands(server, preview),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, preview),
    vscode.workspace.onDidOpenTextDocument((document) => documentOpened(document, server)),
    vscode.workspace.onDidSaveTextDocument(claimConfig),
    vscode.workspace.onDidCloseTextDocument(releaseConfig),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("mdl.path")) server.restartIfStarted();
    }),
    vscode.workspace.onDidChangeWorkspaceFolders(() => startIfAnyMaze(server)),
    vscode.workspace.onDidGrantWorkspaceTrust(() => server.restartIfStarted()),
  );
  for (const document of vscode.workspace.textDocuments) documentOpened(document, server);
  void startIfAnyMaze(server);
  return markdownPlugin(context.extensionUri);
}

export async function deactivate(): Promise<void> {
  await serverToStop?.stop();
}

/** Problems lists the mazes that are not open too. */
async function startIfAnyMaze(server: Server): Promise<void> {
  const found = await vscode.workspace.findFiles("**/{*.maze,mdl.toml}", undefined, 1);
  if (found.length > 0) void server.start();
}

function documentOpened(document: vscode.TextDocument, server: Server): void {
  if (document.languageId === "mdl") {
    void server.start();
  } else {
    void claimConfig(document);
  }
}
