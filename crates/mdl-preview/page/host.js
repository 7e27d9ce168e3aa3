// The protocol, and its two transports: HTTP in a browser, postMessage in VS Code.

/**
 * @typedef {[row: number, col: number]} Cell
 * @typedef {{row: number, col: number, rows: number, cols: number}} Area
 * @typedef {{rows: number, cols: number, narrow: number, route: string | null, entrance: Cell | null,
 *   exits: Cell[], actors: {name: string, cell: Cell, color: string}[]}} Maze
 * @typedef {{severity: string, line: number, message: string, cell: Cell | null}} Mark
 * @typedef {{id: string, label: string, color: string | null, single: boolean}} Brush
 * @typedef {{modified: boolean, changedOnDisk: boolean, deleted: boolean, isMdl: boolean,
 *   whyNoCopy: string | null}} FileState
 * @typedef {{name: string, key: string, version: number, problem: string | null, maze: Maze | null,
 *   selected: Cell[], focus: Cell | null, marks: Mark[], canPaint: boolean, whyNot: string | null,
 *   brushes: Brush[], file: FileState | null, canUndo: boolean, canRedo: boolean,
 *   algorithms: string[], generators: string[], exports: string[]}} State
 * @typedef {{route: boolean, characters: boolean, heat: boolean, search?: {algorithm: string, step: number}}} Overlay
 * @typedef {{colors: string[], farthest: string, cutOff: string | null}} HeatKey
 * @typedef {{png: string, window: Area, version: number, steps: number | null, outcome: string | null,
 *   heatKey: HeatKey | null, note: string | null}} Picture
 * @typedef {{note?: string | null}} Done
 * @typedef {{state: State, picture: Picture, wait: {change: number}, reveal: {line?: number, text?: string, stale?: boolean},
 *   paint: {stale?: boolean, offer?: string}, distance: {text: string | null},
 *   export: Done & {name: string, data?: string, saved?: string | null},
 *   new: Done, undo: Done, redo: Done, save: Done, reload: Done, copy: Done}} Responses
 */

/** @type {{postMessage(message: object): void} | undefined} */
const vscode = Reflect.get(globalThis, "acquireVsCodeApi")?.();
const RETRY_MS = 2000;
/** @type {Map<number, (response: unknown) => void>} */
const unanswered = new Map();
let nextId = 0;
/** These reach the host in the user's order, so that Save just after a stroke saves the stroke. */
const CHANGES = ["paint", "new", "undo", "redo", "save", "reload", "copy"];
/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();

export class Disconnected extends Error {
  message = "The connection to mdl is lost. Start the preview again to go on.";
}

/** The server is there, but turns the page away. */
class Refused extends Error {}

/** @param {object} message */
function overPostMessage(message) {
  return new Promise((resolve) => {
    const id = nextId++;
    unanswered.set(id, resolve);
    vscode?.postMessage({ id, message });
  });
}

/** @param {object} message */
async function overHttp(message) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch("api", {
    method: "POST",
    headers,
    body: JSON.stringify(message),
  }).catch(() => {
    throw new Disconnected();
  });
  if (!response.ok)
    throw new Refused((await response.text()) || `mdl refused the request (${response.status}).`);
  return response.json();
}

/**
 * Rejects with a message for the user.
 * @template {keyof Responses} Type
 * @param {Type} type
 * @param {object} [fields]
 * @returns {Promise<Responses[Type]>}
 */
export async function request(type, fields) {
  const send = () => (vscode ? overPostMessage : overHttp)({ type, ...fields });
  const isChange = CHANGES.includes(type);
  const answered = isChange || type === "export" ? lastChange.then(send) : send();
  if (isChange) lastChange = answered.catch(() => {});
  const response = await answered;
  if (response.error) throw new Error(response.error);
  return response;
}

/**
 * @param {() => void} changed called when the text, the cursor or the file has changed
 * @param {(trouble: string) => void} connection called with why mdl is out of reach, or with "" when it is not
 */
export async function listen(changed, connection) {
  if (vscode) {
    addEventListener("message", ({ data }) => {
      if (data?.changed) changed();
      unanswered.get(data?.id)?.(data.response);
      unanswered.delete(data?.id);
    });
    // Sent from here, a save cannot overtake the strokes before it. VS Code reports its failure.
    document.addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey || event.key !== "s")
        return;
      event.preventDefault();
      event.stopPropagation();
      request("save");
    });
    return;
  }
  for (let seen = -1; ; ) {
    try {
      const { change } = await request("wait", { seen });
      connection("");
      if (change !== seen) changed();
      seen = change;
    } catch (error) {
      connection(error instanceof Refused ? error.message : new Disconnected().message);
      seen = -1;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/**
 * Runs `task` one at a time, and once more if it was asked for meanwhile, so the last change is never missed.
 * @param {() => Promise<void>} task
 * @param {(error: unknown) => void} failed
 */
export function coalesced(task, failed) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      await task().catch(failed);
    }
    running = false;
  };
}
