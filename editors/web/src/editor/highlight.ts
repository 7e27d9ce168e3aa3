// Colours the text with the TextMate grammar that VS Code uses.

import {
  HighlightStyle,
  LanguageSupport,
  StreamLanguage,
  type StringStream,
  syntaxHighlighting,
} from "@codemirror/language";
import { tags } from "@lezer/highlight";
import { createJavaScriptRegexEngine } from "@shikijs/engine-javascript";
import { type IRawGrammar, type IToken, Registry } from "@shikijs/vscode-textmate";
import rules from "../../../../grammar/mdl.tmLanguage.json";

/** Past this, a line keeps the plain colour. A trail can be a line of megabytes. */
const LONGEST_LINE = 2000;

/** CodeMirror's name for each start of a scope. The first that fits counts. */
const TOKEN_NAMES = Object.entries({
  comment: "comment",
  "punctuation.definition.comment": "comment",
  "variable.other.open": "comment",
  "keyword.other.wall": "strong",
  "support.type": "propertyName",
  "support.function": "propertyName",
  "constant.numeric": "number",
  constant: "string",
  string: "string",
  "support.constant": "string",
  entity: "labelName",
  storage: "labelName",
  keyword: "keyword",
  variable: "keyword",
});

const STYLE = HighlightStyle.define([
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.strong, fontWeight: "bold" },
  { tag: tags.propertyName, color: "var(--blue)" },
  { tag: tags.number, color: "var(--orange)" },
  { tag: tags.string, color: "var(--green)" },
  { tag: tags.labelName, fontWeight: "bold" },
  { tag: tags.keyword, color: "var(--purple)" },
]);

const engine = createJavaScriptRegexEngine();
const grammar = new Registry({
  onigLib: { createOnigScanner: engine.createScanner, createOnigString: engine.createString },
  loadGrammar: () => rules as unknown as IRawGrammar,
}).loadGrammar(rules.scopeName);

/** No rule reaches past its line, so the tokens of the current one are all the state. */
function nextToken(stream: StringStream, line: { tokens: IToken[] }): string | null {
  if (stream.sol()) {
    line.tokens = grammar?.tokenizeLine(stream.string.slice(0, LONGEST_LINE), null).tokens ?? [];
  }
  const token = line.tokens.shift();
  if (!token) {
    stream.skipToEnd();
    return null;
  }
  stream.pos = Math.min(token.endIndex, stream.string.length);
  const scope = token.scopes.at(-1) ?? "";
  return TOKEN_NAMES.find(([start]) => scope.startsWith(start))?.[1] ?? null;
}

const language = StreamLanguage.define({
  name: "mdl",
  startState: () => ({ tokens: [] }),
  token: nextToken,
  languageData: { commentTokens: { line: "//" } },
});

export const mdl = new LanguageSupport(language, syntaxHighlighting(STYLE));
