// Drives real VS Code: code-server in headless Chromium, with a fresh profile and no mdl on PATH.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { createVSIX } from "@vscode/vsce";
import { PreviewPage } from "../browser/preview-page.mjs";
import { eventually, launchChromium, TIMEOUT } from "../browser/support.mjs";

const SETTINGS = {
  "breadcrumbs.enabled": false,
  "chat.disableAIFeatures": true,
  "editor.cursorBlinking": "solid",
  "editor.fontFamily": "DejaVu Sans Mono",
  "editor.hover.above": false,
  "editor.matchBrackets": "never",
  "editor.minimap.enabled": false,
  "editor.occurrencesHighlight": "off",
  "editor.scrollBeyondLastLine": false,
  "editor.quickSuggestions": { other: "off" },
  "extensions.autoCheckUpdates": false,
  "files.autoSave": "off",
  "git.enabled": false,
  "security.workspace.trust.startupPrompt": "never",
  "telemetry.telemetryLevel": "off",
  "workbench.activityBar.location": "hidden",
  "workbench.colorTheme": "Dark Modern",
  "workbench.editor.enablePreview": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};

/**
 * @param {string} file
 * @param {string | Uint8Array} content
 */
function writeFile(file, content) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

/**
 * Packages the second extension, through which tests call commands as a program does.
 * @param {string} folder where the package goes
 */
async function packageCaller(folder) {
  const packagePath = path.join(folder, "caller.vsix");
  await createVSIX({
    cwd: fileURLToPath(new URL("caller", import.meta.url)),
    packagePath,
    dependencies: false,
    allowMissingRepository: true,
    skipLicense: true,
  });
  return packagePath;
}

/**
 * Opens a new folder that holds `files`, and closes everything when `use` ends.
 * @param {object} options
 * @param {string} options.vsix
 * @param {Record<string, string | Uint8Array>} options.files
 * @param {boolean} [options.trusted]
 * @param {object} [options.settings] the user's, beside the usual ones
 * @param {(code: VsCode) => Promise<void>} use
 */
export async function withVsCode({ vsix, files, trusted = true, settings }, use) {
  const prefix = process.env.CODE_SERVER_PREFIX;
  if (!prefix) throw new Error("CODE_SERVER_PREFIX is not set: use tests/vscode/run");
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "mdl-vscode-"));
  const folder = path.join(home, "mazes");
  for (const [name, content] of Object.entries(files)) writeFile(path.join(folder, name), content);
  writeFile(
    path.join(home, "data/User/settings.json"),
    JSON.stringify({ ...SETTINGS, ...settings }),
  );

  const node = path.join(prefix, "bin/node");
  const PATH = [`${home}/bin`, "/usr/bin", "/bin"]
    .filter((bin) => !fs.existsSync(path.join(bin, "mdl")))
    .join(":");
  // VSCODE_CLI keeps VS Code from taking its PATH from a login shell.
  const env = { HOME: home, PATH, VSCODE_CLI: "1", EXTENSIONS_GALLERY: "{}" };
  const args = [
    path.join(prefix, "share/code-server/out/node/entry.js"),
    `--user-data-dir=${home}/data`,
    `--extensions-dir=${home}/extensions`,
    "--disable-telemetry",
    "--disable-update-check",
  ];
  const installs = [vsix, await packageCaller(home)].map((file) => `--install-extension=${file}`);
  execFileSync(node, [...args, ...installs], { env });
  args.push("--bind-addr=127.0.0.1:0", "--auth=none", "--disable-proxy");
  if (trusted) args.push("--disable-workspace-trust");

  const browser = await launchChromium();
  // In a process group of its own, so that its extension host and mdl end with it.
  const server = spawn(node, args, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(server, "exit");
  const stopServer = () =>
    server.pid && server.exitCode === null && process.kill(-server.pid, "SIGKILL");
  process.once("exit", stopServer);
  try {
    let log = "";
    server.stdout.on("data", (chunk) => {
      log += chunk;
    });
    const url = await eventually(() => {
      const address = log.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
      if (!address) throw new Error(`code-server did not start:\n${log}`);
      return address;
    });
    const page = await browser.newPage({ viewport: { width: 1440, height: 840 } });
    page.setDefaultTimeout(TIMEOUT);
    await page.goto(`${url}/?folder=${encodeURIComponent(folder)}`);
    await page
      .locator(".explorer-item")
      .first()
      .waitFor({ timeout: 3 * TIMEOUT });
    await use(new VsCode(page, home, folder));
  } finally {
    await browser.close();
    process.off("exit", stopServer);
    stopServer();
    await exited;
    fs.rmSync(home, { recursive: true, maxRetries: 3 });
  }
}

