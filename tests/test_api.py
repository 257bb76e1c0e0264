from dataclasses import replace
from pathlib import Path

import pytest

import headcoach
from tests.support import AVERAGE, swap, write


def test_every_public_name_is_there_and_no_other():
    assert all(getattr(headcoach, name).__name__ == name for name in headcoach.__all__)
    with pytest.raises(AttributeError):
        headcoach.lode  # noqa: B018


def test_check_returns_findings_for_every_path():
    write("d/a.team", swap(".ND", ".nd"))
    write("b.team", swap("18 25", "25 18"))
    assert [each.code for each in headcoach.check("d", Path("b.team"))] == ["HC501", "HC207"]
    assert headcoach.check("d", ignore=["HC501"]) == []


def test_pack_takes_teams_and_addresses():
    renamed = replace(AVERAGE, name="NEW/OLD")
    assert headcoach.pack(["rebels", renamed], "x.adf") == ["rebels.team", "new-old.team"]
    assert headcoach.load("x.adf:NEW-OLD.team") == renamed


@pytest.mark.parametrize("wrong", [{"seed": -1}, {"games": 0}, {"jobs": 0}])
def test_an_argument_out_of_range_is_named(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        headcoach.simulate("rebels", "comets", **wrong)
