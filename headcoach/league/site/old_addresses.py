"""Keeping the links to a site that an earlier release wrote.

It had one season's games, at addresses such as `games/16.html`. Each of those now leads to the
same game's new address, and is never written again.
"""

import re
from pathlib import Path

from headcoach.league.site.publishing import PAGE_MARK
from headcoach.report.page import MARK as GAME_MARK
from headcoach.text.files import write_atomically
from headcoach.text.reading import read_at_most

_HEAD_BYTES = 20_000
_SEASON_IN_HEADER = re.compile("</b> · season ([0-9]+)\n<nav>".encode())
_LINK_TO_THE_SITE = b'<a href="../index.html">'
_FORWARDING_PAGE = """{mark}
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="refresh" content="0; url={address}">
<link rel="icon" href="data:,">
<title>This game has moved</title>
<p>This game has <a href="{address}">a new address</a>.</p>
</html>
"""


def season_of_old_site(folder: Path) -> int | None:
    """The season that the folder shows, if an earlier release wrote it last."""
    index = folder / "index.html"
    found = index.is_file() and _SEASON_IN_HEADER.search(read_at_most(index, _HEAD_BYTES))
    return int(found[1]) if found else None


def forward_old_games(folder: Path, season: int) -> None:
    for path in folder.glob("games/*.html"):
        head = read_at_most(path, _HEAD_BYTES) if path.stem.isdecimal() else b""
        if head.startswith(GAME_MARK) and _LINK_TO_THE_SITE in head:
            address = f"../seasons/{season}/games/{path.name}"
            page = _FORWARDING_PAGE.format(mark=PAGE_MARK, address=address)
            write_atomically(path, page.encode(), keep_old=False)
