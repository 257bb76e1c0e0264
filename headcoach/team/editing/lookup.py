"""Finding a player by his jersey or his name."""

import operator
import re
from difflib import get_close_matches

from anyascii import anyascii

from headcoach.team.document import Document, Line
from headcoach.team.editing.words import checked_jersey, edit_error
from headcoach.team.kicker_names import kicker_names
from headcoach.text.wording import listed, shortened


def line_of(document: Document, jersey: int) -> Line:
    line = document.player(jersey)
    if line is None:
        wearers = "more than one player" if jersey in document.roster else "nobody on the roster"
        raise edit_error(document, f"{wearers} has jersey {jersey}")
    return line


def jersey_of(document: Document, typed: str) -> int:
    """The jersey that is typed, or that of the one player with this name or surname."""
    if not any(map(str.isalpha, typed)):
        return checked_jersey(document, typed)
    names = {jersey: lines[0].name for jersey, lines in document.roster.items()}
    names |= kicker_names(document)
    wanted = name_words(typed)
    for fits in (operator.eq, _is_among, _is_short_for):
        found = [
            jersey for jersey, name in names.items() if wanted and fits(wanted, name_words(name))
        ]
        if len(found) == 1:
            return found[0]
        if found:
            choices = listed((f"{each} {shortened(names[each])}" for each in found), "or")
            raise edit_error(document, f"{shortened(typed)} could be {choices}; give his jersey")
    close = get_close_matches(typed, names.values(), 1)
    hint = f"; did you mean {shortened(close[0])}?" if close else ""
    raise edit_error(document, f"nobody on the roster is called {shortened(typed)}{hint}")


def is_found_by(typed: str, text: str) -> bool:
    """Whether each typed word starts a word of the text, whatever their case, accents or order."""
    parts = name_words(text)
    return all(any(part.startswith(each) for part in parts) for each in name_words(typed))


def is_name_for(typed: str, name: str) -> bool:
    """Like `is_found_by`, but Joe Montana finds Montana,J too, and odell finds O'Dell."""
    wanted, words = name_words(typed), name_words(name)
    return is_found_by(typed, f"{name} {folded_name(name)}") or _is_short_for(wanted, words)


def name_words(name: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", anyascii(name).casefold()))


def folded_name(text: str) -> str:
    """Without capitals, accents or apostrophes."""
    return (text if text.isascii() else anyascii(text)).lower().replace("'", "")


def _is_among(wanted: set[str], parts: set[str]) -> bool:
    return wanted <= parts


def _is_short_for(wanted: set[str], parts: set[str]) -> bool:
    """Whether the names agree but for an initial, as Max Baird and Baird,M do."""
    initials = [{each[0] for each in a - b} for a, b in ((wanted, parts), (parts, wanted))]
    has_an_initial = any(len(each) == 1 for each in wanted ^ parts)
    return bool(wanted & parts) and has_an_initial and initials[0] == initials[1]
