import { execFile } from "node:child_process";

/** Runs `mdl` with the text on stdin, and resolves to its stdout. If it fails, the error is `failure` and the reason. */
export function run(binary: string, args: string[], failure: string, text = "", cwd?: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = execFile(binary, args, { cwd, maxBuffer: Infinity }, (error, stdout, stderr) => {
      if (error) reject(new Error(`${failure}: ${reasonIn(stderr) ?? error.message}`));
      else resolve(stdout);
    });
    // If mdl stops before it has read the text, its exit status tells why.
    child.stdin?.on("error", () => {}).end(text);
  });
}

/** The first error, or else the last word, which follows any warnings. */
function reasonIn(stderr: string): string | undefined {
  // A full report gives the place in the line below the error.
  const short = stderr.replace(/^(error\[.*)\r?\n.*(<stdin>:\d+:\d+)/m, "$2: $1");
  const lines = short.split("\n").filter((line) => line.trim());
  const reason = lines.find((line) => /^(<stdin>:\d+:\d+: )?error\b/.test(line)) ?? lines.at(-1);
  return reason?.replace(/^<stdin>:(\d+):\d+/, "line $1").replace(/^(error: |<stdin>: )+/, "");
}
