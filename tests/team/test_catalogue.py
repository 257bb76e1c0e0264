import pytest

import headcoach
from headcoach.team.catalogue import catalogue
from headcoach.team.fixing import fixed
from tests.support import PLAIN, codes, document, findings

ENTRIES = catalogue()
SAFE = [code for code, entry in ENTRIES.items() if entry.rule.safe_fix]


@pytest.mark.parametrize("code", ENTRIES)
def test_each_example_gives_its_own_finding_and_no_other(code):
    (finding,) = findings(ENTRIES[code].failing_text(), amiga=code.startswith("HC6"))
    assert (finding.code, finding.severity) == (code, ENTRIES[code].rule.severity)
    assert finding.message
    assert finding.hint


@pytest.mark.parametrize("code", SAFE)
def test_a_safe_fix_mends_its_example_and_keeps_the_team(code):
    text = ENTRIES[code].failing_text()
    mended = fixed(document(text), amiga=code.startswith("HC6")).source.text
    assert codes(mended, amiga=True) == []
    assert headcoach.loads(text) == headcoach.loads(mended) == headcoach.loads(PLAIN)


@pytest.mark.parametrize("code", sorted(ENTRIES.keys() - SAFE))
def test_fix_leaves_every_guess_to_the_user(code):
    text = ENTRIES[code].failing_text()
    assert fixed(document(text)).source.text == text
