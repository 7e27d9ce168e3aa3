// What every test in a browser needs.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium, firefox } from "playwright-core";

export const TIMEOUT = Number(process.env.MDL_TEST_TIMEOUT_MS ?? 30_000);

/**
 * Calls `check` until it no longer throws.
 * @template T
 * @param {() => T | Promise<T>} check
 */
export async function eventually(check) {
  const deadline = Date.now() + TIMEOUT;
  while (true) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

/**
 * A browser that can reach nothing but this machine.
 * @param {string} [downloadsPath]
 */
export function launchChromium(downloadsPath) {
  return chromium.launch({
    downloadsPath,
    executablePath: "/usr/bin/chromium",
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"],
  });
}

/**
 * The same for a stock Firefox, driven over WebDriver BiDi. This holds playwright-core at 1.64:
 * later ones send `emulation.setMediaFeaturesOverride`, which Firefox 157 still lacks.
 * @param {string} [downloadsPath]
 */
export function launchFirefox(downloadsPath) {
  return firefox.launch({
    downloadsPath,
    channel: "moz-firefox",
    executablePath: "/usr/bin/firefox-esr",
    firefoxUserPrefs: {
      "network.dns.disabled": true,
      "network.proxy.type": 0,
      "network.trr.mode": 5,
      "network.captive-portal-service.enabled": false,
      "toolkit.telemetry.enabled": false,
      "toolkit.telemetry.unified": false,
    },
  });
}
