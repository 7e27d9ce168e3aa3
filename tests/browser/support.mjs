// What every test in Chromium needs.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const TIMEOUT = Number(process.env.MDL_TEST_TIMEOUT_MS ?? 30_000);

/**
 * Calls `check` until it no longer throws.
 * @template T
 * @param {() => T | Promise<T>} check
 */
export async function eventually(check) {
  const deadline = Date.now() + TIMEOUT;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

/** A browser that can reach nothing but this machine. */
export function launchChromium() {
  return chromium.launch({
    executablePath: "/usr/bin/chromium",
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}
