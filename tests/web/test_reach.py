"""What the page's calls can import, and what those modules can say."""

import ast
import importlib
import re
import runpy
from pathlib import Path

import pytest

from headcoach.ui.web.wording import WORDING
from tests.support import CHECKOUT, write

import_all = runpy.run_path(str(CHECKOUT / "editors" / "web" / "precompile.py"))["import_all"]

FLAG_OR_COMMAND = re.compile(
    r"(?<![\w-])--[a-z]|`(headcoach|disk|check|export|league)\b|headcoach [a-z]+ \S+ -"
)
NEVER_SAID_BY_THE_PAGE = {
    "disk.hard_drive": {"geometry_of", "way_in"},
    "disk.image": {"repair_command", "open_image"},
    "disk.placement": {"top_drawer"},
    "sheets.importing": {"_chosen"},
    "sheets.merging": None,
    "sources.catalogue": {"known_codes", "standing"},
    "sources.images": None,
    "team.checks.amiga": None,
    "ui.web.wording": None,
}
"""Functions, or whole modules, for hard drives, paths, `--into`, and hints that it leaves out."""


def texts_in(node, passed_over=()):
    """Each string that is no docstring, with whether it is the template of some advice."""
    match node:
        case ast.FunctionDef(name=name) if name in passed_over:
            pass
        case ast.Expr(value=ast.Constant()):
            pass
        case ast.Call(func=ast.Name(id="advice"), args=[template]):
            yield template.value, True
        case ast.Constant(value=str(text)):
            yield text, False
        case _:
            for child in ast.iter_child_nodes(node):
                yield from texts_in(child, passed_over)


def test_the_page_has_its_own_words_for_every_flag_and_command():
    texts = set()
    for module in import_all(["headcoach.ui.web.calls"]):
        passed_over = NEVER_SAID_BY_THE_PAGE.get(module.removeprefix("headcoach."), ())
        if passed_over is not None:
            source = Path(importlib.import_module(module).__file__).read_bytes()
            texts |= set(texts_in(ast.parse(source), passed_over))
    assert {text for text, is_advice in texts if is_advice} == WORDING.keys()
    said = [*WORDING.values(), *(text for text, is_advice in texts if not is_advice)]
    assert list(filter(FLAG_OR_COMMAND.search, said)) == []


def test_the_build_finds_an_import_that_is_deep_in_a_function(monkeypatch):
    write("packed/__init__.py", "")
    write("packed/calls.py", "def call():\n    from packed import tables\n")
    write("packed/tables.py", "def width(text):\n    if text:\n        import not_packed\n")
    monkeypatch.syspath_prepend(Path.cwd())
    with pytest.raises(ModuleNotFoundError, match="not_packed"):
        import_all(["packed.calls"], "packed")
