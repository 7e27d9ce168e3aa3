// Gives our language to the `*.config` files that are ours.
//
// The manifest cannot do this. It can test only the very first line, and would test it in any file.

import * as vscode from "vscode";
import { hasConfigExtension } from "./documents";

const BLANK_OR_COMMENT = /^\s*(\/\/|#|$)/;
const VERSION_SETTING = /^\s*\[\s*version\s*[:=\d]/i;

/** Each document is claimed only once, so that the user can still choose another language. */
const claimed = new Set<string>();

export async function claimConfig(document: vscode.TextDocument): Promise<void> {
  const uri = document.uri.toString();
  if (document.languageId === "mdl" || claimed.has(uri)) return;
  if (!hasConfigExtension(document) || !startsWithVersion(document)) return;
  claimed.add(uri);
  await vscode.languages.setTextDocumentLanguage(document, "mdl");
}

export function releaseConfig(document: vscode.TextDocument): void {
  // A change of language is also reported as a close.
  if (document.isClosed) claimed.delete(document.uri.toString());
}

function startsWithVersion(document: vscode.TextDocument): boolean {
  for (let line = 0; line < document.lineCount; line++) {
    const { text } = document.lineAt(line);
    if (!BLANK_OR_COMMENT.test(text)) return VERSION_SETTING.test(text);
  }
  return false;
}
