// New, undo, Save, Export and the other actions on the document as a whole.

import {
  ask,
  button,
  create,
  element,
  messageOf,
  report,
  setList,
  setText,
  toast,
  typed,
} from "./dom.js";
import { request } from "./host.js";

/** @import {State} from "./host.js" */

export class FileActions {
  #modified = false;
  #fill = typed("new-fill", HTMLSelectElement);

  /** @param {() => void} refresh */
  constructor(refresh) {
    /** @param {"undo" | "redo" | "save" | "reload" | "copy"} type */
    const run = (type) =>
      request(type)
        .then(({ note }) => toast(note), report)
        .then(refresh);
    for (const type of /** @type {const} */ (["undo", "redo", "save", "copy"]))
      button(type).onclick = () => run(type);
    button("reload").onclick = async () => {
      if (
        !this.#modified ||
        (await ask("Replace your unsaved changes with the file on disk?", "Reload"))
      )
        run("reload");
    };
    addEventListener("beforeunload", (event) => this.#modified && event.preventDefault());

    const dialog = typed("new-dialog", HTMLDialogElement);
    button("new").onclick = () => {
      setText("new-error", "");
      dialog.showModal();
    };
    button("new-cancel").onclick = () => dialog.close();
    element("new-form").onsubmit = async (event) => {
      event.preventDefault();
      const [rows, cols] = ["new-rows", "new-cols"].map(
        (id) => typed(id, HTMLInputElement).valueAsNumber,
      );
      try {
        toast((await request("new", { rows, cols, fill: this.#fill.value })).note);
        dialog.close();
        button("fit").click();
        refresh();
      } catch (error) {
        setText("new-error", messageOf(error));
      }
    };
  }

  /** @param {State} state */
  update({ name, file, maze, canUndo, canRedo, generators, exports }) {
    this.#modified = file?.modified ?? false;
    document.title = `${this.#modified ? "• " : ""}${name}`;
    setText("name", name);
    element("modified").hidden = !this.#modified;
    button("new").hidden = button("save").hidden = !file?.isMdl;
    showAvailable("save", this.#modified || file?.deleted);
    button("undo").hidden = button("redo").hidden = !(file?.isMdl || canUndo || canRedo);
    showAvailable("undo", canUndo);
    showAvailable("redo", canRedo);
    button("export").disabled = !maze;
    setList(this.#fill, ["empty", "filled", ...generators], (fill) => new Option(fill));
    setList(element("formats"), exports, (format) => {
      const choice = create("button", format);
      choice.onclick = () => exportAs(format).catch(report);
      return choice;
    });
  }
}

/**
 * Dims a button but leaves it working, since the page learns of a change a little after the user has made it.
 * @param {string} id
 * @param {boolean | undefined} isAvailable
 */
function showAvailable(id, isAvailable) {
  button(id).ariaDisabled = String(!isAvailable);
}

/** @param {string} format */
async function exportAs(format) {
  element("formats").hidePopover();
  const { name, data, saved, note } = await request("export", { format });
  if (data === undefined) return toast(saved && `Saved ${saved}. ${note ?? ""}`);
  const href = URL.createObjectURL(
    new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))]),
  );
  Object.assign(create("a"), { href, download: name }).click();
  // The download reads the blob after the click returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  toast(note);
}
