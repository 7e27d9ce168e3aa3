// Finds and makes the page's elements.

export { download, element, elementOfKind } from "../../../crates/mdl-preview/page/dom.js";

/** A string among the children is always text, and never HTML. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

export function button(onClick: () => void, ...children: (Node | string)[]): HTMLButtonElement {
  const made = create("button", ...children);
  made.onclick = onClick;
  return made;
}

/** The server's messages have code between backticks. */
export function withCode(message: string): (Node | string)[] {
  return message.split(/`([^`]+)`/).map((part, index) => (index % 2 ? create("code", part) : part));
}
