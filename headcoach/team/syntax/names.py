"""Reading the name of a team, a field or a player."""

import re
import unicodedata
from collections.abc import Iterator

from headcoach.team import rules
from headcoach.team.document import Word
from headcoach.team.syntax.shapes import is_a, terminal
from headcoach.team.syntax.spelling import name_as_word
from headcoach.text.findings import Fault, Rule
from headcoach.text.latin1 import fits_latin1, transliterate
from headcoach.text.source import WINDOWS_1252, Edit, Span
from headcoach.text.wording import is_control, shortened

DOUBLE_QUOTES = '"“”„'

PLAIN_NAME = re.compile(r'"[ !#%-~]*[!#%-~]"|[!#%-~]+')
LOST_LETTER = re.compile("\ufffd|\xef\xbf\xbd")
"""The replacement character, and how it looks when its UTF-8 is read as Latin-1."""
_SINGLE_QUOTED = re.compile(r"['‘‚](.*\s.*)['’‘]")
_STRAIGHT_APOSTROPHES = str.maketrans("‘’", "''")


def read_name(word: Word) -> tuple[Word, list[Fault]]:
    quoted, typed = _unquote(word.text)
    if error := _quote_error(word, quoted, typed) or _control_error(word, quoted):
        return word, [error]
    name = _with_plain_blanks(typed).translate(_STRAIGHT_APOSTROPHES)
    if not quoted:
        name = " ".join(name.split())
    spelling = name_as_word(name, quoted=quoted)
    word = word._replace(clean=unicodedata.normalize("NFC", spelling))
    faults = list(_oddities(word, unicodedata.normalize("NFC", name), quoted))
    if spelling != word.text:
        rule, message = _slip(word.text, quoted)
        fix = (Edit(word.span, spelling),)
        faults.append(Fault(rule, word.span, message, f"write {shortened(spelling)}", fix=fix))
    return word, faults


def amiga_name(name: str) -> str:
    """The name in Latin-1. Even one that has no letters there must leave something."""
    return name if fits_latin1(name) else transliterate(name).strip() or "_"


def _unquote(text: str) -> tuple[bool, str]:
    if len(text) > 1 and text[0] in DOUBLE_QUOTES and text[-1] in DOUBLE_QUOTES:
        return True, text[1:-1]
    single = _SINGLE_QUOTED.fullmatch(text)
    return (True, single[1]) if single else (False, text)


def _with_plain_blanks(text: str) -> str:
    def plain(blanks: re.Match[str]) -> str:
        return " " * len(blanks[0].replace("\u200b", "").replace("\ufeff", ""))

    return terminal("OddBlank").sub(plain, text)


def _quote_error(word: Word, quoted: bool, typed: str) -> Fault | None:
    strays = [each for each in typed if each in ('"' if quoted else DOUBLE_QUOTES)]
    if not strays:
        return None
    bare = typed.strip(DOUBLE_QUOTES)
    if not quoted and len(strays) == 1 and bare != typed:
        end = "closed" if typed[0] in DOUBLE_QUOTES else "opened"
        message = f"the quote around this name is never {end}"
    else:
        message = "a name cannot hold a double quote"
        bare = re.sub(f"[{DOUBLE_QUOTES}]+", "'", typed)
    hint = f'write "{shortened(bare)}"'
    return Fault(rules.STRAY_QUOTE, word.span, message, hint, fix=(Edit(word.span, f'"{bare}"'),))


def _control_error(word: Word, quoted: bool) -> Fault | None:
    for offset, character in enumerate(word.text, word.span.start):
        if is_control(character) and (quoted or character != "\t"):
            what = "a tab" if character == "\t" else f"the control code U+{ord(character):04X}"
            span = Span(offset, offset + 1)
            hint = "delete it, or type a blank in its place"
            return Fault(rules.CONTROL_CHARACTER, span, f"a name cannot hold {what}", hint)
    return None


def _slip(text: str, quoted: bool) -> tuple[Rule, str]:
    if terminal("OddBlank").search(text):
        return rules.ODD_BLANK, "this name holds a no-break or invisible space"
    if not quoted and not is_a("Name", text):
        return rules.UNQUOTED_NAME, "a name with blanks needs quotes around it"
    style = "single" if text[0] == text[-1] == "'" else "curly"
    return rules.CURLY_QUOTES, f"this name has {style} quotes"


def _oddities(word: Word, name: str, quoted: bool) -> Iterator[Fault]:
    def respell(rule: Rule, message: str, advice: str, better: str) -> Fault:
        fix = (Edit(word.span, name_as_word(better, quoted=quoted)),)
        return Fault(rule, word.span, message, advice.format(shortened(better)), fix=fix)

    if not name.strip():
        yield Fault(rules.EMPTY_NAME, word.span, "this name is empty", "type it between the quotes")
    if "$" in name:
        message = "the Amiga may take this $ for the start of a comment, and cut the line there"
        yield respell(rules.DOLLAR_IN_NAME, message, "{} is safe", name.replace("$", "S"))
    if LOST_LETTER.search(name):  # that has a finding of its own
        return
    if (meant := _ungarbled(name)) is not None:
        message = f"{shortened(name)} looks like UTF-8 that was read as Latin-1"
        yield respell(rules.GARBLED_NAME, message, "did you mean {}?", meant)
    elif not fits_latin1(name):
        message = f"the Amiga's character set cannot spell {shortened(name)}"
        yield respell(rules.BEYOND_LATIN_1, message, "on a disk it becomes {}", amiga_name(name))


def _ungarbled(name: str) -> str | None:
    try:
        meant = name.encode(WINDOWS_1252).decode()
    except UnicodeError:
        return None
    return meant if meant != name else None
