import os from "node:os";
import path from "node:path";

/** Runs tests one after another in a shared window, and counts them. */
export class Suite {
  passed = 0;
  failed = 0;

  /**
   * @template {{page: import("playwright-core").Page, reset(): Promise<void>}} Driver
   * @param {Driver} driver
   * @param {Record<string, (driver: Driver) => Promise<void>>} tests
   * @param {string} [only] a pattern for the names of the tests to run
   */
  async run(driver, tests, only = "") {
    for (const [name, test] of Object.entries(tests)) {
      if (!name.match(only)) continue;
      try {
        await test(driver);
        this.passed++;
        console.log(`ok    ${name}`);
      } catch (error) {
        this.failed++;
        const picture = path.join(os.tmpdir(), `mdl-test-failure-${this.failed}.png`);
        await driver.page.screenshot({ path: picture });
        console.log(
          `FAIL  ${name} (see ${picture})\n`,
          error instanceof Error ? error.stack : error,
        );
      }
      await driver.reset();
    }
  }

  /** @param {string} name */
  finish(name) {
    console.log(`${name}: ${this.passed} passed, ${this.failed} failed`);
    const isSuccess = this.passed > 0 && this.failed === 0;
    process.exitCode = isSuccess ? 0 : 1;
  }
}
