"""Deciding what becomes of one pair of files. Nothing is written here."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from headcoach.disk import seal
from headcoach.disk.changes import NewFile, refuse_to_lose
from headcoach.disk.drives import Drive
from headcoach.disk.image import Image
from headcoach.disk.marks import is_mark_of, short_digest
from headcoach.disk.saving import earlier_floppy
from headcoach.disk.teams import PreparedTeam, team_bytes
from headcoach.sources.for_amiga import ForAmiga, for_amiga, stopping_errors
from headcoach.sources.input_file import InputFile
from headcoach.sources.sync.memory import Remembered
from headcoach.sources.sync.pairs import Pair
from headcoach.team.building import build_team
from headcoach.team.checks import findings_in
from headcoach.team.conventions import Conventions
from headcoach.team.copies.merging import Conflict, InStep, Merged, Side, merged
from headcoach.team.difference import differences
from headcoach.team.versions import are_versions
from headcoach.text.atomic import refuse_unwritable
from headcoach.text.errors import HeadcoachError
from headcoach.text.findings import TeamError, errors_among

Outcome = Literal["synced", "missing", "deleted", "conflict", "refused", "not named"]
IfMissing = Literal["restore", "delete"] | None

_EARLIER_VERSIONS_KEPT = 20


@dataclass
class Step:
    pair: Pair
    outcome: Outcome
    to_remember: Remembered | None = None
    to_folder: bytes | None = None
    to_disk: PreparedTeam | None = None
    came_home: list[str] = field(default_factory=list)
    went_out: list[str] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)
    """Why the pair is left alone."""
    notes: list[str] = field(default_factory=list)

    @property
    def was_in_step(self) -> bool:
        return self.outcome == "synced" and self.to_folder is None and self.to_disk is None


def left_alone(pair: Pair, outcome: Outcome, *reasons: str) -> Step:
    return Step(pair, outcome, pair.known, reasons=list(reasons))


@dataclass
class Planner:
    drive: Drive
    pairs: list[Pair]
    learn: Callable[[], Conventions | None]
    if_missing: IfMissing
    unchecked: bool

    def step_for(self, pair: Pair, winner: Side | None) -> Step:
        # Copies, so that a large collection's documents are not all kept.
        home, disk = (file and replace(file) for file in (pair.home, pair.disk))
        try:
            if home and disk and pair.known:
                step = self._known(pair, pair.known, home, disk, winner)
            elif home and disk:
                step = self._unknown(pair, home, disk, winner)
            else:
                step = self._one_sided(pair, home, disk, winner)
            self._refuse_if_protected(step)
        except TeamError as error:
            return left_alone(pair, "refused", *map(str, error.findings))
        except HeadcoachError as error:
            return left_alone(pair, "refused", str(error))
        return step

    def _one_sided(
        self, pair: Pair, home: InputFile | None, disk: InputFile | None, winner: Side | None
    ) -> Step:
        there, gone = ("folder", "disk") if home else ("disk", "folder")
        if (known := pair.known) and self.if_missing != "restore":
            is_as_it_was = home.data == known.home if home else disk and disk.data == known.disk
            if self.if_missing == "delete" and (is_as_it_was or winner == gone):
                return Step(pair, "deleted")
            if is_as_it_was:
                return left_alone(pair, "missing")
            if winner != there:
                reason = f"It has gone from the {gone}, and the {there}'s has changed."
                return left_alone(pair, "conflict", reason)
        if pair.obstacle:
            return left_alone(pair, "refused", pair.obstacle)
        if home:
            return self._taken_out(pair, home, None)
        assert disk, "a pair has at least one file"
        return _copied_home(pair, disk)

    def _known(
        self, pair: Pair, known: Remembered, home: InputFile, disk: InputFile, winner: Side | None
    ) -> Step:
        if disk.data == known.disk and home.data == known.home:
            return _in_step(pair, home.data, disk.data, known.jerseys)
        old_home, old_disk = replace(home, data=known.home), replace(disk, data=known.disk)
        if disk.data == known.disk:
            return replace(self._taken_out(pair, home, disk), went_out=_changes(old_home, home))
        if short_digest(disk.data) in known.earlier:
            return self._unknown(pair, home, disk, winner)
        base = InStep(old_home.document, old_disk.document, known.jerseys)
        try:
            result = merged(base, home.document, disk.document, winner)
        except TeamError:
            is_a_plain_copy = home.data == known.home == known.disk
            if (
                is_a_plain_copy
                and errors_among(findings_in(home.document))
                and disk.document.players
            ):
                return _copied_home(pair, disk)
            return self._unmergeable(pair, home, disk, winner)
        if isinstance(result, Conflict):
            return self._whole(pair, home, disk, winner, result.reasons)
        step = _brought_home(pair, home, disk, result)
        if home.data == known.home:
            return step
        new_home = replace(home, data=step.to_folder or home.data)
        out = self._taken_out(pair, new_home, disk)
        went_out = [each for each in _changes(old_home, new_home) if each not in result.changes]
        return replace(out, to_folder=step.to_folder, came_home=step.came_home, went_out=went_out)

    def _unknown(self, pair: Pair, home: InputFile, disk: InputFile, winner: Side | None) -> Step:
        """The two were never synced. The disk's may be a copy that `add` or `pack` has made."""
        if home.data == disk.data:
            return _in_step(pair, home.data, disk.data, {})
        copies = list(self._copies_of(home))
        if same := next((copy for copy in copies if copy.team.data == disk.data), None):
            return _in_step(pair, home.data, disk.data, same.jerseys)
        try:
            merges = [(copy, _as_only_change(home, copy, disk)) for copy in copies]
        except TeamError:
            return self._unmergeable(pair, home, disk, winner)
        results = [(copy, result) for copy, result in merges if isinstance(result, Merged)]
        is_one_team = are_versions(home.document, disk.document)
        for copy, result in results:
            if is_one_team and not pair.known and self._was_on_the_disk(pair, home, copy):
                return _brought_home(pair, home, disk, result)
        closest = min((result for _, result in results), key=lambda r: len(r.changes), default=None)
        if closest and not closest.changes:
            return _in_step(pair, home.data, disk.data, closest.jerseys)
        if not is_one_team:
            reason = "These are two teams with mostly other players. To keep both, rename yours."
            return self._whole(pair, home, disk, winner, [reason])
        if closest and winner == "disk":
            return _brought_home(pair, home, disk, closest)
        cause = "The disk has an older version again" if pair.known else "They were never synced"
        reason = f"{cause}, so nothing shows which is right. From the folder's to the disk's:"
        changes = closest.changes if closest else _changes(home, disk)
        return self._whole(pair, home, disk, winner, [reason, *changes])

    def _copies_of(self, home: InputFile) -> Iterator[ForAmiga]:
        if conventions := self.learn():
            yield for_amiga(home, conventions)
        yield for_amiga(home, None)

    def _was_on_the_disk(self, pair: Pair, home: InputFile, copy: ForAmiga) -> bool:
        """Whether the disk once had the folder's team as it is now. Then the disk has changed."""
        entry, before = self.drive.find(pair.disk_path), self._earlier_disk
        if entry and is_mark_of(entry.comment, copy.team.data):
            return True
        if before and (old := before.find(pair.disk_path)) and old.data != (entry and entry.data):
            return team_bytes(old) in (copy.team.data, home.data)
        return not copy.team.is_fitted and self._was_packed_from_the_folder

    @cached_property
    def _earlier_disk(self) -> Image | None:
        return earlier_floppy(self.drive) if isinstance(self.drive, Image) else None

    @cached_property
    def _was_packed_from_the_folder(self) -> bool:
        if not (isinstance(self.drive, Image) and seal.was_packed_by_us(self.drive.volumes[0])):
            return False
        files = (
            NewFile(pair.disk_path, for_amiga(replace(pair.home), None).team.data)
            for pair in self.pairs
            if pair.home and pair.disk
        )
        return seal.was_packed_from(self.drive.volumes[0], files)

    def _unmergeable(
        self, pair: Pair, home: InputFile, disk: InputFile, winner: Side | None
    ) -> Step:
        errors = [
            each for file in (home, disk) for each in errors_among(findings_in(file.document))
        ]
        reason = "They differ, and cannot be merged, since a version has or had errors."
        return self._whole(pair, home, disk, winner, [reason, *map(str, errors)])

    def _whole(
        self, pair: Pair, home: InputFile, disk: InputFile, winner: Side | None, reasons: list[str]
    ) -> Step:
        """A conflict, which only one whole file can settle."""
        if winner is None:
            return left_alone(pair, "conflict", *reasons)
        return self._taken_out(pair, home, disk) if winner == "folder" else _copied_home(pair, disk)

    def _taken_out(self, pair: Pair, home: InputFile, disk: InputFile | None) -> Step:
        if errors := stopping_errors(home, findings_in(home.document), unchecked=self.unchecked):
            raise TeamError(errors)
        team, jerseys, notes = for_amiga(home, self.learn())
        step = _in_step(pair, home.data, team.data, jerseys)
        if disk and disk.data == team.data:
            return step
        return replace(step, to_disk=team, notes=notes)

    def _refuse_if_protected(self, step: Step) -> None:
        pair, is_deleted = step.pair, step.outcome == "deleted"
        if pair.home and pair.home.path and (step.to_folder is not None or is_deleted):
            refuse_unwritable(pair.home.path)
        if (step.to_disk or is_deleted) and (entry := self.drive.find(pair.disk_path)):
            refuse_to_lose(self.drive, entry, [entry], replacing=True, force=False)


