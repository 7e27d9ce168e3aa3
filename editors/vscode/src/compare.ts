// The Compare with HEAD command.

import { execFile } from "node:child_process";
import * as path from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { nameOf } from "./documents";
import { escapeHtml, plainPage } from "./html";
import type { Difference } from "./protocol";
import type { Server } from "./server";

/** The limit on a maze's file. */
const MOST_BYTES = 256 * 1024 * 1024;

/** Shows how the editor's text, saved or not, differs from the file in the last commit. */
export async function compareWithHead(
  server: Server,
  document: vscode.TextDocument,
): Promise<void> {
  const name = nameOf(document.uri);
  const data = (await committedBytes(document.uri)).toString("base64");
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

async function committedBytes(uri: vscode.Uri): Promise<Buffer> {
  const name = nameOf(uri);
  if (uri.scheme !== "file") throw new Error(`${name} is not a file, so Git does not have it.`);
  // A repository's own settings can make Git run programs.
  if (!vscode.workspace.isTrusted) throw new Error("Trust this workspace to compare with Git.");
  try {
    const { stdout } = await promisify(execFile)("git", ["cat-file", "blob", `HEAD:./${name}`], {
      cwd: path.dirname(uri.fsPath),
      encoding: "buffer",
      maxBuffer: MOST_BYTES,
    });
    return stdout;
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: Buffer };
    const cause = stderr?.toString().replace("fatal: ", "").trim() || message;
    throw new Error(`Git cannot give ${name} as it is in HEAD: ${cause}`);
  }
}
