// The New Maze dialog.

import { decode } from "js-base64";
import type { Choices, EncodedFile } from "../../vscode/src/protocol";
import type { Desk } from "./desk";
import { element, elementOfKind } from "./dom";
import { show, showError } from "./notices";
import { command, runErrand } from "./server/errand";

const dialog = elementOfKind("new-dialog", HTMLDialogElement);
const algorithms = elementOfKind("new-algorithm", HTMLSelectElement);
const difficulties = elementOfKind("new-difficulty", HTMLSelectElement);

export async function askForNewMaze(desk: Desk): Promise<void> {
  if (algorithms.length === 0) {
    const choices = await runErrand("Loading", (client) => command<Choices>(client, "mdl.choices"));
    algorithms.replaceChildren(...choices.generators.map((name) => new Option(name)));
    const levels = choices.difficulties.map((name) => new Option(name));
    difficulties.replaceChildren(new Option("any", ""), ...levels);
  }
  element("new-cancel").onclick = () => dialog.close();
  element("new-form").onsubmit = () => void generate(desk).catch(showError);
  dialog.showModal();
}

async function generate(desk: Desk): Promise<void> {
  const field = (name: string) => elementOfKind(`new-${name}`, HTMLInputElement);
  const options = {
    size: [field("rows").valueAsNumber, field("cols").valueAsNumber],
    algorithm: algorithms.value,
    difficulty: difficulties.value || undefined,
    seed: field("seed").value.trim() || undefined,
  };
  const generating = runErrand("Generating", (client) =>
    command<EncodedFile>(client, "mdl.generate", options),
  );
  const text = generating.then(({ data }) => decode(data));
  const actions = await desk.add(options.algorithm, text);
  const { notes } = await generating;
  if (actions.length > 0 || notes.length > 0) {
    show(["The maze is ready.", ...notes].join("\n"), ...actions);
  }
}
