// What crates/mdl-wasm exports. With this, checking types needs no build.

declare module "mdl-wasm" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

  export class Server {
    static start(): Server;
    receive(message: string): void;
    hasWork(): boolean;
    work(): void;
    nextOutgoing(): string | undefined;
  }

  export function drawFence(info: string, text: string): string | undefined;
}
