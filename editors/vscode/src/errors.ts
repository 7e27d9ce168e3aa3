import * as vscode from "vscode";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function showError(error: unknown): void {
  void vscode.window.showErrorMessage(messageOf(error));
}

/** Does the work. If it fails, the error says what was not done, and then why. */
export async function explained<Result>(
  failure: string,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new Error(`${failure}: ${messageOf(error)}`);
  }
}
