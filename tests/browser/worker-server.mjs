// The playground's worker on its own, without the editor.

/**
 * Run it in the playground's page. It sends each message, and waits for its response, or for a
 * notification's diagnostics.
 * @param {object[]} messages
 * @returns {Promise<{replies: unknown[], milliseconds: number[]}>}
 */
export async function talkToWorker(messages) {
  const worker = new Worker("worker.js", { type: "module" });
  worker.postMessage(await WebAssembly.compile(await (await fetch("mdl.wasm")).arrayBuffer()));
  const replies = [];
  const milliseconds = [];
  for (const message of messages) {
    const json = JSON.stringify({ jsonrpc: "2.0", ...message });
    const start = performance.now();
    const reply = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage(json);
    });
    milliseconds.push(performance.now() - start);
    if (reply.died) throw new Error(`the server ${reply.died} at ${json.slice(0, 500)}`);
    replies.push(JSON.parse(reply));
  }
  worker.terminate();
  return { replies, milliseconds };
}