export class VsCode {
  /**
   * @param {import("playwright-core").Page} page
   * @param {string} home holds `extensions`, and `bin`, which is on PATH
   * @param {string} folder the workspace
   */
  constructor(page, home, folder) {
    this.page = page;
    this.home = home;
    this.folder = folder;
    this.editor = page.locator(".editor-group-container.active .editor-instance > .monaco-editor");
    this.webview = page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
    this.preview = new PreviewPage(page, this.webview);
    this.input = page.locator(".quick-input-box input");
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** @param {string} text */
  type(text) {
    return this.page.keyboard.type(text);
  }

  /**
   * @param {string} selector
   * @param {string | RegExp} [hasText]
   */
  async see(selector, hasText) {
    const found = this.page.locator(selector).filter({ hasText, visible: true }).first();
    await found.waitFor();
    return found;
  }

  /** @param {string} selector */
  seeNo(selector) {
    return this.page.locator(selector).first().waitFor({ state: "detached" });
  }

  /**
   * Types into Quick Open and accepts the entry that shows `label`.
   * @param {string} query
   * @param {string} label
   */
  async pick(query, label) {
    const entry = this.page.locator(".quick-input-list .monaco-list-row.focused", {
      hasText: label,
    });
    // A webview that takes the focus late closes the box.
    await eventually(async () => {
      await this.press("F1");
      await this.input.fill(query, { timeout: 2000 });
      await entry.waitFor({ timeout: 3000 });
    });
    await this.press("Enter");
  }

  /** @param {string} title */
  command(title) {
    return this.pick(`>${title}`, title);
  }

  /** @param {string} file a name, or a path */
  async open(file) {
    const name = path.basename(file);
    const showsFile = `[data-uri$="/${encodeURIComponent(name)}"]`;
    const editor = `.editor-group-container.active .monaco-editor.focused${showsFile}`;
    // A webview may take the focus late, from the editor that has just opened.
    await eventually(async () => {
      await this.pick(file, name);
      await this.page.locator(editor).first().waitFor({ timeout: 5000 });
    });
  }

  /** @param {string} name */
  tab(name) {
    return this.page
      .locator(".tabs-container .tab")
      .filter({ has: this.page.getByText(name, { exact: true }) });
  }

  /**
   * Closes a tab with the middle button, which leaves the other tabs as they are.
   * @param {string} name
   */
  async close(name) {
    await this.tab(name).click({ button: "middle" });
    await this.tab(name).waitFor({ state: "detached" });
  }

  async focusPanel() {
    await this.webview.locator("#size").click();
    await this.see(".editor-group-container.active .tab.active", "Preview");
  }

  /** Goes back from the panel to the text beside it. */
  async focusText() {
    await this.page.locator(".tabs-container .tab").first().click();
    await this.see(".monaco-editor.focused");
  }

  /**
   * @param {number} line from 1
   * @param {number} column from 1
   */
  goTo(line, column) {
    return this.pick(`:${line}:${column}`, `line ${line}`);
  }

  /** The lines on screen in the active editor, inlay hints included. */
  text() {
    return this.editor.locator(".view-lines > .view-line").evaluateAll((lines) =>
      lines
        .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
        .map((line) => line.textContent?.replaceAll("\u00a0", " "))
        .join("\n"),
    );
  }

  /** The name of the active editor's language. */
  async language() {
    return (await this.page.locator('[id="status.editor.mode"]').innerText()).trim();
  }

  /** @param {string} name from the workspace, or absolute */
  read(name) {
    return fs.readFileSync(path.resolve(this.folder, name), "utf8");
  }

  /** @param {string} name from the workspace, or absolute @param {string} text */
  write(name, text) {
    writeFile(path.resolve(this.folder, name), text);
  }

  /** @param {Record<string, unknown>} settings the workspace's */
  configure(settings) {
    writeFile(path.join(this.folder, ".vscode/settings.json"), JSON.stringify(settings));
  }

  /** Closes every editor and message, and drops unsaved changes. */
  async reset() {
    await this.press("Escape");
    const tabs = this.page.locator(".tabs-container .tab");
    for (let open = await tabs.count(); open > 0; open--) {
      await this.command("View: Revert and Close Editor");
      await tabs.nth(open - 1).waitFor({ state: "detached" });
    }
    if (await this.page.locator(".notification-toast").count())
      await this.command("Clear All Notifications");
  }
}
