"""Reading a site's folder: its files, its links, and how its pages fit on a phone."""

import re
import shutil
from html import unescape
from pathlib import Path
from posixpath import dirname, join, normpath
from urllib.parse import urldefrag

from playwright.sync_api import sync_playwright

from tests.support import QUIET

BROKEN_WORDS = """() => {
  const broken = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/[A-Za-z]+/g)) {
      const range = document.createRange();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(box => box.top)).size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""
OVERFLOWING = """() => [
  document.documentElement, ...document.querySelectorAll(".scrolls, .card, .stats")
].filter(each => each.scrollWidth > each.clientWidth)
 .map(each => each.innerText.slice(0, 40))"""
UNFOLD = "document.querySelectorAll('details').forEach(each => each.open = true)"


def files_of(site):
    paths = (path for path in Path(site).rglob("[!.]*") if path.is_file())
    return {path.relative_to(site).as_posix(): path.read_text("utf-8") for path in paths}


def text_of(page):
    body = Path(page).read_text("utf-8").partition("<main>")[2]
    return " ".join(unescape(re.sub("<[^>]*>", " ", body)).split())


def unreached_files(site):
    """Follow every link from the front page, and insist that each leads to a file and an anchor."""
    files, reached, waiting = files_of(site), set(), ["index.html"]
    while waiting:
        if (name := waiting.pop()) in reached:
            continue
        reached.add(name)
        for link in set(re.findall('href="([^"]*)"', files[name])) - {"data:,"}:
            address, anchor = urldefrag(link)
            target = normpath(join(dirname(name), address)) if address else name
            assert target in files, (name, link)
            assert not anchor or f'id="{anchor}"' in files[target], (name, link)
            waiting.append(target)
    return files.keys() - reached


def layout_faults(pages, *, whole_words=True):
    """What overflows, fails to load or breaks in the middle of a word, at two phones' widths."""
    faults = {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page()
        for event in ("pageerror", "requestfailed", "dialog"):
            page.on(event, lambda cause: faults.update({page.url: cause}))
        for path in pages:
            page.goto(path.resolve().as_uri())
            page.evaluate(UNFOLD)
            for width in (320, 390):
                page.set_viewport_size({"width": width, "height": 700})
                broken = page.evaluate(BROKEN_WORDS) if whole_words else []
                if found := broken + page.evaluate(OVERFLOWING):
                    faults[path.as_posix(), width] = found
        browser.close()
    return faults


def one_of_each_kind(site):
    """The pages of the seasons and of the whole league, with the longest of each folder's many."""
    site, pages = Path(site), []
    for folder in (site / "players", *site.glob("seasons/*/games"), *site.glob("seasons/*/teams")):
        pages += sorted(folder.iterdir(), key=lambda path: path.stat().st_size)[-2:]
    for pattern in ("history.html", "players.html", "records.html", "seasons/*/*.html"):
        pages += site.glob(pattern)
    return [*pages, *site.glob("seasons/1/statistics/*.html")]
