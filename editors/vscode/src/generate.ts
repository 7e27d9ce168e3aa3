import * as vscode from "vscode";
import { run } from "./run";

const ALGORITHMS: vscode.QuickPickItem[] = [
  { label: "backtracker", description: "Long, winding passages" },
  { label: "division", description: "Long, straight walls" },
  { label: "prim", description: "Short dead ends that spread from one place" },
  { label: "kruskal", description: "Short dead ends, evenly spread" },
  { label: "wilson", description: "Every maze is equally likely" },
  { label: "sidewinder", description: "One passage along the top" },
];

/** Asks for a size and an algorithm, and opens a random maze as an untitled document. */
export async function newMaze(binary: string): Promise<void> {
  const title = "New Maze";
  const size = await vscode.window.showInputBox({
    title,
    prompt: "Rows and columns",
    value: "21,21",
    validateInput: (text) => (sizeIn(text) ? undefined : "Give rows and columns, each at least 3, such as 21,31."),
  });
  const rowsAndColumns = size && sizeIn(size);
  if (!rowsAndColumns) return;
  const algorithm = await vscode.window.showQuickPick(ALGORITHMS, { title, placeHolder: "Algorithm" });
  if (!algorithm) return;
  const args = ["generate", "--size", rowsAndColumns, "--algorithm", algorithm.label];
  const content = await run(binary, args, "No maze was made");
  await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: "mdl", content }));
}

/** One number stands for a square. */
function sizeIn(text: string): string | undefined {
  const [, rows, columns = rows] = /^\s*(\d+)(?:[\s,x×]+(\d+))?\s*$/i.exec(text) ?? [];
  return Number(rows) >= 3 && Number(columns) >= 3 ? `${rows},${columns}` : undefined;
}
