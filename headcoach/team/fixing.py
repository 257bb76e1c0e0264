"""Applying the fixes that cannot change what a file means."""

from collections.abc import Collection

from headcoach.team.amiga_form import amiga_form
from headcoach.team.checks import active_faults, all_faults
from headcoach.team.document import Document
from headcoach.team.syntax.parser import parse
from headcoach.text.findings import Fault, silencing
from headcoach.text.latin1 import fits_latin1
from headcoach.text.source import Source
from headcoach.text.wording import listed, shortened


def fixed(document: Document, *, amiga: bool = False, ignore: Collection[str] = ()) -> Document:
    faults = active_faults(document, ignore=ignore)
    if edits := [edit for fault in faults if fault.rule.safe_fix for edit in fault.fix]:
        document = parse(document.source.edited(edits))
    if amiga and _amiga_form_loses_nothing(document, ignore):
        document = parse(Source.from_bytes(document.source.name, amiga_form(document).data))
    return document


def fix_title(fault: Fault) -> str:
    """What a fault's fix does, for a menu."""
    text = shortened(fault.fix[0].text)
    if text == "$ ":
        return "Make it a comment"
    if text == ".":
        return "Put a dot before it"
    if not text.strip():
        return "Use an ordinary blank"
    if len(fault.fix) > 1:
        return f"Write {listed(edit.text for edit in fault.fix[:4])}"
    return f"Write {text.strip()}"


def silenced(document: Document, fault: Fault) -> Document:
    """With a comment on the fault's line that says it is meant."""
    return parse(document.source.edited([silencing(document.source, fault)]))


def _amiga_form_loses_nothing(document: Document, ignore: Collection[str]) -> bool:
    """It respells what is not Latin-1, and would undo oddities that the user has silenced."""
    active = active_faults(document, amiga=True, ignore=ignore)
    silenced = [fault for fault in all_faults(document, amiga=True) if fault not in active]
    undone = [each for each in silenced if each.rule.safe_fix or each.rule.code.startswith("HC6")]
    return bool(document.lines) and fits_latin1(document.source.text) and not undone
