const { isUtf8 } = require("node:buffer");
const { languages, workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = (context) => {
  const opened = (document) => onOpen(document, context);
  context.subscriptions.push(workspace.onDidOpenTextDocument(opened));
  workspace.textDocuments.forEach(opened);
};

exports.deactivate = () => client?.stop();

async function onOpen(document, context) {
  if (document.languageId === "headcoach") {
    await reopenIfMisread(document);
    await startServer(context);
  } else if (document.languageId === "plaintext" && isTeam(document.getText())) {
    // A team from a disk may have no suffix. VS Code then tells of the document again.
    await languages.setTextDocumentLanguage(document, "headcoach");
  }
}

function isTeam(text) {
  return /^\.NA\s/m.test(text) && /^\.PL\b/m.test(text);
}

/** VS Code's guess can be wrong. Saving Latin-1 that it took for UTF-8 destroys the accents. */
async function reopenIfMisread(document) {
  if (document.isDirty || document.isUntitled || !/^(utf8|windows1252)$/.test(document.encoding))
    return;
  const encoding = isUtf8(await workspace.fs.readFile(document.uri)) ? "utf8" : "windows1252";
  if (encoding !== document.encoding) await workspace.openTextDocument(document.uri, { encoding });
}

async function startServer(context) {
  if (client) return;
  // Only the user's own settings can name the program. Windows would look for it in the working
  // folder first, so that must not be the open folder, which may not be trusted.
  const command = workspace.getConfiguration("headcoach").get("path");
  const server = { command, args: ["lsp"], options: { cwd: context.extensionPath } };
  client = new LanguageClient("headcoach", server, { documentSelector: [{ language: "headcoach" }] });
  await client.start();
}
