"""Merging the changes of a team's copy on a disk into the user's file."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import headcoach
from headcoach.team.amiga_form import amiga_form
from headcoach.team.copies.merging import Conflict, InStep, merged
from headcoach.team.editing.edit import apply
from headcoach.team.editing.jerseys import Renumber, SwapJerseys
from headcoach.team.editing.lineups import SetSlot
from headcoach.team.editing.players import AddPlayer, RemovePlayer, SetPlayer
from headcoach.team.editing.team_lines import SetLine
from headcoach.text.errors import HeadcoachError
from tests.disk.game_disk import as_an_editor_saves
from tests.support import PLAIN, TEMPLATE, document, swap

HOME = swap(
    *("Baird,M       QB 3.0", "Bäird,M       QB 3.25 $ signed in März"),
    *('KINGS"   ', 'KINGS" $ passing: 61%'),
    text=TEMPLATE,
)
COPY = amiga_form(document(HOME)).data.decode("latin-1")


def merge(home, disk, winner=None, base=(HOME, COPY)):
    result = merged(InStep(*map(document, base), {}), document(home), document(disk), winner)
    return result.reasons if isinstance(result, Conflict) else result.document.source.text


def edited(*edits, text=PLAIN):
    return apply(document(text), *edits).document.source.text


def merge_edits(at_home, on_disk, winner=None):
    return merge(edited(*at_home), edited(*on_disk), winner, base=(PLAIN, PLAIN))


@pytest.mark.parametrize("name", ["Baird,M", "Baeird,M", "Bird,M", "B?ird,M", "BÄIRD,M", "BAIRD,M"])
def test_what_an_editor_loses_is_no_change(name):
    saved = swap("B?ird,M", name, text=as_an_editor_saves(COPY))
    assert merge(HOME, f"$ Saved by the editor\n{saved}") == HOME


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Colby,R", "Sayre,G"),
        ("RIVER KINGS", "River Cats"),
        (".PU 8 41.1", ".PU 8 44.4"),
        ("2.9 2.2", "4.9 2.2"),
        ("60 66 71 88", "60 66 78 88"),
    ],
)
def test_a_change_alters_only_its_own_word(old, new):
    assert merge(HOME, swap(old, new, text=as_an_editor_saves(COPY))) == swap(old, new, text=HOME)


def test_a_player_keeps_his_accents_and_his_comment_through_a_new_jersey_and_rank():
    saved = edited(SetPlayer(12, rank=4.5), Renumber(12, 14), text=as_an_editor_saves(COPY))
    assert "14 Bäird,M       QB 4.5 $ signed in März" in merge(HOME, saved)


def test_comments_and_unknown_lines_that_were_typed_on_the_disk_come_home():
    changes = ("HB 3.0\n", "HB 3.0 $ hurt\n", ".LK", "$ Try Dunn here\n.LK", ".PL", ".CO Ray\n.PL")
    result = merge(HOME, swap(*changes, text=COPY))
    assert result == swap(*changes, text=HOME)
    assert merge(result, swap(*changes, text=COPY)) == result


@pytest.mark.parametrize(
    ("at_home", "on_disk"),
    [
        (SetPlayer(35, rank=4.0), SetPlayer(35, name="Sayre,G")),
        (SetPlayer(35, abilities={"speed": 5}), SetPlayer(35, abilities={"catch": 5})),
        (SetPlayer(35, rank=4.0), SetPlayer(35, position="FB")),
        (Renumber(71, 70), SetPlayer(71, rank=4.0)),
        (SetSlot("LO", "RT", 78), SetSlot("LO", "QB", 12)),
        (AddPlayer(20, "New,A", "HB", 2), SetLine("FG", {"jersey": 4})),
        (SetLine("HF", {"roof": "I"}), SetLine("HF", {"name": "DOME"})),
    ],
)
def test_changes_to_different_parts_are_merged(at_home, on_disk):
    both = headcoach.loads(edited(on_disk, at_home))
    assert headcoach.loads(merge_edits([at_home], [on_disk])) == both


@pytest.mark.parametrize(
    ("at_home", "on_disk", "reason"),
    [
        (
            SetPlayer(35, rank=4.0),
            SetPlayer(35, rank=2.0),
            "35 Colby,R, rank: 4.0 in the folder, 2.0 on the disk",
        ),
        (
            SetLine("HJ", {"red": 1}),
            SetLine("HJ", {"blue": 1}),
            "Home jersey: 1 4 10 in the folder",
        ),
        (SetSlot("LO", "RT", 78), SetSlot("LO", "RT", 68), "right tackle (RT): 78 Mabry,H in the"),
        (
            SetSlot("LO", "RT", 78),
            SetSlot("LO", "LT", 78),
            "78 Mabry,H in another slot of the offense",
        ),
        (RemovePlayer(91), SetPlayer(91, rank=4.0), "91 Tate,I has left the folder's team"),
        (SetSlot("LD", "RE", 91), RemovePlayer(91), "91 Tate,I has left on one side"),
        (AddPlayer(20, "A", "HB", 2), AddPlayer(20, "B", "CB", 2), "jersey 20 to another player"),
        (AddPlayer(4, "A", "QB", 2), SetLine("FG", {"jersey": 4}), "jersey 4 to another player"),
        (
            SetLine("ND", {"defense": 34}),
            SetSlot("LD", "LC", 24),
            "34 in the folder, 43 on the disk",
        ),
    ],
)
def test_changes_to_one_thing_are_a_conflict_until_a_side_is_chosen(at_home, on_disk, reason):
    (found,) = merge_edits([at_home], [on_disk])
    assert reason in found
    other = SetLine("PU", {"average": 45})
    for winner, mine, theirs in (
        ("folder", [at_home], [on_disk, other]),
        ("disk", [at_home, other], [on_disk]),
    ):
        team = headcoach.loads(merge_edits(mine, theirs, winner))
        expected = headcoach.loads(edited(at_home if winner == "folder" else on_disk, other))
        assert (team.players, team.punter, team.colors) == (
            expected.players,
            expected.punter,
            expected.colors,
        )
        assert team.lineups["LO"] == expected.lineups["LO"]


JERSEYS = st.sampled_from([9, 12, 35, 28, 83, 71, 78, 91, 52])
FREE = st.sampled_from([1, 2, 20])
EDITS = st.lists(
    st.one_of(
        st.builds(SetPlayer, JERSEYS, rank=st.sampled_from([2.0, 4.0])),
        st.builds(SetPlayer, JERSEYS, name=st.sampled_from(["Abe,A", "Zed,Z"])),
        st.builds(SetPlayer, JERSEYS, abilities=st.just({"speed": 4.4})),
        st.builds(Renumber, JERSEYS, FREE),
        st.builds(SwapJerseys, JERSEYS, JERSEYS),
        st.builds(RemovePlayer, JERSEYS),
        st.builds(AddPlayer, FREE, st.just("New,N"), st.just("LB"), st.just(2.0)),
        st.builds(SetSlot, st.sampled_from(["LK", "LR"]), st.sampled_from(["1", "2"]), JERSEYS),
        st.builds(SetLine, st.just("FG"), st.fixed_dictionaries({"jersey": FREE | JERSEYS})),
        st.just(SetLine("ND", {"defense": 34})),
    ),
    max_size=3,
)


@pytest.mark.slow
@settings(max_examples=40)
@given(EDITS, EDITS)
def test_any_two_sets_of_edits_end_in_a_sound_team(at_home, on_disk):
    try:
        home, disk = edited(*at_home), edited(*on_disk)
    except HeadcoachError:
        return
    base = (PLAIN, PLAIN)
    assert merge(home, PLAIN, base=base) == home == merge(home, home, base=base)
    assert headcoach.diff(*map(headcoach.loads, (merge(PLAIN, disk, base=base), disk))) == []
    for winner in ("folder", "disk"):
        headcoach.loads(result := merge(home, disk, winner, base))
        assert merge(home, disk, base=base) == result or isinstance(
            merge(home, disk, base=base), list
        )
