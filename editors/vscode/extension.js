const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const command = workspace.getConfiguration("headcoach").get("path");
  const options = { documentSelector: [{ language: "headcoach" }] };
  client = new LanguageClient("headcoach", { command, args: ["lsp"] }, options);
  return client.start();
};

exports.deactivate = () => client?.stop();
