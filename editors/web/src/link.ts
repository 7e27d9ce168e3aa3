// A maze's text in the fragment of a URL, which no server is sent.

import { fromUint8Array, toUint8Array } from "js-base64";

const PREFIX = "#maze=";
/** Browsers take more, but mail and chat programs cut long links. */
const LONGEST_FRAGMENT = 32_000;
const MOST_MEGABYTES = 1;
const MOST_BYTES = MOST_MEGABYTES * 1_000_000;
/** Unlike raw deflate, it has a checksum, so a damaged link never reads as another maze. */
const PACKING = "deflate";

export function isLink(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

export async function fragmentOf(text: string): Promise<string> {
  const tooLong = new Error("This maze is too long for a link. Download it, and send the file.");
  const plain = new Blob([text]);
  if (plain.size > MOST_BYTES) throw tooLong;
  const packed = new Response(plain.stream().pipeThrough(new CompressionStream(PACKING)));
  const urlSafe = true;
  const fragment = PREFIX + fromUint8Array(new Uint8Array(await packed.arrayBuffer()), urlSafe);
  if (fragment.length > LONGEST_FRAGMENT) throw tooLong;
  return fragment;
}

export async function textOf(fragment: string): Promise<string> {
  const tooLarge = new Error(
    `The link was not opened: it holds more than ${MOST_MEGABYTES} MB of text, or is longer than a shared link can be.`,
  );
  if (fragment.length > LONGEST_FRAGMENT) throw tooLarge;

  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      bytes += chunk.length;
      if (bytes > MOST_BYTES) throw tooLarge;
      output.enqueue(chunk);
    },
  });
  try {
    const packed = new Blob([new Uint8Array(toUint8Array(fragment.slice(PREFIX.length)))]);
    const plain = packed.stream().pipeThrough(new DecompressionStream(PACKING));
    return await new Response(plain.pipeThrough(limit)).text();
  } catch {
    if (bytes > MOST_BYTES) throw tooLarge;
    throw new Error("The link was not opened: it is damaged, or was cut short.");
  }
}
