// Starts `hfl lsp`, which does all the work.

import { commands, type ExtensionContext, window, workspace } from "vscode";
import { type DocumentSelector, LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const watcher = workspace.createFileSystemWatcher("**/{*.hs,*.lhs,*.cabal,package.yaml}");
  const start = async (): Promise<void> => {
    await deactivate();
    const settings = workspace.getConfiguration("hfl");
    const command = settings.get("path", "hfl");
    const tests = settings.get("tests", "") || null;
    client = new LanguageClient(
      "hfl",
      { command, args: ["lsp"] },
      {
        documentSelector: documents(tests),
        initializationOptions: { tests, errors: settings.get("errors", true) },
        synchronize: { fileEvents: watcher },
      },
    );
    await client.start().catch(() => offerSettings(command));
  };
  // One start at a time, however fast the settings change.
  let started = start();
  const restart = (): Promise<void> => (started = started.then(start));
  context.subscriptions.push(
    watcher,
    commands.registerCommand("hfl.restart", restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("hfl") && restart()),
  );
  await started;
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.dispose();
}

function documents(tests: string | null): DocumentSelector {
  const modules = ["haskell", "literate haskell"].flatMap((language) =>
    ["file", "untitled"].map((scheme) => ({ language, scheme })),
  );
  return tests ? [...modules, { scheme: "file", pattern: `**/${tests}` }] : modules;
}

function offerSettings(command: string): void {
  const message = `Cannot start “${command}”. Install hfl, or say where it is.`;
  window.showErrorMessage(message, "Open settings").then((choice) => {
    if (choice) commands.executeCommand("workbench.action.openSettings", "hfl.path");
  });
}
