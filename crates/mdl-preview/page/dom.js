// Small helpers for the document. Text only ever enters it as textContent.

/** The browser reads a blob some time after the click, so it is kept this long. */
const BLOB_LIFETIME_MS = 60_000;

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function elementOfKind(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page lacks #${id}.`);
  return found;
}

/** @param {string} id */
export function element(id) {
  return elementOfKind(id, HTMLElement);
}

/** @param {string} id */
export function button(id) {
  return elementOfKind(id, HTMLButtonElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
export function create(tag, text = "", className = "") {
  const created = document.createElement(tag);
  created.textContent = text;
  created.className = className;
  return created;
}

/**
 * Has the browser save a file.
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const url = URL.createObjectURL(new Blob([content]));
  const link = create("a");
  link.href = url;
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(url), BLOB_LIFETIME_MS);
}

/** @param {MouseEvent} event */
export function pointOnStage({ clientX, clientY }) {
  const { left, top } = element("stage").getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/**
 * Clears a canvas, and gives a pen that counts in CSS pixels and centres its text.
 * @param {string} id
 */
export function clearedPen(id) {
  const canvas = elementOfKind(id, HTMLCanvasElement);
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
  const target = element(id);
  const wanted = text ?? "";
  if (target.textContent !== wanted) target.textContent = wanted;
}

/**
 * The items that each list was last built from, as JSON.
 * @type {WeakMap<HTMLElement, string>}
 */
const listedItems = new WeakMap();

/**
 * Rebuilds the children only when the items differ, which keeps the focus and the choice.
 * @template Item
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {(item: Item, index: number) => HTMLElement} build
 */
export function setList(parent, items, build) {
  const json = JSON.stringify(items);
  if (listedItems.get(parent) === json) return;
  parent.replaceChildren(...items.map(build));
  listedItems.set(parent, json);
}
