import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support import QUIET, needs, swap, write

NAMES = ("TAMPA BAY BUCCANEERS", "MASSACHUSETTS MINUTEMEN")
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
OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll(".scrolls")]
  .filter(each => each.scrollWidth > each.clientWidth).map(each => each.innerText.slice(0, 40))"""


@needs("chromium")
def test_no_word_breaks_and_nothing_overflows_on_a_phone(run):
    teams = [write(f"{name[0]}.team", swap("RIVER KINGS", name)) for name in NAMES]
    run("league", "new", "L", *teams, "rebels", "comets", "--seed", 1, "--weeks", 1)
    run("league", "play", "L", "--all")
    run("league", "site", "L")
    run("play", *teams, "--seed", 1, "--html", "game.html")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page, faults = browser.new_page(), {}
        for path in Path.cwd().rglob("*.html"):
            page.goto(path.as_uri())
            for width in (320, 390):
                page.set_viewport_size({"width": width, "height": 700})
                if found := page.evaluate(BROKEN_WORDS) + page.evaluate(OVERFLOWING):
                    faults[path.name, width] = found
        browser.close()
    assert faults == {}
