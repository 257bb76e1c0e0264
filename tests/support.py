"""Teams and helpers that many tests share."""

import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import headcoach
from headcoach.plan.building import build_plan
from headcoach.plan.language import parse_plan
from headcoach.team.abilities import derive
from headcoach.team.language import TeamFile
from headcoach.team.syntax.parser import parse
from headcoach.text.source import Source

CHECKOUT = Path(__file__).parent.parent
TEMPLATE = (CHECKOUT / "teams" / "template.team").read_text()
HEADCOACH = [sys.executable, "-m", "headcoach"]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
"""For Chromium."""

_data = (" ".join(line.partition("$")[0].split()) for line in TEMPLATE.splitlines())
PLAIN = "".join(f"{line}\n" for line in _data if line)
"""The template without comments or alignment."""

AVERAGE = headcoach.loads(PLAIN)


def swap(*pairs, text=PLAIN):
    """The text with each first string of a pair changed once to the second."""
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


def document(text):
    if isinstance(text, bytes):
        return parse(Source.from_bytes("test.team", text))
    return parse(Source.from_text("test.team", text))


def plan_script(text):
    return parse_plan(Source.from_text("test.plan", text))


def plan(text):
    return build_plan(plan_script(text))


def findings(text, *, amiga=False, ignore=()):
    return TeamFile(document(text), amiga).check(ignore)


def fixed(broken, *, amiga=False, ignore=()):
    return parse(TeamFile(broken, amiga).fix(ignore))


def codes(text, **options):
    return [finding.code for finding in findings(text, **options)]


def line_of(text, start):
    return 1 + [line.startswith(start) for line in re.split(r"\r\n|\r|\n", text)].index(True)


def write(name, content=PLAIN):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def ranked(rank, team=AVERAGE):
    players = (
        replace(man, rank=rank, abilities=derive(man.position, rank)) for man in team.players
    )
    return replace(team, players=tuple(players))


def needs(*programs):
    missing = [name for name in programs if not shutil.which(name)]
    return pytest.mark.skipif(bool(missing), reason=f"needs the program {', '.join(missing)}")


def process(*arguments, **options):
    return subprocess.run(
        [*HEADCOACH, *map(str, arguments)], capture_output=True, check=False, **options
    )
