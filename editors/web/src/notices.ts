// Tells the user something, at the bottom of the page.

import { button, create, element, withCode } from "./dom";

const LEAST_MS = 5000;
const MS_PER_LETTER = 60;

export interface Action {
  label: string;
  run(): void;
}

/** Shows the text until the returned element is removed, or the action is chosen. */
export function showUntilRemoved(text: string, ...actions: Action[]): HTMLElement {
  const notice = create("div", create("span", ...withCode(text)));
  notice.className = "notice";
  for (const { label, run } of actions) {
    const choose = () => {
      notice.remove();
      run();
    };
    notice.append(button(choose, label));
  }
  dismiss();
  element("notices").append(notice);
  return notice;
}

export const CLOSE: Action = { label: "Close", run() {} };

/** It stays until it is closed, or until the next notice. */
export function show(text: string, ...actions: Action[]): HTMLElement {
  const notice = showUntilRemoved(text, ...actions, CLOSE);
  notice.classList.add("replaceable");
  return notice;
}

export function dismiss(): void {
  document.querySelector(".notice.replaceable")?.remove();
}

export function showBriefly(text: string): void {
  const notice = show(text);
  setTimeout(() => notice.remove(), LEAST_MS + MS_PER_LETTER * text.length);
}

export function showError(error: unknown, ...actions: Action[]): void {
  show(messageOf(error), ...actions).role = "alert";
}

/** The client rejects with the protocol's error object, which is no `Error`. */
export function messageOf(error: unknown): string {
  if (error instanceof Object && "message" in error) return String(error.message);
  return String(error);
}

addEventListener("keydown", ({ key }) => {
  if (key === "Escape") dismiss();
});
