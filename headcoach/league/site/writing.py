"""Putting the pages in a folder, and removing those that no longer belong."""

from pathlib import Path

from headcoach.league.model import League
from headcoach.league.record import Record
from headcoach.league.site.pages import pages
from headcoach.report.page import MARK as GAME_MARK
from headcoach.text.files import make_folder, read_at_most, refuse_to_replace, write_if_changed

_MARKS = (b"<!doctype html>\n<!-- A league run by headcoach -->", GAME_MARK)
_LONGEST_MARK = max(map(len, _MARKS))


def write_site(league: League, record: Record, folder: Path, *, force: bool = False) -> int:
    """Write the pages, remove those that no longer belong, and return how many there are."""
    site = {folder / path: text.encode() for path, text in pages(league, record)}
    for path in () if force else site:
        refuse_to_replace(path, unless=lambda old: old.startswith(_MARKS), limit=_LONGEST_MARK)
    for path, data in site.items():
        make_folder(path.parent)
        write_if_changed(path, data)
    for path in folder.glob("games/[0-9]*.html"):
        if path not in site and read_at_most(path, _LONGEST_MARK).startswith(_MARKS):
            path.unlink()
    return len(site)
