"""A team file that is being edited: its history, and its way back to where it came from."""

from dataclasses import replace
from pathlib import Path

from headcoach.sources.finding import Address, find_team
from headcoach.sources.saving import bytes_to_save, save
from headcoach.team import rules
from headcoach.team.checks import findings_in
from headcoach.team.document import Document
from headcoach.team.syntax.parser import parse
from headcoach.text.errors import HeadcoachError, OpenError
from headcoach.text.findings import TeamError, errors_among
from headcoach.text.source import LATIN_1


class ChangedOnDiskError(HeadcoachError):
    pass


class WorkingCopy:
    def __init__(self, address: Address) -> None:
        self.file = find_team(address)
        document = self.file.document
        if not document.lines and document.faults[0].rule is not rules.EMPTY_FILE:
            raise TeamError(findings_in(document))
        if self.file.is_on_amiga_disk and self.file.data.isascii():
            document = parse(replace(document.source, encoding=LATIN_1))
        self.document = self._saved = document
        self._past: list[Document] = []
        self._future: list[Document] = []

    @property
    def is_modified(self) -> bool:
        return self.document.source != self._saved.source

    def apply(self, document: Document) -> None:
        """Take a change, unless it would put the first error into a sound file."""
        errors = errors_among(findings_in(document))
        if errors and not errors_among(findings_in(self.document)):
            raise HeadcoachError(f"{self.file.name}: {errors[0].message}; {errors[0].hint}")
        if document.source != self.document.source:
            self._past.append(self.document)
            self._future.clear()
            self.document = document

    def undo(self) -> bool:
        return self._step(self._past, self._future)

    def redo(self) -> bool:
        return self._step(self._future, self._past)

    def save(self, *, force: bool = False) -> Path | None:
        """Write it back, and give the image's backup if one was made."""
        if not self.is_modified and not force:
            return None
        file = self.file
        if file.path or file.within:
            try:
                # Afresh, so that other changes to the same image are kept.
                file = find_team(file.path.absolute() if file.path else file.name)
            except OpenError:
                if file.within:
                    raise
            if file.data != self.file.data and not force:
                raise ChangedOnDiskError(
                    f"{self.file.name}: the file has changed since it was read"
                )
        data = bytes_to_save(self.file, self.document.source)
        backup = save([(file, data)])
        self.file, self._saved = replace(self.file, data=data), self.document
        return backup

    def _step(self, source: list[Document], target: list[Document]) -> bool:
        if not source:
            return False
        target.append(self.document)
        self.document = source.pop()
        return True
