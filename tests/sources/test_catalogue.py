import pytest

import headcoach
from headcoach.league.franchise.settings import FranchiseSettings
from headcoach.league.mail.desks import desk_of
from headcoach.plan.language import PlanFile
from headcoach.sources.catalogue import catalogue
from tests.league.leagues import league_of
from tests.support import AVERAGE, PLAIN, codes, document, findings, fixed, plan_script, write

ENTRIES = {code: entry for code, entry in catalogue().items() if entry.language == "team"}
PLANS = {code: entry for code, entry in catalogue().items() if entry.language == "plan"}
ORDERS = {code: entry for code, entry in catalogue().items() if entry.language == "orders"}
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


@pytest.mark.parametrize("code", PLANS)
def test_each_example_of_a_plan_gives_its_own_finding_and_its_mending_none(code):
    (fault,) = PlanFile(plan_script(PLANS[code].failing_text()), AVERAGE).faults()
    assert fault.rule == PLANS[code].rule
    assert PlanFile(plan_script(PLANS[code].right or "$"), AVERAGE).faults() == []


@pytest.mark.parametrize("code", ORDERS)
def test_each_example_of_orders_gives_its_own_finding_and_its_mending_none(code):
    league = league_of(
        [AVERAGE, headcoach.load("rebels")], franchise=FranchiseSettings(on=code == "HC810")
    )
    club = league.clubs["river-kings"]
    league.season.week, club.code, club.wearing(35).injured = 2, "K7PM-2XQD", 1
    write("river-kings.desk", desk_of(league, club).to_bytes())
    assert [each.code for each in headcoach.check(write("x.orders", ORDERS[code].wrong))] == [code]
    assert headcoach.check(write("x.orders", ORDERS[code].right)) == []
