import { readFileSync } from "node:fs";
import * as vscode from "vscode";

/** The page that `mdl preview` serves, with the addresses and the security policy of a webview. */
export function pageHtml(webview: vscode.Webview, folder: vscode.Uri): string {
  const file = (name: string) => vscode.Uri.joinPath(folder, name);
  const own = webview.cspSource;
  const policy = `default-src 'none'; script-src ${own}; style-src ${own}; img-src data: blob:; base-uri 'none'`;
  return readFileSync(file("index.html").fsPath, "utf8")
    .replace(
      "<head>",
      () => `<head><meta http-equiv="Content-Security-Policy" content="${policy}">`,
    )
    .replace(/"([\w-]+\.(?:css|js))"/g, (_, name) => `"${webview.asWebviewUri(file(name))}"`);
}

/** Stands in for the page while there is no maze to show. */
export function noticeHtml(reason: string): string {
  const text = reason.replace(/[&<]/g, (special) => `&#${special.charCodeAt(0)};`);
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'">`;
  return `<!doctype html><html lang="en"><head>${policy}</head><body><p>${text} Open a maze to preview it.</p></body></html>`;
}
