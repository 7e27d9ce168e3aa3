// Small helpers for the document. Text only ever enters it as textContent.

import { Disconnected } from "./host.js";

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function typed(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page lacks #${id}.`);
  return found;
}

/** @param {string} id */
export const element = (id) => typed(id, HTMLElement);
/** @param {string} id */
export const button = (id) => typed(id, HTMLButtonElement);
/** @param {number} count */
export const grouped = (count) => count.toLocaleString("en");

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
export function create(tag, textContent = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent, className });
}

/**
 * Clears a canvas, and gives a pen that counts in CSS pixels and centres its text.
 * @param {string} id
 */
export function clearedPen(id) {
  const canvas = typed(id, HTMLCanvasElement);
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const pen = canvas.getContext("2d");
  if (!pen) return undefined;
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  return pen;
}

/**
 * Leaves the same text alone, so that a screen reader does not repeat it.
 * @param {string} id
 * @param {string | null | undefined} text
 */
export function setText(id, text) {
  if (element(id).textContent !== (text ?? "")) element(id).textContent = text ?? "";
}

/** @type {WeakMap<HTMLElement, string>} */
const listed = new WeakMap();

/**
 * Rebuilds the children only when the items differ, which keeps the focus and the choice.
 * @template Item
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {(item: Item, index: number) => HTMLElement} build
 */
export function setList(parent, items, build) {
  const key = JSON.stringify(items);
  if (listed.get(parent) !== key) parent.replaceChildren(...items.map(build));
  listed.set(parent, key);
}

let toastTimer = 0;
/** @type {number | undefined} */
let toastVersion;

/**
 * @param {string | null | undefined} text
 * @param {number} [version] of the maze's text, if the words hold only for that one
 */
export function toast(text, version) {
  setText("toast", text);
  toastVersion = version;
  clearTimeout(toastTimer);
  if (text) toastTimer = window.setTimeout(() => toast(""), 2500 + 50 * text.length);
}

/** @param {number} version the text's, now */
export function dropStaleToast(version) {
  if (toastVersion !== undefined && toastVersion !== version) toast("");
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export function report(error) {
  // A lost connection has the banner.
  if (!(error instanceof Disconnected)) toast(messageOf(error));
}

/**
 * @param {string} question
 * @param {string} action the label of the button that agrees
 * @returns {Promise<boolean>}
 */
export function ask(question, action) {
  const dialog = typed("question", HTMLDialogElement);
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
