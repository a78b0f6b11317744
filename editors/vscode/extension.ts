// Starts `typein lsp` for BASIC and Markdown files, and runs a listing in typein's window.

import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

function command(): string {
  return vscode.workspace.getConfiguration("typein").get("path", "typein");
}

function machineFlags(): string[] {
  const machine = vscode.workspace.getConfiguration("typein").get("machine", "");
  return machine ? ["--machine", machine] : [];
}

async function restart(): Promise<void> {
  await deactivate();
  const server = { command: command(), args: ["lsp", ...machineFlags()] };
  const documentSelector = [{ language: "typein-basic" }, { language: "markdown" }];
  client = new LanguageClient("typein", "typein", server, { documentSelector });
  await client.start();
}

async function run({ document }: vscode.TextEditor): Promise<void> {
  if (!document.isUntitled && (await document.save())) {
    const shellArgs = ["run", "--watch", ...machineFlags(), "--", document.fileName];
    vscode.window.createTerminal({ name: "typein", shellPath: command(), shellArgs });
  }
}

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  context.subscriptions.push(
    vscode.commands.registerTextEditorCommand("typein.run", run),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("typein")) await restart();
    }),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}
