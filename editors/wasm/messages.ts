// What passes between a worker and whoever started it. A string is a message of the protocol.

/** The module comes first. */
export type ToWorker = WebAssembly.Module | string;

/** `died` completes "The language server …". Nothing follows it. */
export type FromWorker = string | { died: string };
