// The ways in which a file reaches the page: chosen, dropped or pasted.

import { element, elementOfKind } from "../dom";

export class FileInputs {
  private readonly dropZone = element("drop");

  constructor(private readonly onFiles: (files: File[]) => void) {
    const chooser = elementOfKind("file", HTMLInputElement);
    element("import").onclick = () => chooser.click();
    chooser.onchange = () => {
      this.onFiles([...(chooser.files ?? [])]);
      chooser.value = "";
    };
    this.dropZone.ondragleave = () => {
      this.dropZone.hidden = true;
    };
  }

  /** The handlers capture, or the editor would insert a dropped file as text. */
  listenTo(page: Document): void {
    const options = { capture: true };
    page.addEventListener("dragover", (event) => this.dragOver(event), options);
    page.addEventListener("drop", (event) => this.drop(event), options);
    page.addEventListener("paste", (event) => this.paste(event), options);
  }

  private dragOver(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    this.dropZone.hidden = false;
  }

  private drop(event: DragEvent): void {
    this.dropZone.hidden = true;
    this.take(event, [...(event.dataTransfer?.files ?? [])]);
  }

  private paste(event: ClipboardEvent): void {
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData("text/plain");
    const isTyping = (event.target as Element).closest("input, .cm-editor") !== null;
    if (files.length === 0 && text && !isTyping) files.push(new File([text], "pasted"));
    this.take(event, files);
  }

  private take(event: Event, files: File[]): void {
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    this.onFiles(files);
  }
}
