// The editor in the page's colours, which follow the system's light or dark.

import { EditorView } from "@codemirror/view";

export const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--code)", fontSize: "var(--code-size)", lineHeight: "21px" },
  ".cm-content": { padding: "10px 0", caretColor: "var(--text)" },
  ".cm-gutters": { border: "0", background: "var(--surface)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": {
    padding: "0 8px 0 14px",
    fontSize: "12px",
  },
  ".cm-activeLine": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: "color-mix(in srgb, var(--ring) 9%, transparent)" },
  ".cm-specialChar": { color: "var(--error)" },
  ".cm-tooltip": {
    border: "1px solid var(--line)",
    borderRadius: "6px",
    background: "var(--surface)",
    boxShadow: "var(--shadow)",
  },
  ".cm-tooltip-hover": { maxWidth: "min(480px, 92vw)" },
  ".cm-tooltip-section:not(:first-child)": { borderColor: "var(--line)" },
  ".cm-lsp-documentation": { padding: "6px 10px", whiteSpace: "normal" },
  ".cm-completionDetail": { color: "var(--muted)", fontStyle: "normal" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { padding: "3px", fontFamily: "var(--code)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "2px 6px", borderRadius: "4px" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    background: "var(--chosen)",
    color: "var(--text)",
  },
  ".cm-diagnostic": { padding: "6px 10px" },
  ".cm-diagnosticAction": { minHeight: "0", background: "var(--accent)" },
  ".cm-panels": { borderColor: "var(--line)", background: "var(--desk)", color: "var(--text)" },
  ".cm-panels label": { display: "inline" },
  ".cm-panels input[type=checkbox]": { minHeight: "0" },
  ".cm-textfield, .cm-button": {
    border: "1px solid var(--line)",
    borderRadius: "6px",
    background: "var(--surface)",
    fontSize: "inherit",
  },
});
