// Asks how a drawing is to be read: what `--wall` and `--grid` say on the command line.

import { element } from "../dom";

export interface Hints {
  wall?: string;
  grid?: number[];
}

export function askForHints(onAnswer: (hints: Hints) => void): void {
  const dialog = element<HTMLDialogElement>("hints-dialog");
  element("hints-cancel").onclick = () => dialog.close();
  element("hints-form").onsubmit = () => {
    const wall = element<HTMLInputElement>("hints-wall").value;
    const grid = element<HTMLInputElement>("hints-grid").value;
    onAnswer({ wall: wall || undefined, grid: grid.match(/\d+/g)?.map(Number) });
  };
  dialog.showModal();
}
