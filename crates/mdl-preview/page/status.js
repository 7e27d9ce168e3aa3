// What the page says in words: the banner, the list of problems and the status bar.

import { create, element, grouped, setList, setText } from "./dom.js";

/** @import {Cell, State} from "./host.js" */

const MOST_PROBLEMS = 20;

/** @param {State | undefined} state @param {string} trouble why mdl is out of reach, if it is */
export function showBanner(state, trouble) {
  const { text, action } = trouble || !state ? { text: trouble } : bannerOf(state);
  setText("banner-text", text);
  element("banner").hidden = !text;
  for (const id of ["reload", "copy"]) element(id).hidden = id !== action;
}

/** @param {State} state @returns {{text: string, action?: "reload" | "copy"}} */
function bannerOf({ file, maze, marks, whyNot }) {
  if (file?.changedOnDisk) {
    const text =
      "The file changed on disk, so Save will not overwrite it. Export keeps your version.";
    return { text, action: "reload" };
  }
  if (file?.deleted && file.isMdl) return { text: "The file was deleted. Save writes it again." };
  if (!maze) return { text: file?.deleted ? "The file was deleted." : "" };
  if (file && !file.isMdl) {
    const text = file.deleted ? `The file was deleted. ${whyNot}` : `${whyNot}`;
    return file.whyNoCopy
      ? { text: `${text} No copy can be made: ${file.whyNoCopy}.` }
      : { text, action: "copy" };
  }
  return { text: marks.length ? "" : (whyNot ?? "") };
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

/** @param {State | undefined} state @param {Cell | undefined} cell @param {string | null} distance */
export function showCell(state, cell, distance) {
  /** @param {Cell | null | undefined} other */
  const here = (other) => String(other) === String(cell);
  const { maze, marks = [] } = state ?? {};
  const facts = cell && [
    `Row ${cell[0]}, column ${cell[1]}`,
    here(maze?.entrance) && "entrance",
    maze?.exits.some(here) && "exit",
    maze?.actors.find((actor) => here(actor.cell))?.name,
    marks.find((mark) => here(mark.cell))?.severity,
    distance,
  ];
  const text = facts?.filter(Boolean).join(" · ");
  setText("cell", text);
  if (element("stage").matches(":focus-visible")) setText("spoken", text);
}
