import asyncio
import statistics
import time

from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient

from tests.benchmarks.measuring import HEADCOACH, Result
from tests.support import CHECKOUT

URI = "file:///comets.team"


async def keystrokes():
    """Type a name into the largest shipped team, whose 45 men all have their twelve abilities."""
    client, published = LanguageClient("benchmark", "1"), asyncio.Queue()
    client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(
        lambda params: published.put_nowait(params)
    )
    await client.start_io(str(HEADCOACH), "lsp")
    await client.initialize_async(lsp.InitializeParams(lsp.ClientCapabilities()))
    text = (CHECKOUT / "teams" / "comets.team").read_text()
    client.text_document_did_open(
        lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(URI, "headcoach", 0, text))
    )
    await published.get()
    waits = []
    for version in range(1, 201):
        change = lsp.TextDocumentContentChangeWholeDocument(
            text.replace(" QB ", "x" * version + " Q ", 1)
        )
        start = time.perf_counter()
        client.text_document_did_change(
            lsp.DidChangeTextDocumentParams(
                lsp.VersionedTextDocumentIdentifier(version, URI), [change]
            )
        )
        assert (await published.get()).diagnostics
        waits.append(1000 * (time.perf_counter() - start))
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return waits


def measure(_options):
    waits = asyncio.run(keystrokes())
    detail = f"95th percentile of {len(waits)}; the median is {statistics.median(waits):.1f}"
    yield Result(
        "keystroke to diagnostics, ms", statistics.quantiles(waits, n=20)[-1], detail, at_most=50
    )
