// Asks how a drawing is to be read: what `--wall` and `--grid` say on the command line.

import { element, elementOfKind } from "../dom";

export interface Hints {
  wall?: string;
  grid?: number[];
}

export function askForHints(onAnswer: (hints: Hints) => void): void {
  const dialog = elementOfKind("hints-dialog", HTMLDialogElement);
  element("hints-cancel").onclick = () => dialog.close();
  element("hints-form").onsubmit = () => {
    const wall = elementOfKind("hints-wall", HTMLInputElement).value;
    const grid = elementOfKind("hints-grid", HTMLInputElement).value;
    onAnswer({ wall: wall || undefined, grid: grid.match(/\d+/g)?.map(Number) });
  };
  dialog.showModal();
}
