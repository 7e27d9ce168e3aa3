// New, Undo, Save, Export and the other actions on the document as a whole.

import { button, create, element, elementOfKind, setList, setText } from "./dom.js";
import { downloadText, exportAs } from "./download.js";
import { request } from "./host.js";
import { ask, messageOf, reportError, toast } from "./notices.js";

/** @import {State} from "./protocol.js" */

/** What a new maze can start from, beside the generators. */
const PLAIN_FILLS = ["empty", "filled"];
const ANY_DIFFICULTY = "any";

export class FileActions {
  #isModified = false;
  #newDialog = elementOfKind("new-dialog", HTMLDialogElement);
  #newFill = elementOfKind("new-fill", HTMLSelectElement);
  #newDifficulty = elementOfKind("new-difficulty", HTMLSelectElement);
  #refresh;

  /** @param {() => void} refresh */
  constructor(refresh) {
    this.#refresh = refresh;
    button("undo").onclick = () => this.#run("undo");
    button("redo").onclick = () => this.#run("redo");
    button("save").onclick = () => this.#run("save");
    button("copy").onclick = () => this.#run("copy");
    button("reload").onclick = () => this.#reload();
    button("download").onclick = downloadText;

    button("new").onclick = () => {
      setText("new-error", "");
      this.#newDialog.showModal();
    };
    this.#newFill.onchange = () => {
      this.#newDifficulty.disabled = PLAIN_FILLS.includes(this.#newFill.value);
    };
    button("new-cancel").onclick = () => this.#newDialog.close();
    element("new-form").onsubmit = (event) => {
      event.preventDefault();
      this.#createMaze();
    };

    addEventListener("beforeunload", (event) => {
      // This makes the browser ask before it leaves.
      if (this.#isModified) event.preventDefault();
    });
  }

  /** @param {State} state */
  update({ name, file, maze, canUndo, canRedo, generators, difficulties, exports }) {
    this.#isModified = file?.modified ?? false;
    document.title = this.#isModified ? `• ${name}` : name;
    setText("name", name);
    element("modified").hidden = !this.#isModified;

    const isOwnMdlFile = file?.isMdl ?? false;
    const hasHistory = isOwnMdlFile || canUndo || canRedo;
    button("new").hidden = !isOwnMdlFile;
    showButton("save", { shown: isOwnMdlFile, useful: this.#isModified || file?.deleted });
    showButton("undo", { shown: hasHistory, useful: canUndo });
    showButton("redo", { shown: hasHistory, useful: canRedo });
    button("export").disabled = !maze;

    setList(this.#newFill, [...PLAIN_FILLS, ...generators], (fill) => new Option(fill));
    setList(this.#newDifficulty, [ANY_DIFFICULTY, ...difficulties], (name) => new Option(name));
    setList(element("formats"), exports, exportButton);
  }

  /** @param {"undo" | "redo" | "save" | "reload" | "copy"} type */
  async #run(type) {
    try {
      const { note } = await request(type);
      toast(note);
    } catch (error) {
      reportError(error);
    }
    this.#refresh();
  }

  async #reload() {
    if (this.#isModified) {
      const agrees = await ask("Replace your unsaved changes with the file on disk?", "Reload");
      if (!agrees) return;
    }
    this.#run("reload");
  }

  async #createMaze() {
    const rows = elementOfKind("new-rows", HTMLInputElement).valueAsNumber;
    const cols = elementOfKind("new-cols", HTMLInputElement).valueAsNumber;
    const fill = this.#newFill.value;
    const chosen = this.#newDifficulty.value;
    const difficulty = chosen === ANY_DIFFICULTY ? undefined : chosen;
    try {
      const { note } = await request("new", { rows, cols, fill, difficulty });
      toast(note);
      this.#newDialog.close();
      button("fit").click();
      this.#refresh();
    } catch (error) {
      setText("new-error", messageOf(error));
    }
  }
}

/**
 * A button that is of no use is dimmed but still works, since the page learns of a change a little
 * after the user has made it.
 * @param {string} id
 * @param {{shown: boolean, useful: boolean | undefined}} look
 */
function showButton(id, { shown, useful }) {
  button(id).hidden = !shown;
  button(id).ariaDisabled = String(!useful);
}

/** @param {string} format */
function exportButton(format) {
  const choice = create("button", format);
  choice.onclick = () => {
    element("formats").hidePopover();
    exportAs(format);
  };
  return choice;
}
