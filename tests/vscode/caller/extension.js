// Runs the commands in the workspace's calls.json, and writes their outcomes to outcomes.json.

const fs = require("node:fs");
const path = require("node:path");
const vscode = require("vscode");

async function makeCalls() {
  const folder = vscode.workspace.workspaceFolders[0].uri.fsPath;
  const outcomes = [];
  for (const call of JSON.parse(fs.readFileSync(path.join(folder, "calls.json"), "utf8"))) {
    try {
      outcomes.push({ result: await vscode.commands.executeCommand(...call) });
    } catch (error) {
      outcomes.push({ error: error.message });
    }
  }
  fs.writeFileSync(path.join(folder, "outcomes.json"), JSON.stringify(outcomes));
}

exports.activate = (context) => {
  context.subscriptions.push(vscode.commands.registerCommand("caller.call", makeCalls));
};
