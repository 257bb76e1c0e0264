import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import pytest_lsp
from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException

from tests.support import CHECKOUT, HEADCOACH, PLAIN, codes, line_of, needs, swap, write

URI = "file:///x.team"
DOCUMENT = lsp.TextDocumentIdentifier(URI)
EVERYTHING = lsp.Range(lsp.Position(0, 0), lsp.Position(999, 0))
ODD_NAME = swap("Baird,M QB", "é😀 QB", ".ND 43", ".ND 43 $ \x85\x0c")
pytestmark = pytest.mark.filterwarnings("error::pytest_lsp.LspSpecificationWarning")


@pytest_lsp.fixture(config=pytest_lsp.ClientServerConfig(server_command=[*HEADCOACH, "lsp"]))
async def client(lsp_client: pytest_lsp.LanguageClient, request):
    capabilities = pytest_lsp.client_capabilities("visual-studio-code")
    if asked := request.node.get_closest_marker("encoding"):
        capabilities.general = lsp.GeneralClientCapabilities(position_encodings=list(asked.args))
    await lsp_client.initialize_session(lsp.InitializeParams(capabilities))
    yield
    await lsp_client.shutdown_session()


async def opened(client, text):
    client.text_document_did_open(
        lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(URI, "headcoach", 1, text))
    )
    await client.wait_for_notification(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    return client.diagnostics[URI]


def at(text, start, column):
    return lsp.Position(line_of(text, start) - 1, column)


def applied(text, edits):
    """As an editor that counts in UTF-16 would."""
    lines = [line.encode("utf-16-le") for line in re.findall(r".*\n|.*", text)]
    whole = b"".join(lines)

    def offset(position):
        return sum(map(len, lines[: position.line])) + 2 * position.character

    for edit in sorted(edits, key=lambda edit: -offset(edit.range.start)):
        whole = (
            whole[: offset(edit.range.start)]
            + edit.new_text.encode("utf-16-le")
            + whole[offset(edit.range.end) :]
        )
    return whole.decode("utf-16-le")


@pytest.mark.parametrize(
    "column",
    [
        pytest.param(column, marks=pytest.mark.encoding(name))
        for name, column in (("utf-16", 10), ("utf-8", 13), ("utf-32", 9))
    ],
)
async def test_diagnostics_follow_the_typing_in_the_clients_columns(client, column):
    _, error = await opened(client, swap("😀 QB 3.0", "😀 QB 9.0", text=ODD_NAME))
    assert (error.code, error.range.start, error.range.end.character) == (
        "HC203",
        lsp.Position(13, column),
        column + 3,
    )
    change = lsp.TextDocumentContentChangeWholeDocument(PLAIN)
    client.text_document_did_change(
        lsp.DidChangeTextDocumentParams(lsp.VersionedTextDocumentIdentifier(2, URI), [change])
    )
    await client.wait_for_notification(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    assert not client.diagnostics[URI]


async def test_quick_fixes(client):
    text = swap("😀 QB 3.0", "😀 qb 3,0", ".PR 83 9.1\n", "", "18 25", "25 18", text=ODD_NAME)
    await opened(client, text)
    actions = await client.text_document_code_action_async(
        lsp.CodeActionParams(DOCUMENT, EVERYTHING, lsp.CodeActionContext([]))
    )
    left = {
        action.title: set(codes(text)) - set(codes(applied(text, action.edit.changes[URI])))
        for action in actions
    }
    assert (
        left.items()
        >= {
            "Write 18 25": {"HC207"},
            "Write 3.0": {"HC504"},
            "Add every missing line": {"HC109"},
            "Ignore HC404 on this line": {"HC404"},
            "Apply every safe fix": {"HC501", "HC504"},
        }.items()
    )


async def test_formatting_is_that_of_fmt(client, run):
    await opened(client, ODD_NAME)
    edits = await client.text_document_formatting_async(
        lsp.DocumentFormattingParams(DOCUMENT, lsp.FormattingOptions(4, True))
    )
    assert applied(ODD_NAME, edits) == run("fmt", "-", input=ODD_NAME).stdout


async def test_hover_definition_and_rename(client):
    await opened(client, ODD_NAME)
    tackle = at(ODD_NAME, ".LO", 8)
    hover = (
        await client.text_document_hover_async(lsp.HoverParams(DOCUMENT, tackle))
    ).contents.value
    assert hover.startswith(
        "Offense: left tackle (LT)\n74 Van Kirk, B, offensive tackle, rank 3.0\n"
    )
    assert "3.0 pass block" in hover
    home = await client.text_document_definition_async(lsp.DefinitionParams(DOCUMENT, tackle))
    assert home.range.start == at(ODD_NAME, "74 ", 0)
    edit = await client.text_document_rename_async(lsp.RenameParams(DOCUMENT, tackle, "77"))
    assert applied(ODD_NAME, edit.changes[URI]) == ODD_NAME.replace("74 ", "77 ")
    with pytest.raises(JsonRpcException, match="jersey 71 is taken"):
        await client.text_document_rename_async(lsp.RenameParams(DOCUMENT, tackle, "71"))


async def test_completion(client):
    text = swap(
        ".ND 43",
        ".",
        "Dunn,E HB 3.0",
        "Dunn,E ",
        " 66 71 88 80 35 32 81 9",
        " 66 ",
        "Mabry,H OT 3.0",
        "Mabry,H OT 4.0",
    )
    await opened(client, text)

    async def offered(position):
        return [
            item.label
            for item in await client.text_document_completion_async(
                lsp.CompletionParams(DOCUMENT, position)
            )
        ]

    assert (await offered(lsp.Position(2, 1)))[0] == ".ND"
    assert "HB" in await offered(at(text, "28 ", 10))
    assert (await offered(at(text, ".LO", 16)))[:3] == ["78", "71", "68"]
    assert await offered(at(text, ".LK", 35)) == ["3"]


async def test_inlay_hints_and_colours(client):
    await opened(client, ODD_NAME)
    hints = await client.text_document_inlay_hint_async(lsp.InlayHintParams(DOCUMENT, EVERYTHING))
    assert (at(ODD_NAME, ".LO", 16), "RT:") in [(hint.position, hint.label) for hint in hints]
    data = (
        await client.text_document_semantic_tokens_full_async(lsp.SemanticTokensParams(DOCUMENT))
    ).data
    tokens = [tuple(data[start : start + 4]) for start in range(0, len(data), 5)]
    name = tokens.index((0, 3, 3, 2))
    assert tokens[name - 1 : name + 3] == [(1, 0, 2, 1), (0, 3, 3, 2), (0, 4, 2, 3), (0, 3, 3, 4)]


async def test_no_request_fails_anywhere_in_a_broken_file(client):
    text = '\ufefftitle\n.LO 1 x\n.HF "a\n9 +\n\n.XX $ c\n.PL\n.ND'
    await opened(client, text)
    for row, line in enumerate([*text.split("\n"), "past the end"]):
        for position in (lsp.Position(row, column) for column in range(len(line) + 2)):
            await client.text_document_hover_async(lsp.HoverParams(DOCUMENT, position))
            await client.text_document_completion_async(lsp.CompletionParams(DOCUMENT, position))
            await client.text_document_definition_async(lsp.DefinitionParams(DOCUMENT, position))
    assert await client.text_document_code_action_async(
        lsp.CodeActionParams(DOCUMENT, EVERYTHING, lsp.CodeActionContext([]))
    )
    assert client.messages == []


@needs("nvim")
def test_neovim_shows_a_finding_in_the_right_place_and_completes_with_our_plugin():
    write("x.team", swap("😀 QB 3.0", "😀 QB 9.0", text=ODD_NAME))
    write(
        "wait.lua",
        "vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end)\n"
        "vim.fn.writefile({ vim.json.encode(vim.diagnostic.get(0)) }, 'found.json')\n"
        "vim.api.nvim_create_autocmd('CompleteChanged', { callback = function()\n"
        "  vim.fn.writefile({ vim.json.encode(vim.fn.complete_info().items) }, 'offered.json')\n"
        "  vim.api.nvim_input('<Esc>:qa!<CR>')\n"
        "end })\n"
        "vim.defer_fn(function() vim.cmd('cquit') end, 60000)\n"
        "vim.api.nvim_input('14Go7 Sayre,G <C-x><C-o>')\n",
    )
    plugin = CHECKOUT / "editors" / "neovim" / "headcoach.lua"
    path = {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "XDG_CACHE_HOME": str(Path.cwd()),
    }
    command = [
        "nvim",
        "--headless",
        "-n",
        "-i",
        "NONE",
        "-u",
        plugin,
        "x.team",
        "+luafile wait.lua",
    ]
    subprocess.run(
        command, env=os.environ | path, stdin=subprocess.DEVNULL, check=True, timeout=120
    )
    found = {
        each["code"]: (each["lnum"], each["col"])
        for each in json.loads(Path("found.json").read_text())
    }
    assert found["HC203"] == (13, len("12 é😀 QB ".encode()))
    assert {"QB", "HB"} <= {each["word"] for each in json.loads(Path("offered.json").read_text())}


PLAN_URI = "file:///x.plan"
PLAN = lsp.TextDocumentIdentifier(PLAN_URI)


async def opened_plan(client, text):
    client.text_document_did_open(
        lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(PLAN_URI, "headcoach", 1, text))
    )
    await client.wait_for_notification(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    return client.diagnostics[PLAN_URI]


async def test_a_plan_gets_findings_fixes_formatting_and_hovers(client):
    text = ".style  airr $ é😀\n.tempo   fast\n"
    (finding,) = await opened_plan(client, text)
    assert (finding.code, finding.range.start.character) == ("HC702", 8)
    context = lsp.CodeActionContext([finding])
    (fix,) = await client.text_document_code_action_async(
        lsp.CodeActionParams(PLAN, EVERYTHING, context)
    )
    text = applied(text, fix.edit.changes[PLAN_URI])
    assert not await opened_plan(client, text)
    edits = await client.text_document_formatting_async(
        lsp.DocumentFormattingParams(PLAN, lsp.FormattingOptions(2, True))
    )
    assert applied(text, edits) == ".STYLE AIR $ é😀\n.TEMPO FAST\n"
    hover = await client.text_document_hover_async(lsp.HoverParams(PLAN, lsp.Position(1, 10)))
    assert hover.contents.value.startswith("FAST: short huddles")
    colours = await client.text_document_semantic_tokens_full_async(lsp.SemanticTokensParams(PLAN))
    assert list(colours.data[2::5]) == [5, 3, 5, 5, 4]


@pytest.mark.parametrize(
    ("typed", "offered", "withheld"),
    [
        ("", ".OFFENSE", "POP"),
        (".ST", "STYLE", "POP"),
        (".DEFENSE 1 ANY ", "ZONE3", "POP"),
        (".IF LEAD < 0 ", "THEN", "TEMPO"),
        (".IF ON DEFENSE THEN OFFENSE POP 2 B", "BOMB", "ZONE3"),
    ],
)
async def test_a_plan_completes_whatever_can_come_next(client, typed, offered, withheld):
    await opened_plan(client, f".KEY HB\n{typed}")
    items = await client.text_document_completion_async(
        lsp.CompletionParams(PLAN, lsp.Position(1, len(typed)))
    )
    labels = [item.label for item in items]
    assert offered in labels
    assert withheld not in labels
