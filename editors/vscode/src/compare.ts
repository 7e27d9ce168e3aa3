// The Compare with HEAD command.

import { fromUint8Array } from "js-base64";
import { machine } from "mdl-machine";
import * as vscode from "vscode";
import { nameOf } from "./documents";
import { escapeHtml, plainPage } from "./html";
import type { Difference } from "./protocol";
import type { Server } from "./server";

/** Shows how the editor's text, saved or not, differs from the file in the last commit. */
export async function compareWithHead(
  server: Server,
  document: vscode.TextDocument,
): Promise<void> {
  const name = nameOf(document.uri);
  const data = fromUint8Array(await machine.committedBytes(document.uri));
  const { report, summary, png } = await server.command<Difference>(
    "mdl.diff",
    document.uri.toString(),
    { data },
  );
  if (report.same) {
    void vscode.window.showInformationMessage(`${name} is the same maze as in HEAD.`);
    return;
  }

  const title = `${name} since HEAD`;
  const panel = vscode.window.createWebviewPanel("mdl.diff", title, vscode.ViewColumn.Beside);
  const items = summary.map((line) => `<li>${escapeHtml(line)}</li>`).join("");
  const picture = `<img src="data:image/png;base64,${png}" alt="The maze with its changes">`;
  panel.webview.html = plainPage(`<ul>${items}</ul>${picture}`);
}
