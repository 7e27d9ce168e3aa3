// Work that may take long or need much memory. It gets a server of its own, so that the editor's
// goes on answering, and so that it can be cancelled.

import { LSPClient } from "@codemirror/lsp-client";
import { showUntilRemoved } from "../notices";
import { Connection, NO_TIMEOUT_MS, wasmModule } from "./connection";

/** Quick work shows no notice. */
const NOTICE_DELAY_MS = 400;

/** `activity` is what the user is told meanwhile, such as "Importing a.png". */
export async function runErrand<Result>(
  activity: string,
  work: (client: LSPClient) => Promise<Result>,
): Promise<Result> {
  const connection = new Connection(await wasmModule(), { died() {} });
  let notice: HTMLElement | undefined;
  const timer = setTimeout(() => {
    const cancel = () => connection.close(`${activity} was cancelled.`);
    notice = showUntilRemoved(`${activity}…`, { label: "Cancel", run: cancel });
  }, NOTICE_DELAY_MS);
  try {
    return await work(new LSPClient({ timeout: NO_TIMEOUT_MS }).connect(connection));
  } finally {
    clearTimeout(timer);
    notice?.remove();
    connection.close("");
  }
}

/** Runs one of the commands in docs/server.md. */
export function command<Result>(
  client: LSPClient,
  name: string,
  ...args: unknown[]
): Promise<Result> {
  return client.request("workspace/executeCommand", { command: name, arguments: args });
}
