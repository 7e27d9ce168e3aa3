import * as path from "node:path";
import * as vscode from "vscode";
import { folderOf } from "./documents";
import { run } from "./run";

const FILTERS = {
  Pictures: ["png", "svg", "pdf", "gif", "jpg", "jpeg", "tif", "tiff", "bmp"],
  "Text or code": ["txt", "py", "java"],
};
const ASKS_FOR_CODE = /^[ \t]*\[\s*output-mode\s*:\s*(java|python)/im;

/** Asks where to export to, and suggests `name` beside the maze. */
export function askForTarget(document: vscode.TextDocument, name: string, filters?: Record<string, string[]>) {
  const defaultUri = vscode.Uri.file(path.join(folderOf(document), name));
  return vscode.window.showSaveDialog({ defaultUri, filters, title: "Export Maze" });
}

/** Asks for a file name and builds the editor's text, saved or not, into it. */
export async function exportMaze(binary: string, document: vscode.TextDocument): Promise<void> {
  const target = await askForTarget(document, `${path.parse(document.fileName).name}.png`, FILTERS);
  if (!target) return;
  const name = path.basename(target.fsPath);
  const text = document.getText();
  const args = ["build", "-", "-o", target.fsPath, "--output-format", "short"];
  // `.txt` stands for text and for code, so mdl leaves it to the maze's `output-mode`, even if that is a picture.
  if (/\.txt$/i.test(name) && !ASKS_FOR_CODE.test(text)) args.push("--format", "text");
  await run(binary, args, `${name} was not exported`, text, folderOf(document));
  void vscode.window.showInformationMessage(`Exported ${name}.`, "Open").then((open) => {
    if (open) void vscode.commands.executeCommand("vscode.open", target);
  });
}
