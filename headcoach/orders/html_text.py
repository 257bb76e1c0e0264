"""An HTML mail as the plain text that its sender saw, with > before what it quotes."""

import re
from html.parser import HTMLParser

_BLOCKS = {"blockquote", "div", "hr", "li", "p", "pre", "table", "tr", "h1", "h2", "h3", "h4"}
_UNSEEN = {"script", "style", "title", "xml"}
_WHITE_SPACE = re.compile(r"[ \t\r\n]+")


def text_of(html: str) -> str:
    reader = _Reader()
    reader.feed(html)
    reader.close()
    reader.end_block()
    return "".join(reader.lines)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._line = ""
        self._open = dict.fromkeys(("blockquote", "pre", *_UNSEEN), 0)
        self._keeping_line_breaks: list[str] = []
        """The open elements from the outermost whose style keeps line breaks, inward."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "br":
            self._end_line()
        elif tag in _BLOCKS:
            self.end_block()
        elif tag in ("td", "th"):
            self._line += " "
        if tag == "hr":
            self._line = "_" * 8
            self._end_line()
        if tag in self._open:
            self._open[tag] += 1
        keeps_them = re.search(r"white-space: *pre", dict(attrs).get("style") or "")
        if keeps_them or tag in self._keeping_line_breaks:
            self._keeping_line_breaks.append(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self.end_block()
        if self._open.get(tag):
            self._open[tag] -= 1
        if tag in self._keeping_line_breaks:
            self._keeping_line_breaks.remove(tag)

    def handle_data(self, data: str) -> None:
        if any(self._open[tag] for tag in _UNSEEN):
            return
        if not self._open["pre"] and not self._keeping_line_breaks:
            data = _WHITE_SPACE.sub(" ", data)
        first, *others = data.split("\n")
        self._line += first
        for line in others:
            self._end_line()
            self._line = line

    def end_block(self) -> None:
        if self._line.strip(" \r"):
            self._end_line()

    def _end_line(self) -> None:
        self.lines.append(f"{'> ' * self._open['blockquote']}{self._line.strip()}\n")
        self._line = ""
