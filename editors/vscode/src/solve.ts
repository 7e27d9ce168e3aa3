// The Solve command.

import * as vscode from "vscode";
import type { Cli } from "./cli";
import { rewrite } from "./edit";
import { explained } from "./errors";

/** Writes the best route into the editor's text, as one edit that can be undone. */
export async function solveMaze(cli: Cli, document: vscode.TextDocument): Promise<void> {
  const { version } = document;
  await explained("The maze was not solved", async () =>
    rewrite(document, version, await cli.solve(document)),
  );
  const outcome =
    document.version === version ? "The text already has the best route." : "Wrote the best route.";
  vscode.window.setStatusBarMessage(outcome, 5000);
}
