// The HTML that the panel shows.

import * as vscode from "vscode";
import html from "../../../../crates/mdl-preview/page/index.html";
import { escapeHtml, plainPage, policyTag } from "../html";

/** An attribute's value that names one of the page's own files. */
const QUOTED_FILE_NAME = /"([\w-]+\.(?:css|js))"/g;

/** The page that `mdl preview` serves, with the addresses and the security policy of a webview. */
export function pageHtml(webview: vscode.Webview, folder: vscode.Uri): string {
  const policy = policyTag([
    "default-src 'none'",
    `script-src ${webview.cspSource}`,
    `style-src ${webview.cspSource}`,
    "img-src data: blob:",
    "base-uri 'none'",
  ]);
  const addressOf = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(folder, name));
  return html
    .replace("<head>", () => `<head>${policy}`)
    .replace(QUOTED_FILE_NAME, (_match, name) => `"${addressOf(name)}"`);
}

/** Stands in for the page while there is no maze to show. */
export function noticeHtml(reason: string): string {
  return plainPage(`<p>${escapeHtml(reason)} Open a maze to preview it.</p>`);
}
