// Which maze is in the editor, and when it goes on the shelf.

import { isolateHistory } from "@codemirror/commands";
import { download, element } from "./dom";
import type { Editor } from "./editor/editor";
import { START } from "./examples";
import { type Action, CLOSE, dismiss, showUntilRemoved } from "./notices";
import * as shelf from "./shelf";

/** Storing is slow for a large maze, so it waits for a pause in the typing. */
const KEEP_DELAY_MS = 300;

export class Desk {
  private name = "";
  /** An example or a link goes on the shelf only when it is first changed. */
  private isKept = false;
  private hasChanges = false;
  private timer = 0;

  constructor(
    private readonly editor: Editor,
    private readonly onOpen: () => void,
  ) {
    shelf.onChangeInOtherTab((name, text) => this.follow(name, text));
    document.addEventListener("visibilitychange", () => this.keepChanges());
    addEventListener("beforeunload", (event) => {
      this.keepChanges();
      // This makes the browser ask before it leaves.
      if (!shelf.isAllStored()) event.preventDefault();
    });
  }

  resume(): void {
    this.keepChanges();
    const maze = shelf.mazeToResume();
    if (maze) this.display(maze, { isKept: true });
    else this.lookAt(START.stem, START.text);
  }

  keptMazes(): shelf.KeptMaze[] {
    this.keepChanges();
    return shelf.keptMazes();
  }

  /** Opens one of the user's mazes, as it is on the shelf now. */
  reopen(name: string): void {
    const maze = this.keptMazes().find((kept) => kept.name === name);
    if (maze) this.display(maze, { isKept: true });
  }

  /** Opens a text that is not the user's yet. */
  lookAt(stem: string, text: string): void {
    this.keepChanges();
    this.display({ name: shelf.unusedName(stem), text }, { isKept: false });
  }

  /**
   * Puts what some work makes on the shelf, and opens it. But if the user has typed on meanwhile,
   * the editor stays theirs, and the result is an action that opens it.
   */
  async add(stem: string, making: Promise<string>): Promise<Action[]> {
    const before = this.editor.view.state.doc;
    const text = await making;
    this.keepChanges();
    const maze = { name: shelf.unusedName(stem), text };
    store(maze);
    if (this.editor.view.state.doc !== before) {
      return [{ label: `Open ${maze.name}`, run: () => this.reopen(maze.name) }];
    }
    this.display(maze, { isKept: true });
    return [];
  }

  textChanged(): void {
    this.hasChanges = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.keepChanges(), KEEP_DELAY_MS);
    dropFragment();
  }

  download(): void {
    download(this.name, this.editor.text);
    // From now on, forks are compared with this text.
    const textDocument = { uri: this.editor.uri };
    this.editor.client.notification("textDocument/didSave", { textDocument });
  }

  delete(): void {
    this.hasChanges = false;
    shelf.forget(this.name);
    this.resume();
  }

  private display({ name, text }: shelf.Maze, { isKept }: { isKept: boolean }): void {
    this.name = name;
    this.isKept = isKept;
    this.editor.open(name, text);
    dismiss();
    dropFragment();
    this.showName();
    this.onOpen();
  }

  private showName(): void {
    element("name").textContent = this.name;
    element("delete").hidden = !this.isKept;
    document.title = `${this.name} – mdl playground`;
    if (this.isKept) shelf.noteShown(this.name);
  }

  private keepChanges(): void {
    if (!this.hasChanges) return;
    this.hasChanges = false;
    // Another tab may have taken the name meanwhile.
    if (!this.isKept) this.name = shelf.unusedName(stemOf(this.name));
    this.isKept = true;
    this.showName();
    store({ name: this.name, text: this.editor.text });
  }

  /** Two tabs with one maze stay alike, so neither overwrites what the other has typed. */
  private follow(name: string, text: string | undefined): void {
    if (!this.isKept || name !== this.name || text === this.editor.text) return;
    if (text === undefined) {
      // The next maze with this name is another one.
      this.isKept = false;
      this.showName();
      return;
    }
    const { view } = this.editor;
    const changes = { from: 0, to: view.state.doc.length, insert: text };
    view.dispatch({ changes, annotations: isolateHistory.of("full") });
    this.hasChanges = false;
  }
}

function store(maze: shelf.Maze): void {
  const wasAllStored = shelf.isAllStored();
  if (shelf.keep(maze) || !wasAllStored) return;
  const warning = `This browser has no room to keep ${maze.name}. Download it before you leave.`;
  showUntilRemoved(warning, CLOSE).role = "alert";
}

export function stemOf(name: string): string {
  return name.replace(/(?<=.)\.[^.]*$/, "");
}

/** The address must not stand for a text that is no longer the one on show. */
function dropFragment(): void {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}
