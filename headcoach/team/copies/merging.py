"""Making the disk's changes in the user's file, unless they clash with the user's own."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from headcoach.team.building import build_team
from headcoach.team.copies import remarks
from headcoach.team.copies.clashes import (
    changes_between,
    clashes_between,
    contradictions,
    is_about_players,
    with_changes,
)
from headcoach.team.copies.facts import Facts, Who, facts_of, jerseys_in, team_of
from headcoach.team.copies.losses import without_losses
from headcoach.team.copies.remarks import Version
from headcoach.team.difference import differences, matched_players
from headcoach.team.document import Document
from headcoach.team.editing.notes import Owner
from headcoach.team.editing.rewriting import rewritten
from headcoach.team.editing.words import with_edits
from headcoach.team.model import Team

Side = Literal["folder", "disk"]


class InStep(NamedTuple):
    """The user's file and its copy, at a time when they stood for the same team."""

    home: Document
    disk: Document
    jerseys: Mapping[int, int]
    """The jersey on the disk of each player who has another there, by his jersey at home."""


class Merged(NamedTuple):
    document: Document
    jerseys: dict[int, int]
    """As in `InStep`, for this document and the disk as it is now."""
    changes: list[str]
    """What the disk has changed in the team."""


class Conflict(NamedTuple):
    reasons: list[str]


def merged(base: InStep, home: Document, disk: Document, winner: Side | None) -> Merged | Conflict:
    """Raises `TeamError` if any of the four documents has an error."""
    return _Merge(base, home, disk).result(winner)


class _Merge:
    def __init__(self, base: InStep, home: Document, disk: Document) -> None:
        self._team, disk_team = build_team(home), build_team(disk)
        old_team, old_disk_team = build_team(base.home), build_team(base.disk)
        disk_team = without_losses(old_disk_team, disk_team)
        old_players = {each.jersey: Who(each.jersey, each.name) for each in old_team.players}
        old_on_disk = {base.jerseys.get(jersey, jersey): who for jersey, who in old_players.items()}
        self._old_disk = Version(base.disk, old_on_disk)
        self._home = Version(home, _players(old_team, old_players, self._team))
        self._disk = Version(disk, _players(old_disk_team, old_on_disk, disk_team))
        self._base = facts_of(old_team, old_players)
        self._home_changes = changes_between(self._base, facts_of(self._team, self._home.players))
        self._disk_changes = changes_between(
            facts_of(old_disk_team, old_on_disk), facts_of(disk_team, self._disk.players)
        )
        self._home_extras = remarks.extra_line_changes(Version(base.home, old_players), self._home)
        self._disk_extras = remarks.extra_line_changes(self._old_disk, self._disk)

    def result(self, winner: Side | None) -> Merged | Conflict:
        home, disk = self._home_changes, self._disk_changes
        clashes = [
            *clashes_between(self._base, home, disk),
            *remarks.extra_line_clashes(self._home_extras, self._disk_extras),
        ]
        if clashes and winner is None:
            return Conflict([clash.text for clash in clashes])
        won, lost = (disk, home) if winner == "disk" else (home, disk)
        given_up = {key for clash in clashes for key in clash.keys}
        lost = {key: value for key, value in lost.items() if key not in given_up}
        reasons = self._contradictions(lost | won)
        if reasons and winner:
            lost = {key: value for key, value in lost.items() if not is_about_players(key)}
            reasons = self._contradictions(lost | won)
        if reasons:
            return Conflict(reasons)
        extras = {
            tag: text
            for tag, text in self._disk_extras.items()
            if winner == "disk" or tag not in self._home_extras
        }
        return self._written(with_changes(self._base, lost | won), extras)

    def _contradictions(self, changes: Facts) -> list[str]:
        all_three = (changes, self._home_changes, self._disk_changes)
        return list(contradictions(*(with_changes(self._base, each) for each in all_three)))

    def _written(self, facts: Facts, extras: Mapping[str, str]) -> Merged:
        team, jerseys = team_of(facts), jerseys_in(facts)
        versions = self._old_disk, self._disk, self._home
        comments: dict[Owner, str] = {
            jerseys[owner] if isinstance(owner, Who) else owner: comment
            for owner, comment in remarks.line_comments(*versions).items()
            if owner in jerseys or not isinstance(owner, Who)
        }
        added = [
            *remarks.comment_lines(*versions),
            *remarks.extra_line_edits(extras, self._disk, self._home),
        ]
        staying = {old: jerseys[who] for old, who in self._home.players.items() if who in jerseys}
        document = rewritten(with_edits(self._home.document, added), team, staying, comments)
        on_disk = {jerseys[who]: n for n, who in self._disk.players.items() if who in jerseys}
        return Merged(
            document,
            {ours: theirs for ours, theirs in on_disk.items() if ours != theirs},
            [*differences(self._team, team, staying), *(f"The line {x}" for x in extras.values())],
        )


def _players(old: Team, known: Mapping[int, Who], new: Team) -> dict[int, Who]:
    """Who wears each jersey now. Newcomers on both sides are one if jersey and name agree."""
    stayed = {player.jersey: known[was] for was, player in matched_players(old, new).items()}
    return {
        each.jersey: stayed.get(each.jersey, Who(each.jersey, each.name)) for each in new.players
    }
