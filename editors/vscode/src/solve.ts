import * as vscode from "vscode";
import { folderOf } from "./documents";
import { run } from "./run";

const FAILURE = "The maze was not solved";

/** Adds the best route to the editor's text, as one edit that can be undone. */
export async function solveMaze(binary: string, document: vscode.TextDocument): Promise<void> {
  const [text, version] = [document.getText(), document.version];
  const args = ["solve", "-", "--to", "mdl"];
  const solved = await run(binary, args, FAILURE, text, folderOf(document));
  if (document.version !== version) throw new Error(`${FAILURE}: its text changed meanwhile.`);

  // Leaving the common start alone keeps the cursor and the folds in place.
  let same = 0;
  while (same < text.length && text[same] === solved[same]) same++;
  const edit = new vscode.WorkspaceEdit();
  const rest = new vscode.Range(document.positionAt(same), document.positionAt(text.length));
  edit.replace(document.uri, rest, solved.slice(same));
  if (!(await vscode.workspace.applyEdit(edit))) throw new Error(`${FAILURE}: its text cannot be changed.`);
  vscode.window.setStatusBarMessage("Added the route as the last line.", 5000);
}
