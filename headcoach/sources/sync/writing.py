"""Carrying out the steps, in an order after any part of which a second run finishes the job.

The folder comes first, then the disk, and then the memory. A change that both sides have already
is no conflict, and a file is only ever replaced whole.
"""

from collections.abc import Sequence
from pathlib import Path

from headcoach.disk import dates
from headcoach.disk.changes import NewFile, NoRoomError, changed, how_many_fit
from headcoach.disk.drives import Drive, lock_path
from headcoach.disk.folder import Folder, put_in_folder, remove_from_folder
from headcoach.disk.image import Image
from headcoach.disk.placement import marked_file
from headcoach.disk.saving import save_in_place
from headcoach.disk.teams import team_bytes
from headcoach.disk.volume import Entry
from headcoach.sources.sync.memory import remember
from headcoach.sources.sync.steps import Step, left_alone
from headcoach.text.atomic import refuse_unwritable
from headcoach.text.errors import ChangedOnDiskError
from headcoach.text.files import make_folder, remove_keeping_backup, write_over
from headcoach.text.limits import MAX_BYTES
from headcoach.text.locking import locked, refuse_if_in_use
from headcoach.text.progress import tracked
from headcoach.text.reading import read_at_most
from headcoach.text.wording import counted


class Writes:
    """What the steps come to. If the new teams do not all fit the disk, none of them goes."""

    def __init__(self, drive: Drive, folder: Path, steps: Sequence[Step]) -> None:
        self._drive, self._folder, self.steps = drive, folder, list(steps)
        try:
            self._image = self._changed_image(self._files())
        except NoRoomError:
            self._leave_out_new_teams()
            self._image = self._changed_image(self._files())

    def make(self) -> None:
        drive = self._drive
        if self._image:
            refuse_unwritable(self._image.path)
            refuse_if_in_use(self._image.path)
        make_folder(self._folder)
        for step in tracked(self.steps, "Writing"):
            self._write_at_home(step)
        if isinstance(drive, Folder):
            self._write_in_drive_folder(drive)
        elif self._image:
            save_in_place(drive, self._image)
        remember(self._folder, drive, [each.to_remember for each in self.steps if each.to_remember])

    def _files(self, *, are_new: bool | None = None) -> list[NewFile]:
        return [
            marked_file(self._drive, step.pair.disk_path, step.to_disk)
            for step in self.steps
            if step.to_disk and are_new in (None, step.pair.disk is None)
        ]

    def _doomed(self) -> list[Entry]:
        paths = (step.pair.disk_path for step in self.steps if step.outcome == "deleted")
        return list(filter(None, map(self._drive.find, paths)))

    def _changed_image(self, files: Sequence[NewFile]) -> Image | None:
        if isinstance(self._drive, Image) and (files or self._doomed()):
            return changed(self._drive, dates.now(), put=files, remove=self._doomed())
        return None

    def _leave_out_new_teams(self) -> None:
        new, others = self._files(are_new=True), self._files(are_new=False)
        count = how_many_fit(new, lambda some: self._changed_image([*others, *some]))
        reason = (
            f"The disk is full: {count:,} of {counted(len(new), 'new team')} would fit."
            " Name the teams or the folders that are to go."
        )
        self.steps = [
            left_alone(step.pair, "refused", reason)
            if step.to_disk and not step.pair.disk
            else step
            for step in self.steps
        ]

    def _write_at_home(self, step: Step) -> None:
        path, home = self._folder.joinpath(*step.pair.home_path), step.pair.home
        if step.to_folder is not None:
            make_folder(path.parent)
            write_over(path, home.data if home else None, step.to_folder)
        elif step.outcome == "deleted" and home:
            if read_at_most(path, MAX_BYTES) != home.data:
                raise ChangedOnDiskError(path)
            remove_keeping_backup(path)

    def _write_in_drive_folder(self, drive: Folder) -> None:
        touched = [step.pair for step in self.steps if step.to_disk or step.outcome == "deleted"]
        if not touched:
            return
        with locked(lock_path(Path(drive.name))):
            for pair in touched:  # a folder's entry reads its file afresh
                if (
                    pair.disk
                    and (entry := drive.find(pair.disk_path))
                    and team_bytes(entry) != pair.disk.data
                ):
                    raise ChangedOnDiskError(pair.disk.name)
            put_in_folder(drive, self._files(), force=False)
            for entry in self._doomed():
                remove_from_folder(drive, entry)
