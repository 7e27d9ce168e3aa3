// Opens the window's one preview panel, and takes it back after a reload.

import * as vscode from "vscode";
import { addressInTab } from "../documents";
import type { Server } from "../server";
import { LAST_MAZE, Panel } from "./panel";

/** The manifest has VS Code lock a group that opens with this type, so that files open beside it and not over it. */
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
      this.panel.view.reveal(undefined, true);
      this.panel.show(uri);
      return;
    }
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    const options = { enableScripts: true, retainContextWhenHidden: true };
    this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, "Preview", beside, options), uri);
  }

  async deserializeWebviewPanel(view: vscode.WebviewPanel): Promise<void> {
    const last = this.context.workspaceState.get<string>(LAST_MAZE);
    // A hidden tab is restored only once it is shown, and by then another panel may have been opened.
    this.panel?.view.dispose();
    if (!last) {
      view.dispose();
      return;
    }
    const uri = vscode.Uri.parse(last);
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

/** The last group outlives its tabs. Left locked, it would stay on screen, empty, beside every file opened later. */
function unlockEmptyGroup(): void {
  // The panel's own tab may still be listed.
  const isOurs = ({ input }: vscode.Tab) =>
    input instanceof vscode.TabInputWebview && input.viewType.endsWith(VIEW_TYPE);
  if (vscode.window.tabGroups.activeTabGroup.tabs.every(isOurs)) {
    void vscode.commands.executeCommand("workbench.action.unlockEditorGroup");
  }
}
