import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { messageOf } from "./errors";

const SUFFIX = process.platform === "win32" ? ".exe" : "";

/** The absolute path of our `mdl`: from the setting, else the bundled one, else from PATH. Throws if there is none. */
export async function findBinary(extensionPath: string): Promise<string> {
  // The manifest restricts this setting, so VS Code leaves out an untrusted workspace's value.
  const setting = vscode.workspace.getConfiguration("mdl").get<string>("path")?.trim();
  const candidates = setting
    ? expand(setting)
    : [path.join(extensionPath, "bin", "mdl"), ...onPath("mdl")];
  const found = candidates.flatMap((file) => [file + SUFFIX, file]).filter(isFile);
  let firstProblem: string | undefined;
  for (const file of found) {
    const problem = await problemWith(file);
    if (!problem) return file;
    firstProblem ??= problem;
  }
  const missing = setting
    ? `The setting mdl.path names "${setting}", which was not found.`
    : "The mdl program was not found in the extension or on PATH.";
  throw new Error(
    `${firstProblem ?? missing} ${setting ? "Correct or clear" : "Set"} mdl.path in the settings.`,
  );
}

function expand(setting: string): string[] {
  if (/^~[\\/]/.test(setting)) return [path.join(homedir(), setting.slice(2))];
  if (path.isAbsolute(setting)) return [setting];
  if (path.basename(setting) === setting) return onPath(setting);
  const folders = vscode.workspace.isTrusted ? (vscode.workspace.workspaceFolders ?? []) : [];
  return folders.map((folder) =>
    path.join(folder.uri.fsPath, setting.replace(/^\$\{workspaceFolder\}/, ".")),
  );
}

/** Left to the system, the search could include the working directory, which may be an untrusted workspace. */
function onPath(name: string): string[] {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return folders
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, name));
}

function isFile(file: string): boolean {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

async function problemWith(file: string): Promise<string | undefined> {
  try {
    const { stdout } = await promisify(execFile)(file, ["--version"], { timeout: 20_000 });
    if (/^mdl \d/.test(stdout)) return undefined;
    // The linter prints a bare version number.
    return /^\d+\.\d+\.\d+\s*$/.test(stdout)
      ? `${file} seems to be the Markdown linter named mdl, not the maze tool.`
      : `${file} is not the maze tool mdl.`;
  } catch (error) {
    return `${file} could not be run: ${messageOf(error).trim()}.`;
  }
}
