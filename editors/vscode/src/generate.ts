// The New Maze command.

import { decode } from "js-base64";
import * as vscode from "vscode";
import type { Choices, EncodedFile } from "./protocol";
import type { Server } from "./server";
import { openUntitled } from "./untitled";

const TITLE = "New Maze";
const SHORTEST_SIDE = 3;

const ANY_DIFFICULTY = "any";

/** What the algorithms and difficulties give. The server says which there are. */
const DESCRIPTIONS: Record<string, string> = {
  backtracker: "Long, winding passages",
  division: "Long, straight walls",
  prim: "Short dead ends that spread from one place",
  kruskal: "Short dead ends, evenly spread",
  wilson: "Every maze is equally likely",
  sidewinder: "One passage along the top",
  any: "As the algorithm carves it",
  easy: "A nearly direct route, with short decoys",
  medium: "A winding route",
  hard: "A long route with many decisions",
};

interface Size {
  rows: number;
  columns: number;
}

/** Asks for a size, an algorithm and a difficulty, and opens a random maze, not yet saved. */
export async function newMaze(server: Server): Promise<void> {
  const size = await askForSize();
  if (!size) return;
  const { generators, difficulties } = await server.command<Choices>("mdl.choices");
  const algorithm = await pick("Algorithm", generators);
  if (!algorithm) return;
  const chosen = await pick("Difficulty", [ANY_DIFFICULTY, ...difficulties]);
  if (!chosen) return;

  const difficulty = chosen === ANY_DIFFICULTY ? undefined : chosen;
  const options = { size: [size.rows, size.columns], algorithm, difficulty };
  const { data, notes } = await server.command<EncodedFile>("mdl.generate", options);
  await openUntitled(algorithm, decode(data));
  for (const note of notes) void vscode.window.showInformationMessage(note);
}

async function askForSize(): Promise<Size | undefined> {
  const advice = `Give rows and columns, each at least ${SHORTEST_SIDE}, such as 21,31.`;
  const answer = await vscode.window.showInputBox({
    title: TITLE,
    prompt: "Rows and columns",
    value: "21,21",
    validateInput: (text) => (parseSize(text) ? undefined : advice),
  });
  if (answer === undefined) return undefined;
  return parseSize(answer);
}

/** Reads `21,31`, `21 31` or `21 x 31`. One number stands for a square. */
function parseSize(text: string): Size | undefined {
  const numbers = /^\s*(?<rows>\d+)(?:[\s,x×]+(?<columns>\d+))?\s*$/i.exec(text)?.groups;
  if (!numbers) return undefined;
  const rows = Number(numbers.rows);
  const columns = Number(numbers.columns ?? numbers.rows);
  if (rows < SHORTEST_SIDE || columns < SHORTEST_SIDE) return undefined;
  return { rows, columns };
}

async function pick(placeHolder: string, names: string[]): Promise<string | undefined> {
  const items = names.map((name) => ({ label: name, description: DESCRIPTIONS[name] }));
  const item = await vscode.window.showQuickPick(items, { title: TITLE, placeHolder });
  return item?.label;
}
