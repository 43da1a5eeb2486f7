// @ts-check
// Starts `parvc lsp` when a .par file is opened. Everything but the colouring comes from there.
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

/** @returns {Promise<void>} */
async function activate() {
  const settings = vscode.workspace.getConfiguration("parvc");
  const command = settings.get("path", "parvc");
  const args = ["lsp", ...settings.get("arguments", /** @type {string[]} */ ([]))];
  client = new LanguageClient("parvc", "parvc", { command, args }, { documentSelector: [{ language: "par" }] });
  try {
    await client.start();
  } catch {
    client = undefined;
    vscode.window.showErrorMessage(`Could not start "${command} lsp". Put parvc on PATH, or set parvc.path.`);
  }
}

/** @returns {Promise<void>} */
async function deactivate() {
  await client?.stop();
}

module.exports = { activate, deactivate };
