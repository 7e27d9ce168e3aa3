// Draws the `mdl` fences in the Markdown preview.
//
// The preview cannot wait for a server, so this calls the WebAssembly directly.

import type MarkdownIt from "markdown-it";
import init, { drawFence } from "mdl-wasm";
import * as vscode from "vscode";
import { messageOf, showError } from "./errors";
import { escapeHtml } from "./html";
import { wasmModule } from "./wasm-module";

/** What VS Code's Markdown extension looks for in our exports. */
export interface MarkdownPlugin {
  extendMarkdownIt(markdown: MarkdownIt): MarkdownIt;
}

type Drawn = { png: string } | { errors: FenceError[] };

interface FenceError {
  /** Counted from 1 inside the fence, if the error has a place. */
  line: number | null;
  message: string;
}

/** The server decides. This only spares other documents the loading. */
const MAY_BE_OURS = /^mdl\b/i;

const MOST_REMEMBERED = 200;

/** Each keystroke renders the whole document, and changes at most one fence. */
const remembered = new Map<string, Drawn | undefined>();
let stage: "unused" | "loading" | "ready" = "unused";

export function markdownPlugin(extension: vscode.Uri): MarkdownPlugin {
  return {
    extendMarkdownIt(markdown) {
      const { rules } = markdown.renderer;
      const asCode = rules.fence;
      rules.fence = (tokens, index, options, environment, renderer) => {
        const code = asCode?.(tokens, index, options, environment, renderer) ?? "";
        const token = tokens[index];
        const info = token?.info.trim() ?? "";
        if (!token || !MAY_BE_OURS.test(info)) return code;
        if (stage === "unused") load(extension).catch(showError);
        if (stage !== "ready") return code;
        const drawn = draw(info, token.content);
        if (!drawn) return code;
        if ("errors" in drawn) return errorsHtml(drawn.errors, token.map?.[0] ?? 0) + code;
        // These attributes let the preview scroll along with the text.
        const attributes = renderer.renderAttrs(token);
        return `<p${attributes}><img src="data:image/png;base64,${drawn.png}" alt="A maze"></p>`;
      };
      return markdown;
    },
  };
}

async function load(extension: vscode.Uri): Promise<void> {
  stage = "loading";
  try {
    await init({ module_or_path: await wasmModule(extension) });
  } catch (error) {
    stage = "unused";
    throw error;
  }
  stage = "ready";
  await vscode.commands.executeCommand("markdown.preview.refresh");
}

function draw(info: string, text: string): Drawn | undefined {
  const key = `${info}\n${text}`;
  if (!remembered.has(key)) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(key, drawAnew(info, text));
  }
  return remembered.get(key);
}

function drawAnew(info: string, text: string): Drawn | undefined {
  try {
    const json = drawFence(info, text);
    return json === undefined ? undefined : JSON.parse(json);
  } catch (error) {
    return {
      errors: [{ line: null, message: `the maze could not be drawn: ${messageOf(error)}` }],
    };
  }
}

function errorsHtml(errors: FenceError[], linesAbove: number): string {
  const lines = errors.map(({ line, message }) => {
    const place = line === null ? "" : `line ${linesAbove + 1 + line}: `;
    return `<div>${place}${escapeHtml(message)}</div>`;
  });
  return `<div class="mdl-errors">${lines.join("")}</div>`;
}