def _in_step(pair: Pair, home: bytes, disk: bytes, jerseys: dict[int, int]) -> Step:
    earlier = pair.known.earlier if pair.known else []
    if pair.known and pair.known.disk != disk:
        earlier = [*earlier, short_digest(pair.known.disk)][-_EARLIER_VERSIONS_KEPT:]
    return Step(
        pair, "synced", Remembered(pair.home_path, pair.disk_path, home, disk, jerseys, earlier)
    )


def _copied_home(pair: Pair, disk: InputFile) -> Step:
    return replace(_in_step(pair, disk.data, disk.data, {}), to_folder=disk.data)


def _brought_home(pair: Pair, home: InputFile, disk: InputFile, result: Merged) -> Step:
    try:
        data = result.document.source.to_bytes()
    except UnicodeEncodeError:
        raise HeadcoachError("its encoding cannot spell a new comment; save it as UTF-8") from None
    step = _in_step(pair, data, disk.data, result.jerseys)
    if data == home.data:
        return step
    return replace(step, to_folder=data, came_home=result.changes or ["Comments"])


def _as_only_change(home: InputFile, copy: ForAmiga, disk: InputFile) -> Merged | Conflict:
    base = InStep(home.document, replace(disk, data=copy.team.data).document, copy.jerseys)
    return merged(base, home.document, disk.document, "disk")


def _changes(old: InputFile, new: InputFile) -> list[str]:
    with suppress(TeamError):
        return differences(build_team(old.document), build_team(new.document))
    return []
