import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";

const FILTERS = { Pictures: ["png", "svg", "jpg", "jpeg", "tif", "tiff", "bmp"], "Text or code": ["txt", "py", "java"] };
const ASKS_FOR_CODE = /^[ \t]*\[\s*output-mode\s*:\s*(java|python)/im;

/** Asks for a file name and builds the editor's text, saved or not, into it. */
export async function exportMaze(binary: string, document: vscode.TextDocument): Promise<void> {
  const folder = folderOf(document);
  const defaultUri = vscode.Uri.file(path.join(folder, `${path.parse(document.fileName).name}.png`));
  const target = await vscode.window.showSaveDialog({ defaultUri, filters: FILTERS, title: "Export Maze" });
  if (!target) return;
  const name = path.basename(target.fsPath);
  const failure = await build(binary, document.getText(), folder, target.fsPath);
  if (failure) throw new Error(`${name} was not exported: ${failure}`);
  void vscode.window.showInformationMessage(`Exported ${name}.`, "Open").then((open) => {
    if (open) void vscode.commands.executeCommand("vscode.open", target);
  });
}

/** Where sprites are looked up. */
function folderOf(document: vscode.TextDocument): string {
  const own = document.uri.scheme === "file" ? path.dirname(document.fileName) : undefined;
  const workspace = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath;
  return [own, workspace].find((folder) => folder && existsSync(folder)) ?? homedir();
}

/** Resolves to the first error, if there is one. */
function build(binary: string, text: string, cwd: string, output: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const args = ["build", "-", "-o", output, "--output-format", "short"];
    // `.txt` stands for text and for code, so mdl leaves it to the maze's `output-mode`, even if that is a picture.
    if (/\.txt$/i.test(output) && !ASKS_FOR_CODE.test(text)) args.push("--format", "text");
    const child = execFile(binary, args, { cwd, maxBuffer: Infinity }, (error, stdout, stderr) => {
      const firstError = `${stdout}\n${stderr}`.split("\n").find((line) => /(^|: )error\b/.test(line));
      resolve(error ? (firstError?.replace(/^<stdin>:(\d+):\d+/, "line $1") ?? error.message) : undefined);
    });
    // If mdl stops before it has read the text, its exit status tells why.
    child.stdin?.on("error", () => {}).end(text);
  });
}
