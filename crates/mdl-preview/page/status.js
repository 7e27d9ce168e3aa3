// What the page says in words: the banner, the list of problems and the status bar.

import { create, element, setList, setText } from "./dom.js";
import { withCommas } from "./numbers.js";
import { isSameCell } from "./protocol.js";

/** @import {Cell, FileStatus, State} from "./protocol.js" */
/** @typedef {{text: string, buttons?: string[]}} Banner */
/** @typedef {{severity: string, label: string, message: string}} Problem */

const MOST_PROBLEMS = 20;
const BANNER_BUTTONS = ["download", "reload", "copy"];

/**
 * @param {State | undefined} state
 * @param {string} connectionProblem why mdl is out of reach, if it is
 */
export function showBanner(state, connectionProblem) {
  /** @type {Banner} */
  let banner = { text: connectionProblem };
  if (state && !connectionProblem) banner = bannerOf(state);

  setText("banner-text", banner.text);
  element("banner").hidden = !banner.text;
  for (const id of BANNER_BUTTONS) element(id).hidden = !banner.buttons?.includes(id);
}

/**
 * @param {State} state
 * @returns {Banner}
 */
function bannerOf({ file, maze, marks, whyNot }) {
  if (file?.changedOnDisk) {
    return {
      text: "The file changed on disk, so Save will not overwrite it.",
      buttons: ["download", "reload"],
    };
  }
  if (file?.deleted && file.isMdl) return { text: "The file was deleted. Save writes it again." };
  if (!maze) return { text: file?.deleted ? "The file was deleted." : "" };
  if (file && !file.isMdl) return bannerForAnotherFormat(file, whyNot ?? "");
  // The list of problems says enough.
  if (marks.length > 0) return { text: "" };
  return { text: whyNot ?? "" };
}

/**
 * @param {FileStatus} file
 * @param {string} whyNoPainting
 * @returns {Banner}
 */
function bannerForAnotherFormat(file, whyNoPainting) {
  const text = file.deleted ? `The file was deleted. ${whyNoPainting}` : whyNoPainting;
  if (file.whyNoCopy) return { text: `${text} No copy can be made: ${file.whyNoCopy}.` };
  return { text, buttons: ["copy"] };
}

/** @param {State} state */
export function showState(state) {
  const { maze } = state;
  element("stage").classList.toggle("outdated", !maze);
  element("stage").dataset.selected = String(state.selected.length);
  setText("size", maze ? `${withCommas(maze.rows)} × ${withCommas(maze.cols)}` : "");
  setText("route", maze?.route);

  const problems = problemsOf(state);
  element("problems").hidden = problems.length === 0;
  setList(element("problems"), problems, problemItem);
}

/**
 * @param {State} state
 * @returns {Problem[]}
 */
function problemsOf({ marks, problem }) {
  const problems = marks
    .slice(0, MOST_PROBLEMS)
    .map(({ severity, line, message }) => ({ severity, label: `Line ${line}`, message }));
  // If a text gives no maze, its errors already say why.
  const hasErrors = marks.some((mark) => mark.severity === "error");
  if (problem && !hasErrors) {
    problems.unshift({ severity: "error", label: "No maze", message: problem });
  }
  return problems;
}

/** @param {Problem} problem */
function problemItem({ severity, label, message }) {
  const item = create("li");
  item.className = severity;
  item.append(create("b", label), message);
  return item;
}

/**
 * @param {State | undefined} state
 * @param {Cell | undefined} cell
 * @param {string | null} distance
 */
export function showCell(state, cell, distance) {
  const facts = [];
  if (cell) {
    const [row, col] = cell;
    facts.push(`Row ${row}, column ${col}`);
    if (state) facts.push(...thingsOn(cell, state));
    if (distance) facts.push(distance);
  }
  const text = facts.join(" · ");
  setText("cell", text);
  const isUsingKeyboard = element("stage").matches(":focus-visible");
  if (isUsingKeyboard) setText("spoken", text);
}

/**
 * @param {Cell} cell
 * @param {State} state
 */
function thingsOn(cell, { maze, marks }) {
  const things = [];
  if (isSameCell(maze?.entrance, cell)) things.push("entrance");
  if (maze?.exits.some((exit) => isSameCell(exit, cell))) things.push("exit");
  const character = maze?.actors.find((actor) => isSameCell(actor.cell, cell));
  if (character) things.push(character.name);
  const problem = marks.find((mark) => isSameCell(mark.cell, cell));
  if (problem) things.push(problem.was ? "moved" : problem.severity);
  return things;
}
