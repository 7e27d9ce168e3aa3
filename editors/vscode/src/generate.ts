// The New Maze command.

import { existsSync } from "node:fs";
import * as path from "node:path";
import * as vscode from "vscode";
import type { Cli } from "./cli";
import { addressInTab, defaultFolder } from "./documents";
import { rewrite } from "./edit";
import { explained } from "./errors";

const ALGORITHMS: vscode.QuickPickItem[] = [
  { label: "backtracker", description: "Long, winding passages" },
  { label: "division", description: "Long, straight walls" },
  { label: "prim", description: "Short dead ends that spread from one place" },
  { label: "kruskal", description: "Short dead ends, evenly spread" },
  { label: "wilson", description: "Every maze is equally likely" },
  { label: "sidewinder", description: "One passage along the top" },
];

/** Asks for a size and an algorithm, and opens a random maze that is not yet saved. */
export async function newMaze(cli: Cli): Promise<void> {
  const title = "New Maze";
  const size = await vscode.window.showInputBox({
    title,
    prompt: "Rows and columns",
    value: "21,21",
    validateInput: (text) =>
      sizeIn(text) ? undefined : "Give rows and columns, each at least 3, such as 21,31.",
  });
  const rowsAndColumns = size && sizeIn(size);
  if (!rowsAndColumns) return;
  const algorithm = await vscode.window.showQuickPick(ALGORITHMS, {
    title,
    placeHolder: "Algorithm",
  });
  if (!algorithm) return;
  await explained("No maze was made", async () => {
    const text = await cli.generate(rowsAndColumns, algorithm.label);
    const document = await vscode.workspace.openTextDocument(unusedName(algorithm.label));
    await vscode.window.showTextDocument(document);
    await rewrite(document, document.version, text);
  });
}

/** An untitled document needs a path to have a name: without one, its tab shows its first line. */
function unusedName(stem: string): vscode.Uri {
  const open = new Set(vscode.workspace.textDocuments.map((document) => document.uri.toString()));
  for (let number = 1; ; number++) {
    const file = vscode.Uri.file(path.join(defaultFolder(), `${stem}-${number}.maze`));
    const untitled = file.with({ scheme: "untitled" });
    // After a reload, a tab has no document until it is shown.
    const isOpen = open.has(untitled.toString()) || addressInTab(untitled) !== undefined;
    if (!existsSync(file.fsPath) && !isOpen) return untitled;
  }
}

/** One number stands for a square. */
function sizeIn(text: string): string | undefined {
  const [, rows, columns = rows] = /^\s*(\d+)(?:[\s,x×]+(\d+))?\s*$/i.exec(text) ?? [];
  return Number(rows) >= 3 && Number(columns) >= 3 ? `${rows},${columns}` : undefined;
}
