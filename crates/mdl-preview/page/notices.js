// Tells the user something in a toast, which soon goes away, or asks a question in a dialog.

import { element, elementOfKind, setText } from "./dom.js";
import { Disconnected } from "./host.js";

const LEAST_TOAST_MS = 2500;
const TOAST_MS_PER_LETTER = 50;

let toastTimer = 0;
/** @type {number | undefined} */
let toastVersion;

/**
 * @param {string | null | undefined} text
 * @param {number} [version] the version of the maze's text, if the words hold only for that one
 */
export function toast(text, version) {
  setText("toast", text);
  toastVersion = version;
  clearTimeout(toastTimer);
  if (!text) return;
  toastTimer = window.setTimeout(clearToast, LEAST_TOAST_MS + TOAST_MS_PER_LETTER * text.length);
}

export function clearToast() {
  toast("");
}

/** @param {number} currentVersion */
export function clearStaleToast(currentVersion) {
  if (toastVersion !== undefined && toastVersion !== currentVersion) clearToast();
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {unknown} error */
export function reportError(error) {
  // The banner tells of a lost connection.
  if (error instanceof Disconnected) return;
  toast(messageOf(error));
}

/**
 * @param {string} question
 * @param {string} action the label of the button that agrees
 * @returns {Promise<boolean>}
 */
export function ask(question, action) {
  const dialog = elementOfKind("question", HTMLDialogElement);
  setText("question-text", question);
  setText("yes", action);
  element("yes").onclick = () => dialog.close("yes");
  element("no").onclick = () => dialog.close();
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
