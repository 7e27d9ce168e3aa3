// Shows the server's diagnostics: in the text, in the list below it and in the status line.

import { type Diagnostic, forEachDiagnostic, setDiagnostics } from "@codemirror/lint";
import type { EditorView } from "@codemirror/view";
import type { PublishDiagnosticsParams } from "vscode-languageserver-protocol";
import { button, create, element, withCode } from "../dom";
import { showActions } from "./actions";
import { isCurrent, moveCursor, spanOf } from "./edits";

/** In the order of the protocol's numbers, from 1. */
const SEVERITIES = ["error", "warning", "info", "hint"] as const;

export function showProblems(view: EditorView, published: PublishDiagnosticsParams): void {
  // Those of the newer text are on their way.
  if (!isCurrent(view, published.uri, published.version)) return;
  const problems: Diagnostic[] = published.diagnostics.map((found) => ({
    ...spanOf(view.state.doc, found.range),
    severity: SEVERITIES[(found.severity ?? 1) - 1] ?? "error",
    message: found.message,
    source: found.code?.toString(),
    actions: [{ name: "Fix…", apply: (_, from) => fixAt(view, from) }],
  }));
  view.dispatch(setDiagnostics(view.state, problems));
  const wasCursorInSight = isCursorInSight(view);
  element("problems").replaceChildren(...problems.map((problem) => row(view, problem)));
  // The list takes its room from the editor.
  if (wasCursorInSight && !isCursorInSight(view)) view.dispatch({ scrollIntoView: true });
  element("status").textContent = summary(problems);
}

function isCursorInSight(view: EditorView): boolean {
  const cursor = view.coordsAtPos(view.state.selection.main.head);
  const box = view.scrollDOM.getBoundingClientRect();
  return cursor !== null && cursor.top >= box.top && cursor.bottom <= box.bottom;
}

function fixAt(view: EditorView, offset: number): void {
  moveCursor(view, offset);
  showActions(view);
}

function row(view: EditorView, problem: Diagnostic): HTMLElement {
  const line = view.state.doc.lineAt(problem.from).number;
  const goThere = () => {
    moveCursor(view, placeNow(view, problem));
    view.focus();
  };
  const text = button(goThere, create("b", `Line ${line}`), ...withCode(problem.message));
  text.className = `problem ${problem.severity}`;
  text.title = `${problem.severity}: ${problem.source}`;
  const fix = button(() => fixAt(view, placeNow(view, problem)), "Fix…");
  return create("li", text, fix);
}

/** Typing may have moved it since it was listed. */
function placeNow(view: EditorView, problem: Diagnostic): number {
  let place = Math.min(problem.from, view.state.doc.length);
  forEachDiagnostic(view.state, (shown, from) => {
    if (shown === problem) place = from;
  });
  return place;
}

function summary(problems: Diagnostic[]): string {
  const counts: string[] = [];
  for (const severity of ["error", "warning"]) {
    const count = problems.filter((problem) => problem.severity === severity).length;
    if (count > 0) counts.push(`${count} ${severity}${count === 1 ? "" : "s"}`);
  }
  return counts.join(", ") || "No errors";
}
