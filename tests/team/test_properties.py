"""What holds for any text at all."""

from hypothesis import given, settings
from hypothesis import strategies as st

import headcoach
from headcoach.team.amiga_form import amiga_form
from headcoach.team.checks import findings_in
from headcoach.team.formatting import collapsed, expanded, formatted
from headcoach.text.findings import errors_among
from headcoach.text.latin1 import fits_latin1
from tests.support import PLAIN, codes, document, fixed

SCRAPS = [
    *"\"“”„’'$+.,-#0OoCé \t\n\r\xa0\u200b\x0c\x85\x1a\x1b\ufeff",
    "Ł",
    "😀",
    ".PL",
    ".NA",
    "QB",
    "3,5",
]


@st.composite
def mangled(draw):
    text = PLAIN
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.randoms(use_true_random=False)).randrange(len(text))
        scrap = "".join(draw(st.lists(st.sampled_from(SCRAPS), max_size=2)))
        text = text[:at] + scrap + text[at + draw(st.sampled_from([0, 0, 1, 3, 30])) :]
    return text


soup = st.lists(st.sampled_from([*SCRAPS, *PLAIN.split()[:70], " ", " ", "\n"])).map("".join)
any_text = st.one_of(mangled(), soup.map(".PL\n".__add__), st.text(), st.binary())


@settings(max_examples=300)
@given(any_text)
def test_no_text_crashes_and_every_finding_is_in_the_file(text):
    parsed = document(text)
    for finding in findings_in(parsed, amiga=True):
        assert 1 <= finding.line <= len(parsed.source.lines)
        assert 1 <= finding.column <= finding.end_column <= len(finding.source_line) + 1
    assert b"\r" not in amiga_form(parsed).data
    assert len(collapsed(expanded(fixed(parsed))).players) == len(parsed.players)


@settings(max_examples=150)
@given(mangled())
def test_formatting_changes_only_white_space_and_only_once(text):
    def ink(text):
        return "".join(text.replace("\u200b", "").replace("\ufeff", "").split())

    before = document(text)
    once = formatted(before).text
    assert ink(once) == ink(before.source.text)
    assert formatted(document(once)).text == once


@settings(max_examples=300)
@given(mangled())
def test_a_team_survives_fixing_formatting_and_its_amiga_form(text):
    parsed = document(text)
    if errors_among(findings_in(parsed)):
        return
    team, mended = headcoach.loads(text), fixed(parsed)
    assert not any(finding.fixable for finding in findings_in(mended))
    assert headcoach.loads(mended.source.text) == headcoach.loads(formatted(parsed).text) == team
    form = amiga_form(parsed)
    assert not [code for code in codes(form.data, amiga=True) if code >= "HC5"]
    assert form.notes or headcoach.loads(form.data) == team
    differs = [code for code in codes(text, amiga=True) if code >= "HC5"]
    assert bool(differs) == (form.data != text.encode()) or not fits_latin1(text)
