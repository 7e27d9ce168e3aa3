// Starts `mdl lsp`, and connects VS Code's language client to it.

import * as vscode from "vscode";
import { LanguageClient, type StaticFeature } from "vscode-languageclient/node";
import manifest from "../package.json";
import { defaultFolder } from "./documents";

/** Makes room for the extension's own commands beside the server's. */
const OWN_COMMANDS: StaticFeature = {
  // Asks that the "Preview" lens run our command, which opens the panel and not a browser.
  fillClientCapabilities(capabilities) {
    capabilities.experimental = { ...capabilities.experimental, previewCommand: true };
  },

  // The client registers each of the server's commands with VS Code, and would fail on an id that
  // the palette has already, such as `mdl.solve`. Programs reach those through `mdl.serverCommand`.
  preInitialize({ executeCommandProvider: provider }) {
    if (!provider) return;
    const taken = manifest.contributes.commands.map(({ command }) => command);
    provider.commands = provider.commands.filter((command) => !taken.includes(command));
  },

  initialize() {},
  getState: () => ({ kind: "static" }),
  clear() {},
};

/** `onSync` is called each time that the server knows a document to have changed. */
export async function startClient(
  binary: string,
  outputChannel: vscode.OutputChannel,
  onSync: (uri: vscode.Uri) => void,
): Promise<LanguageClient> {
  const program = { command: binary, args: ["lsp"], options: { cwd: defaultFolder() } };
  const client = new LanguageClient("mdl", "MDL", program, {
    documentSelector: [{ language: "mdl" }],
    outputChannel,
    initializationOptions: () => vscode.workspace.getConfiguration().get("mdl"),
    synchronize: { configurationSection: "mdl" },
    middleware: {
      async didOpen(document, send) {
        await send(document);
        onSync(document.uri);
      },
      async didChange(event, send) {
        await send(event);
        onSync(event.document.uri);
      },
    },
  });
  client.registerFeature(OWN_COMMANDS);
  client.onNotification("mdl/rechecked", ({ uri }: { uri: string }) =>
    onSync(vscode.Uri.parse(uri)),
  );
  await client.start();
  return client;
}
