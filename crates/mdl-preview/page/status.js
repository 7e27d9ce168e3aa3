// What the page says in words: the banner, the list of problems and the status bar.

import { create, element, grouped, setList, setText } from "./dom.js";
import { Disconnected } from "./host.js";

/** @import {Cell, State} from "./host.js" */

const MOST_PROBLEMS = 20;

/** @param {State | undefined} state @param {boolean} connected */
export function showBanner(state, connected) {
  const changed = connected && state?.file?.changedOnDisk;
  const foreign = connected && state?.file?.isMdl === false && state.maze;
  let text = "";
  if (!connected) text = new Disconnected().message;
  else if (changed) text = "The file changed on disk, so Save will not overwrite it. Export keeps your version.";
  else if (foreign) text = "Only MDL can be painted.";
  else if (state?.maze && !state.marks.length) text = state.whyNot ?? "";
  setText("banner-text", text);
  element("banner").hidden = !text;
  element("reload").hidden = !changed;
  element("copy").hidden = !foreign;
}

/** @param {State} state */
export function showState({ maze, marks, problem, selected }) {
  element("stage").classList.toggle("outdated", !maze);
  element("stage").dataset.selected = String(selected.length);
  setText("size", maze && `${grouped(maze.rows)} × ${grouped(maze.cols)}`);
  setText("route", maze?.route);

  const problems = marks
    .slice(0, MOST_PROBLEMS)
    .map(({ severity, line, message }) => ({ severity, label: `Line ${line}`, message }));
  if (problem && !marks.some(({ message }) => problem.includes(message))) {
    problems.unshift({ severity: "error", label: "No maze", message: problem });
  }
  element("problems").hidden = problems.length === 0;
  setList(element("problems"), problems, ({ severity, label, message }) => {
    const item = create("li", "", severity === "error" ? "error" : "");
    item.append(create("b", label), message);
    return item;
  });
}

/** @param {State | undefined} state @param {Cell | undefined} cell */
export function showCell(state, cell) {
  /** @param {Cell | null | undefined} other */
  const here = (other) => String(other) === String(cell);
  const { maze, marks = [] } = state ?? {};
  const facts = cell && [
    `Row ${cell[0]}, column ${cell[1]}`,
    here(maze?.entrance) && "entrance",
    maze?.exits.some(here) && "exit",
    maze?.actors.find((actor) => here(actor.cell))?.name,
    marks.find((mark) => here(mark.cell))?.severity,
  ];
  const text = facts?.filter(Boolean).join(" · ");
  setText("cell", text);
  if (element("stage").matches(":focus-visible")) setText("spoken", text);
}
