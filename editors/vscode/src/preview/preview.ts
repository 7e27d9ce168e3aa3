// Opens the window's one preview panel, and takes it back after a reload.

import * as vscode from "vscode";
import { addressInTab } from "../documents";
import type { Server } from "../server";
import { LAST_MAZE, Panel } from "./panel";

/** The manifest has VS Code lock a group that opens with this type, so files open beside it. */
export const VIEW_TYPE = "mdl.preview";

export class Preview implements vscode.WebviewPanelSerializer {
  private panel?: Panel;

  constructor(
    private readonly server: Server,
    private readonly context: vscode.ExtensionContext,
  ) {}

  /** The panel, while it has the focus. */
  get focused(): Panel | undefined {
    return this.panel?.view.active ? this.panel : undefined;
  }

  open(uri: vscode.Uri): void {
    if (this.panel) {
      const preserveFocus = true;
      this.panel.view.reveal(undefined, preserveFocus);
      this.panel.show(uri);
      return;
    }
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    const options = { enableScripts: true, retainContextWhenHidden: true };
    const view = vscode.window.createWebviewPanel(VIEW_TYPE, "Preview", beside, options);
    this.adopt(view, uri);
  }

  async deserializeWebviewPanel(view: vscode.WebviewPanel): Promise<void> {
    const lastMaze = this.context.workspaceState.get<string>(LAST_MAZE);
    // A hidden tab is restored only once it is shown. By then another panel may have been opened.
    this.panel?.view.dispose();
    if (!lastMaze) {
      view.dispose();
      return;
    }
    const uri = vscode.Uri.parse(lastMaze);
    this.adopt(view, addressInTab(uri) ?? uri);
  }

  private adopt(view: vscode.WebviewPanel, uri: vscode.Uri): void {
    this.panel = new Panel(view, uri, this.server, this.context);
    view.onDidDispose(() => {
      this.panel = undefined;
      unlockEmptyGroup();
    });
  }
}

/**
 * The last group outlives its tabs. If it stayed locked, it would remain on screen, empty, beside
 * every file that is opened later.
 */
function unlockEmptyGroup(): void {
  // The panel's own tab may still be listed.
  if (vscode.window.tabGroups.activeTabGroup.tabs.every(isPreviewTab)) {
    void vscode.commands.executeCommand("workbench.action.unlockEditorGroup");
  }
}

function isPreviewTab({ input }: vscode.Tab): boolean {
  return input instanceof vscode.TabInputWebview && input.viewType.endsWith(VIEW_TYPE);
}
