// The commands that mirror, rotate, stretch and crop a maze.

import * as vscode from "vscode";
import type { Edited } from "./protocol";
import type { Server } from "./server";

/** A change of `mdl edit`, and how to ask for its value. */
interface Change {
  name: string;
  title: string;
  /** The values to pick from, or a prompt for typing one. */
  value: vscode.QuickPickItem[] | string;
}

const ROW = "The row's number, counted from 0";
const COLUMN = "The column's number, counted from 0";
const CELL = "The cell's row and column, such as 3,12";

/** By the ids of their commands. */
export const CHANGES: Record<string, Change> = {
  "mdl.mirror": {
    name: "mirror",
    title: "Mirror",
    value: [
      { label: "horizontal", description: "Swap left and right" },
      { label: "vertical", description: "Swap top and bottom" },
    ],
  },
  "mdl.rotate": {
    name: "rotate",
    title: "Rotate",
    value: [
      { label: "90", description: "A quarter turn clockwise" },
      { label: "180", description: "Upside down" },
      { label: "270", description: "A quarter turn anticlockwise" },
    ],
  },
  "mdl.insertRow": { name: "insert-row", title: "Insert a Row Before", value: ROW },
  "mdl.insertCol": { name: "insert-col", title: "Insert a Column Before", value: COLUMN },
  "mdl.deleteRow": { name: "delete-row", title: "Delete Row", value: ROW },
  "mdl.deleteCol": { name: "delete-col", title: "Delete Column", value: COLUMN },
  "mdl.resize": { name: "resize", title: "Resize", value: "Rows and columns, such as 21,31" },
  "mdl.openCell": { name: "open", title: "Open Cell", value: CELL },
  "mdl.wallCell": { name: "wall", title: "Wall Cell", value: CELL },
};

/** Has the server change the editor's text, as one edit that can be undone. */
export async function reshape(
  server: Server,
  document: vscode.TextDocument,
  change: Change,
): Promise<void> {
  const value = await askForValue(change);
  if (value === undefined) return;
  const changes = [`${change.name} ${value.replaceAll(/\s*([,x])\s*/g, "$1")}`];
  const { notes } = await server.command<Edited>("mdl.edit", document.uri.toString(), { changes });
  for (const note of notes) void vscode.window.showWarningMessage(`After that change, ${note}.`);
}

async function askForValue({ title, value }: Change): Promise<string | undefined> {
  if (typeof value === "string") return vscode.window.showInputBox({ title, prompt: value });
  const item = await vscode.window.showQuickPick(value, { title });
  return item?.label;
}
