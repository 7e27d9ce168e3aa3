// Hosts the preview page in its frame. See crates/mdl-preview/src/message.rs.

import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { LSPPlugin } from "@codemirror/lsp-client";
import type { Range } from "vscode-languageserver-protocol";
import { elementOfKind } from "./dom";
import type { Editor } from "./editor/editor";
import { moveCursor, spanOf } from "./editor/edits";
import { messageOf } from "./notices";
import { runErrand } from "./server/errand";

interface Message {
  type: string;
}

export class Preview {
  readonly frame = elementOfKind("preview", HTMLIFrameElement);

  constructor(
    private readonly editor: Editor,
    private readonly save: () => void,
  ) {
    addEventListener("message", ({ data, source }) => {
      if (source === this.frame.contentWindow) void this.receive(data.id, data.message);
    });
  }

  /** The page asks at once, so it is loaded only when there is a server. */
  load(): void {
    if (!this.frame.src) this.frame.src = "preview/index.html";
    this.refresh();
  }

  refresh(): void {
    this.frame.contentWindow?.postMessage({ changed: true });
  }

  private async receive(id: number, message: Message): Promise<void> {
    let response: object;
    try {
      response = await this.answer(message);
    } catch (error) {
      response = { error: messageOf(error) };
    }
    this.frame.contentWindow?.postMessage({ id, response });
  }

  private async answer(message: Message): Promise<object> {
    const { view } = this.editor;
    switch (message.type) {
      case "state": {
        const state = await this.ask(message);
        return { ...state, canUndo: undoDepth(view.state) > 0, canRedo: redoDepth(view.state) > 0 };
      }
      case "reveal": {
        const revealed = await this.ask<{ range?: Range }>(message);
        if (revealed.range) moveCursor(view, spanOf(view.state.doc, revealed.range).from);
        return revealed;
      }
      case "undo":
        return undo(view) ? {} : { note: "There is nothing to undo." };
      case "redo":
        return redo(view) ? {} : { note: "There is nothing to redo." };
      case "save":
        this.save();
        return {};
      case "export":
        return this.export(message);
      default:
        return this.ask(message);
    }
  }

  private ask<Reply = object>(message: Message): Promise<Reply> {
    const { client, uri, view } = this.editor;
    const position = LSPPlugin.get(view)?.toPosition(view.state.selection.main.head);
    return client.request("mdl/preview", { uri, position, message });
  }

  private export(message: Message): Promise<object> {
    const { uri, text } = this.editor;
    return runErrand("Exporting", (client) => {
      const textDocument = { uri, text, languageId: "mdl", version: 0 };
      client.notification("textDocument/didOpen", { textDocument });
      return client.request("mdl/preview", { uri, message });
    });
  }
}
