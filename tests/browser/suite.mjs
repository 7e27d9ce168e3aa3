import os from "node:os";
import path from "node:path";

/** Runs tests one after another in a shared window, and counts them. */
export class Suite {
  passed = 0;
  failed = 0;

  /**
   * @template {{page: import("playwright-core").Page, reset(): Promise<void>}} Driver
   * @param {Driver} code
   * @param {Record<string, (code: Driver) => Promise<void>>} tests
   * @param {string} [only] a pattern for the names of the tests to run
   */
  async run(code, tests, only = "") {
    for (const [name, test] of Object.entries(tests).filter(([name]) => name.match(only))) {
      try {
        await test(code);
        this.passed++;
        console.log(`ok    ${name}`);
      } catch (error) {
        const picture = path.join(os.tmpdir(), `mdl-test-failure-${++this.failed}.png`);
        await code.page.screenshot({ path: picture });
        console.log(
          `FAIL  ${name} (see ${picture})\n`,
          error instanceof Error ? error.stack : error,
        );
      }
      await code.reset();
    }
  }

  /** @param {string} name */
  finish(name) {
    console.log(`${name}: ${this.passed} passed, ${this.failed} failed`);
    process.exitCode = this.failed || !this.passed ? 1 : 0;
  }
}
