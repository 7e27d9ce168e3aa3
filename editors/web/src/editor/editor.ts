// CodeMirror, with its language client.

import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionSource,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { nextDiagnostic } from "@codemirror/lint";
import {
  hoverTooltips,
  jumpToDefinitionKeymap,
  LSPClient,
  LSPPlugin,
  serverCompletionSource,
} from "@codemirror/lsp-client";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  activateHover,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import DOMPurify from "dompurify";
import type { ClientCapabilities } from "vscode-languageserver-protocol";
import { element } from "../dom";
import { NO_TIMEOUT_MS } from "../server/connection";
import { showActions } from "./actions";
import { format } from "./format";
import { mdl } from "./highlight";
import { showProblems } from "./problems";
import { theme } from "./theme";

/** What we add to the client's own. */
const CAPABILITIES: ClientCapabilities = {
  workspace: { applyEdit: true, workspaceEdit: { documentChanges: true } },
  textDocument: {
    codeAction: {
      codeActionLiteralSupport: { codeActionKind: { valueSet: [] } },
      dataSupport: true,
      resolveSupport: { properties: ["edit"] },
    },
  },
};

/** A hover can quote the text, which may come from a stranger's link. */
const HOVER_HTML = {
  ALLOWED_TAGS: ["p", "br", "pre", "code", "em", "strong", "ul", "li", "hr", "span"],
  ALLOWED_ATTR: ["class"],
};

const KEYS = keymap.of([
  { key: "Mod-.", run: showActions },
  { key: "Mod-i", run: explain },
  { key: "F8", run: nextDiagnostic },
  { key: "Tab", run: acceptCompletion },
  { key: "Shift-Alt-f", run: format },
  ...jumpToDefinitionKeymap,
  ...defaultKeymap,
  ...historyKeymap,
  ...searchKeymap,
]);

const FEATURES: Extension = [
  mdl,
  theme,
  lineNumbers(),
  highlightActiveLine(),
  highlightSpecialChars(),
  history(),
  autocompletion({ override: [complete], icons: false }),
  hoverTooltips(),
  KEYS,
  EditorView.contentAttributes.of({ "aria-label": "The maze's text" }),
];

export class Editor {
  readonly view = new EditorView({ parent: element("editor") });
  readonly client = new LSPClient({
    timeout: NO_TIMEOUT_MS,
    sanitizeHTML: (html) => DOMPurify.sanitize(html, HOVER_HTML),
    extensions: [{ clientCapabilities: CAPABILITIES }],
    notificationHandlers: {
      "textDocument/publishDiagnostics": (_, published) => {
        showProblems(this.view, published);
        return true;
      },
    },
  });
  uri = "";

  /** `onUpdate` is called once the server has been sent the change, if there is one. */
  constructor(private readonly onUpdate: (update: ViewUpdate) => void) {}

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Shows another document, with a history of its own. */
  open(name: string, text: string): void {
    this.uri = uriOf(name);
    const listener = EditorView.updateListener.of((update) => {
      this.client.sync();
      this.onUpdate(update);
    });
    const extensions = [FEATURES, this.client.plugin(this.uri), listener];
    this.view.setState(EditorState.create({ doc: text, extensions }));
    this.view.scrollDOM.scrollTo(0, 0);
    element("problems").replaceChildren();
  }
}

export function uriOf(name: string): string {
  return `untitled:/${encodeURIComponent(name)}`;
}

function complete(context: CompletionContext): ReturnType<CompletionSource> {
  const isLoaded = context.view && LSPPlugin.get(context.view)?.client.connected;
  return isLoaded ? serverCompletionSource(context) : null;
}

function explain(view: EditorView): boolean {
  activateHover(view, view.state.selection.main.head, 1, {
    until: ({ selection }) => selection !== undefined,
  });
  return true;
}
