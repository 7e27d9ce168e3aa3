// Starts the server, as a program or else as WebAssembly, with VS Code's language client.

import { machine } from "mdl-machine";
import * as vscode from "vscode";
import type {
  BaseLanguageClient,
  LanguageClientOptions,
  StaticFeature,
} from "vscode-languageclient";
import manifest from "../package.json";
import { defaultFolder } from "./documents";
import { WasmClient } from "./wasm-client";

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
  extension: vscode.Uri,
  outputChannel: vscode.OutputChannel,
  onSync: (uri: vscode.Uri) => void,
): Promise<BaseLanguageClient> {
  const options: LanguageClientOptions = {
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
  };
  const native = await machine.nativeClient(extension, options, defaultFolder());
  const client = native ?? new WasmClient(extension, options);
  client.registerFeature(OWN_COMMANDS);
  client.onNotification("mdl/rechecked", ({ uri }: { uri: string }) =>
    onSync(vscode.Uri.parse(uri)),
  );
  await client.start();
  return client;
}
