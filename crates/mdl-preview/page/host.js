// Sends messages to mdl: over HTTP in a tab of its own, and through postMessage inside an editor.

/** @import {Replies} from "./protocol.js" */

/** @type {{postMessage(message: object): void} | undefined} */
const vscode = Reflect.get(globalThis, "acquireVsCodeApi")?.();
/** Only the playground has the page in a frame of its own. */
const playground = !vscode && parent !== window ? parent : undefined;
const editor = vscode ?? playground;
document.body.classList.toggle("in-playground", playground !== undefined);

const RETRY_MS = 2000;
/** No count of changes is this, so a wait with it returns at once. */
const NOTHING_SEEN = -1;
/** These reach the host in the user's order, so that Save just after a stroke saves the stroke. */
const CHANGES = ["paint", "reshape", "new", "undo", "redo", "save", "reload", "copy"];
/** These wait for the changes before them too. */
const DOWNLOADS = ["export", "text"];

/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();
/**
 * Who waits for the editor's reply to each message, by its id.
 * @type {Map<number, (reply: unknown) => void>}
 */
const unanswered = new Map();
let nextId = 0;

export class Disconnected extends Error {
  message = "The connection to mdl is lost. Start the preview again to go on.";
}

/** The server is there, but turns the page away. */
class Refused extends Error {}

/**
 * Rejects with a message for the user.
 * @template {keyof Replies} Type
 * @param {Type} type
 * @param {object} [fields]
 * @returns {Promise<Replies[Type]>}
 */
export async function request(type, fields) {
  const reply = await sendInOrder({ type, ...fields });
  if (reply.error) throw new Error(reply.error);
  return reply;
}

/** @param {{type: string}} message */
function sendInOrder(message) {
  const isChange = CHANGES.includes(message.type);
  if (!isChange && !DOWNLOADS.includes(message.type)) return send(message);
  const reply = lastChange.then(() => send(message));
  // A change that fails must not hold up the next.
  if (isChange) lastChange = reply.catch(() => {});
  return reply;
}

/** @param {object} message */
function send(message) {
  return editor ? sendToEditor(message) : sendOverHttp(message);
}

/** @param {object} message */
function sendToEditor(message) {
  return new Promise((resolve) => {
    const id = nextId++;
    unanswered.set(id, resolve);
    editor?.postMessage({ id, message });
  });
}

/** @param {object} message */
async function sendOverHttp(message) {
  const options = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(message),
  };
  const response = await fetch("api", options).catch(() => {
    throw new Disconnected();
  });
  if (!response.ok) {
    const reason = await response.text();
    throw new Refused(reason || `mdl refused the request (${response.status}).`);
  }
  return response.json();
}

/**
 * @param {() => void} onChange called when the text, the cursor or the file has changed
 * @param {(problem: string) => void} onConnection called with why mdl is out of reach, or with ""
 */
export function listen(onChange, onConnection) {
  if (editor) {
    listenToEditor(onChange);
    document.addEventListener("keydown", saveInEditor);
  } else {
    pollOverHttp(onChange, onConnection);
  }
}

/** @param {() => void} onChange */
function listenToEditor(onChange) {
  addEventListener("message", ({ data, source }) => {
    if (playground && source !== playground) return;
    if (data?.changed) onChange();
    const resolve = unanswered.get(data?.id);
    if (!resolve) return;
    unanswered.delete(data.id);
    resolve(data.response);
  });
}

/**
 * Sent from here, a save cannot overtake the strokes before it. The editor reports its failure.
 * @param {KeyboardEvent} event
 */
function saveInEditor(event) {
  const hasControl = event.ctrlKey || event.metaKey;
  const isSaveKey = hasControl && !event.shiftKey && !event.altKey && event.key === "s";
  if (!isSaveKey) return;
  event.preventDefault();
  event.stopPropagation();
  request("save");
}

/**
 * The server holds each `wait` open until something changes.
 * @param {() => void} onChange
 * @param {(problem: string) => void} onConnection
 */
async function pollOverHttp(onChange, onConnection) {
  let seen = NOTHING_SEEN;
  while (true) {
    try {
      const { change } = await request("wait", { seen });
      onConnection("");
      if (change !== seen) onChange();
      seen = change;
    } catch (error) {
      const problem = error instanceof Refused ? error : new Disconnected();
      onConnection(problem.message);
      seen = NOTHING_SEEN;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/**
 * Gives a function that runs `task`, but never twice at once. If it is called meanwhile, the task
 * runs once more afterwards, so the last change is never missed.
 * @param {() => Promise<void>} task
 * @param {(error: unknown) => void} onError
 */
export function coalesced(task, onError) {
  let isRunning = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      await task().catch(onError);
    }
    isRunning = false;
  };
}
