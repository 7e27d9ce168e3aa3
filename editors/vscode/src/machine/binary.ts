// Finds the `mdl` program, and makes sure that it is the maze tool.

import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { messageOf } from "../errors";

const PROGRAM_SUFFIX = process.platform === "win32" ? ".exe" : "";
const VERSION_TIMEOUT_MS = 20_000;

/**
 * The absolute path of the program that `mdl.path` names. Without that setting, it is the bundled
 * one, or else the one on PATH, or else there is none. Throws if the setting names no usable one.
 */
export async function findBinary(
  extensionPath: string,
  log: (line: string) => void,
): Promise<string | undefined> {
  // The manifest restricts this setting, so VS Code leaves out an untrusted workspace's value.
  const setting = vscode.workspace.getConfiguration("mdl").get<string>("path")?.trim();
  const bundled = path.join(extensionPath, "bin", "mdl");
  const candidates = setting ? pathsMeantBy(setting) : [bundled, ...pathsOnPath("mdl")];
  const files = candidates.flatMap((file) => [file + PROGRAM_SUFFIX, file]).filter(isFile);

  let firstProblem: string | undefined;
  for (const file of files) {
    const problem = await problemWith(file);
    if (!problem) return file;
    log(problem);
    firstProblem ??= problem;
  }

  if (setting) {
    const problem = firstProblem ?? `The setting mdl.path names "${setting}", which was not found.`;
    throw new Error(`${problem} Correct or clear mdl.path in the settings.`);
  }
  return undefined;
}

function pathsMeantBy(setting: string): string[] {
  const startsAtHome = /^~[\\/]/.test(setting);
  if (startsAtHome) return [path.join(homedir(), setting.slice("~/".length))];
  if (path.isAbsolute(setting)) return [setting];
  const isBareName = path.basename(setting) === setting;
  if (isBareName) return pathsOnPath(setting);

  if (!vscode.workspace.isTrusted) return [];
  const relative = setting.replace(/^\$\{workspaceFolder\}/, ".");
  const folders = vscode.workspace.workspaceFolders ?? [];
  return folders.map((folder) => path.join(folder.uri.fsPath, relative));
}

/** The system's own search could include the working directory, which may be untrusted. */
function pathsOnPath(name: string): string[] {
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

/** Why this program cannot be used, if it cannot. */
async function problemWith(file: string): Promise<string | undefined> {
  let version: string;
  try {
    const output = await promisify(execFile)(file, ["--version"], { timeout: VERSION_TIMEOUT_MS });
    version = output.stdout;
  } catch (error) {
    return `${file} could not be run: ${messageOf(error).trim()}.`;
  }
  if (/^mdl \d/.test(version)) return undefined;
  const isBareNumber = /^\d+\.\d+\.\d+\s*$/.test(version);
  if (isBareNumber) return `${file} seems to be the Markdown linter named mdl, not the maze tool.`;
  return `${file} is not the maze tool mdl.`;
}
