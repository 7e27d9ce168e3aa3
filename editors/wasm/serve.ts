// Runs the language server inside a worker.

import init, { Server } from "mdl-wasm";
import type { FromWorker, ToWorker } from "./messages";

/** The worker's end, in a browser or in Node. */
export interface Port {
  postMessage(message: FromWorker): void;
  onmessage: ((event: { data: ToWorker }) => void) | null;
}

export function serve(port: Port): void {
  let server: Promise<Server> | undefined;
  let panic: string | undefined;
  let isDead = false;
  let isWorkDue = false;

  Reflect.set(globalThis, "mdlPanicked", (message: string) => {
    panic = message;
  });

  // Work goes to the back of the event queue, so edits and cancellations overtake it. Unlike a
  // timer, a message to ourselves has no least delay.
  const { port1: reminder, port2: reminded } = new MessageChannel();
  reminded.onmessage = () => {
    isWorkDue = false;
    void step((running) => running.work());
  };

  port.onmessage = ({ data }) => {
    if (typeof data === "string") {
      void step((running) => running.receive(data));
    } else {
      server = init({ module_or_path: data }).then(() => Server.start());
    }
  };

  async function step(call: (running: Server) => void): Promise<void> {
    try {
      const running = await server;
      if (!running || isDead) return;
      call(running);
      for (let message = running.nextOutgoing(); message; message = running.nextOutgoing()) {
        port.postMessage(message);
      }
      if (running.hasWork() && !isWorkDue) {
        isWorkDue = true;
        reminder.postMessage(null);
      }
    } catch (error) {
      if (!isDead) port.postMessage({ died: causeOfDeath(error, panic) });
      isDead = true;
    }
  }
}

function causeOfDeath(error: unknown, panic: string | undefined): string {
  if (panic) return `ran into a bug: ${panic}`;
  // Only a failed allocation makes Rust trap without a panic.
  const isTrap = error instanceof WebAssembly.RuntimeError && error.message.includes("unreachable");
  if (isTrap) return "ran out of memory";
  return `failed: ${error instanceof Error ? error.message : error}`;
}
