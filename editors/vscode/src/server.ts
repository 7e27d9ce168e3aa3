import * as vscode from "vscode";
import { type DocumentLink, LanguageClient, type StaticFeature } from "vscode-languageclient/node";
import { findBinary } from "./binary";
import { defaultFolder } from "./documents";
import { messageOf } from "./errors";

/** Asks that the "Preview" lens run our command, which opens the panel and not a browser. */
const OWN_PREVIEW: StaticFeature = {
  fillClientCapabilities(capabilities) {
    capabilities.experimental = { ...capabilities.experimental, previewCommand: true };
  },
  initialize() {},
  getState: () => ({ kind: "static" }),
  clear() {},
};

/** The language server. It starts on first use, so a window without mazes runs no process. */
export class Server {
  private readonly output = vscode.window.createOutputChannel("MDL");
  private readonly synced = new vscode.EventEmitter<vscode.TextDocument>();
  private client?: Promise<LanguageClient>;

  /** Fires once a document's new text has been sent, so that a request made then sees it. */
  readonly onDidSync = this.synced.event;

  constructor(private readonly extensionPath: string) {}

  start(): Promise<LanguageClient> {
    this.client ??= this.reported(this.launch());
    return this.client;
  }

  restart(): void {
    this.client = this.reported(this.stop().then(() => this.launch()));
  }

  restartIfStarted(): void {
    if (this.client) this.restart();
  }

  async stop(): Promise<void> {
    // A server that never started, or has died, needs no stopping.
    await this.client?.then((client) => client.dispose()).catch(() => {});
  }

  async request<Result>(method: string, params: object): Promise<Result> {
    const client = await this.start();
    return client.sendRequest(method, params);
  }

  /** The files that a maze draws with, which are the server's only links. */
  async spritesOf(document: vscode.TextDocument): Promise<vscode.Uri[]> {
    const textDocument = { uri: document.uri.toString() };
    const links = await this.request<DocumentLink[] | null>("textDocument/documentLink", {
      textDocument,
    });
    if (!links) throw new Error("the maze is no longer open.");
    return links.flatMap(({ target }) => (target ? [vscode.Uri.parse(target)] : []));
  }

  private async launch(): Promise<LanguageClient> {
    const command = await findBinary(this.extensionPath);
    this.output.appendLine(`Starting ${command}`);
    const client = new LanguageClient(
      "mdl",
      "MDL",
      { command, args: ["lsp"], options: { cwd: defaultFolder() } },
      {
        documentSelector: [{ language: "mdl" }],
        outputChannel: this.output,
        initializationOptions: () => vscode.workspace.getConfiguration().get("mdl"),
        synchronize: { configurationSection: "mdl" },
        middleware: {
          didOpen: (document, next) => next(document).then(() => this.synced.fire(document)),
          didChange: (event, next) => next(event).then(() => this.synced.fire(event.document)),
        },
      },
    );
    client.registerFeature(OWN_PREVIEW);
    await client.start();
    return client;
  }

  private reported(client: Promise<LanguageClient>): Promise<LanguageClient> {
    client.catch(async (error) => {
      this.output.appendLine(messageOf(error));
      if (await vscode.window.showErrorMessage(messageOf(error), "Open Settings")) {
        await vscode.commands.executeCommand("workbench.action.openSettings", "mdl.path");
      }
    });
    return client;
  }
}
