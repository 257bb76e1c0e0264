"""Reading one field: its value, the typing slips that leave it in no doubt, and the errors."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from headcoach.team import rules
from headcoach.team.document import Word
from headcoach.team.positions import MODERN_POSITIONS, POSITIONS
from headcoach.team.syntax import shapes
from headcoach.team.syntax.names import PLAIN_NAME, read_name
from headcoach.team.syntax.shapes import Field, is_a
from headcoach.text.findings import Fault, Rule
from headcoach.text.source import Edit
from headcoach.text.wording import listed, shortened


class _Repair(NamedTuple):
    rule: Rule
    applies_to: Callable[[Field], bool]
    mend: Callable[[str], str]
    complaint: str


_REPAIRS = (
    _Repair(rules.LOWER_CASE, lambda field: True, str.upper, "is not in capitals"),
    _Repair(
        rules.DECIMAL_COMMA,
        lambda field: field.terminal == "Decimal",
        lambda text: re.sub(r"(?<=[0-9]),(?=[0-9]{1,2}$)", ".", text),
        "has a decimal comma",
    ),
    _Repair(
        rules.DASHED_DEFENSE,
        lambda field: field is shapes.FRONT,
        lambda text: re.sub(r"(?<=^[34])[-‐‑–—](?=[34]$)", "", text),
        "has a dash",
    ),
    _Repair(
        rules.LETTER_FOR_ZERO,
        lambda field: field.rule is rules.BAD_COLOR,
        lambda text: text.upper().replace("O", "0"),
        "has the letter O for a zero",
    ),
    _Repair(
        rules.MODERN_POSITION,
        lambda field: field is shapes.POSITION,
        lambda text: MODERN_POSITIONS.get(text.upper(), text),
        "has another name in Head Coach",
    ),
)

_LOOKALIKE_DIGITS = str.maketrans("OoIl,", "0011.")
_NO_KICKERS = "Head Coach has no kicker position: put his jersey on .FG or .PU instead"
_POSITION_HINTS = {
    "K": _NO_KICKERS,
    "P": _NO_KICKERS,
    "PK": _NO_KICKERS,
    "RB": "a running back is HB (halfback) or FB (fullback)",
    "OL": "an offensive lineman is OT (tackle), OG (guard) or CR (center)",
    "DL": "a defensive lineman is DE (end), DT (tackle) or NT (nose tackle)",
}
_LIKELY_POSITIONS = {"LT": "OT", "RT": "OT", "NG": "NT", "TB": "HB", "OC": "CR"}
"""Not safe to fix unasked, since LT may also be a defensive tackle."""


def read_field(field: Field, word: Word) -> tuple[Word, list[Fault]]:
    """The word with its clean spelling filled in, and whatever is wrong with it."""
    if is_faultless(field, word.text):
        return Word(word.span, word.text, word.text), []
    if field.is_name:
        return read_name(word)
    for repair, mended in _repairs(field, word.text):
        if is_faultless(field, mended):
            message = f"{field.title} {word.text} {repair.complaint}"
            fix = (Edit(word.span, mended),)
            fault = Fault(repair.rule, word.span, message, f"write {mended}", fix=fix)
            return word._replace(clean=mended), [fault]
    return word, [_error(field, word)]


def could_be(field: Field, word: Word) -> bool:
    """Whether a word has the look of a field, whatever its range."""
    if field.is_name:
        return not is_number(word)
    spellings = [word.text, *(mended for _, mended in _repairs(field, word.text))]
    return any(is_a(field.terminal, text) for text in spellings)


def is_number(word: Word) -> bool:
    return could_be(shapes.AVERAGE, word)


def _repairs(field: Field, text: str) -> Iterator[tuple[_Repair, str]]:
    return ((repair, repair.mend(text)) for repair in _REPAIRS if repair.applies_to(field))


@lru_cache(maxsize=1024)  # a team repeats the same few ranks and positions
def is_faultless(field: Field, text: str) -> bool:
    if field.is_name:
        return PLAIN_NAME.fullmatch(text) is not None
    if not is_a(field.terminal, text):
        return False
    return field.bounds is None or field.bounds[0] <= float(text) <= field.bounds[1]


def _error(field: Field, word: Word) -> Fault:
    message = f"{field.title} {shortened(word.text)} is not {field.wanted}"
    guess = next((each for each in _guesses(field, word.text) if is_faultless(field, each)), None)
    if guess is None:
        return Fault(field.rule, word.span, message, _advice(field, word.text))
    fix = (Edit(word.span, guess),)
    hint = f"did you mean {guess}?"
    if field is shapes.POSITION and word.text.upper() in ("LT", "RT"):
        hint = "a tackle on either side is OT on offense, and DT on defense"
    return Fault(field.rule, word.span, message, hint, fix=fix)


def _guesses(field: Field, text: str) -> Iterator[str]:
    """Likely meanings, which only the user can confirm."""
    if field in (shapes.ROOF, shapes.SURFACE, shapes.POSITION):
        yield text.upper().replace("0", "O").strip(".,;")
        if field is shapes.POSITION:
            yield _LIKELY_POSITIONS.get(text.upper(), text.upper()[::-1])
        else:
            yield text[0].upper()
        return
    if len(text) > 2 and not any(map(str.isdigit, text)):
        return
    digits = text.translate(_LOOKALIKE_DIGITS)
    yield re.sub(r"^#|[^0-9]+$", "", digits)
    if field.rule is rules.BAD_RANK and re.fullmatch(r"[1-5][0-9]", text):
        yield f"{text[0]}.{text[1]}"


def _advice(field: Field, text: str) -> str:
    if field is shapes.POSITION:
        return _POSITION_HINTS.get(text.upper(), f"the positions are {listed(POSITIONS)}")
    return {
        rules.BAD_JERSEY: "a jersey has one or two digits",
        rules.BAD_RANK: "1.0 is the worst player, 3.0 an average one and 5.0 the best",
        rules.BAD_COLOR: "the Amiga has 16 levels of each colour: 0 is none and 15 is full",
        rules.BAD_STATISTIC: "write it in plain digits, without a sign or a unit",
    }.get(field.rule, f"write {field.wanted}")
