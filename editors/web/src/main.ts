// Connects the parts of the playground.

import { Desk } from "./desk";
import { element } from "./dom";
import { Editor } from "./editor/editor";
import { applyEdit } from "./editor/edits";
import { format } from "./editor/format";
import { EXAMPLES } from "./examples";
import { importAll } from "./import/import";
import { FileInputs } from "./import/inputs";
import { type Item, showMenu } from "./menu";
import { askForNewMaze } from "./new-maze";
import { showError } from "./notices";
import { Preview } from "./preview";
import { Supervisor } from "./server/supervisor";
import { openLink, share } from "./sharing";

const editor = new Editor(({ docChanged, selectionSet }) => {
  if (docChanged) {
    desk.textChanged();
    supervisor.textChanged();
  }
  if (docChanged || selectionSet) preview.refresh();
});
const desk = new Desk(editor, () => {
  supervisor.textChanged();
  preview.refresh();
});
const preview = new Preview(editor, () => desk.download());
const supervisor = new Supervisor(
  editor.client,
  (edit) => applyEdit(editor.view, edit),
  () => preview.load(),
);

const inputs = new FileInputs((files) => void importAll(desk, files));
inputs.listenTo(document);
preview.frame.onload = () => {
  if (preview.frame.contentDocument) inputs.listenTo(preview.frame.contentDocument);
};

function exampleItems(): Item[] {
  return EXAMPLES.map(({ title, detail, stem, text }) => ({
    label: title,
    detail,
    run: () => desk.lookAt(stem, text),
  }));
}

function keptItems(): Item[] {
  const mazes = desk.keptMazes();
  if (mazes.length === 0) return [{ label: "None yet", detail: "What you change is kept here" }];
  return mazes.map((maze) => ({
    label: maze.name,
    detail: new Date(maze.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
    run: () => desk.reopen(maze.name),
  }));
}

function bindMenu(id: string, items: () => Item[]): void {
  element(id).onclick = () => showMenu(items(), element(id).getBoundingClientRect());
}

bindMenu("examples", exampleItems);
bindMenu("yours", keptItems);
bindMenu("delete", () => [
  { label: "Keep it" },
  { label: "Delete it for good", run: () => desk.delete() },
]);
element("new").onclick = () => askForNewMaze(desk).catch(showError);
element("share").onclick = () => share(editor.text).catch(showError);
element("format").onclick = () => format(editor.view);
element("download").onclick = () => desk.download();
addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  desk.download();
});
addEventListener("hashchange", () => {
  // Going back from a link leads to an address without one.
  if (location.hash) openLink(desk, location.hash).catch(showError);
  else desk.resume();
});

const fragment = location.hash;
desk.resume();
await openLink(desk, fragment).catch(showError);
await supervisor.start();
