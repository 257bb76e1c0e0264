"""A team file that is being edited: its history, and its way back to where it came from."""

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import replace

from headcoach.sources.addresses import host_file
from headcoach.sources.lookup import Address, find_team
from headcoach.sources.saving import bytes_to_save, is_one_file, save, save_both
from headcoach.team import rules
from headcoach.team.checks import findings_in
from headcoach.team.document import Document
from headcoach.team.editing.edit import TeamEdit, apply
from headcoach.team.syntax.parser import parse
from headcoach.text.errors import HeadcoachError
from headcoach.text.findings import TeamError
from headcoach.text.locking import locked
from headcoach.text.source import LATIN_1


class WorkingCopy:
    def __init__(self, address: Address) -> None:
        self.file = find_team(address)
        document = self.file.document
        if not document.lines and document.faults[0].rule is not rules.EMPTY_FILE:
            raise TeamError(findings_in(document))
        if self.file.within and self.file.data.isascii():
            document = parse(replace(document.source, encoding=LATIN_1))
        self.document = self._saved = document
        self._has_backup = False
        self._past: list[Document] = []
        self._future: list[Document] = []

    @property
    def is_modified(self) -> bool:
        return self.document.source != self._saved.source

    def apply(self, *edits: TeamEdit) -> list[str]:
        """Make these edits as one step of the history, and give the notes on what else changed."""
        document, notes = apply(self.document, *edits)
        if document.source != self.document.source:
            self._past.append(self.document)
            self._future.clear()
            self.document = document
        return notes

    def undo(self) -> bool:
        return self._step(self._past, self._future)

    def redo(self) -> bool:
        return self._step(self._future, self._past)

    def save(self, *, force: bool = False) -> None:
        """Write it back. The first save that changes or removes a line leaves a backup."""
        if not self.is_modified and not force:
            return
        data = bytes_to_save(self.file, self.document.source)
        keep_old = not (self._has_backup or _lines(self._saved) <= _lines(self.document))
        save([(self.file, data)], keep_old=keep_old, force=force)
        self._has_backup |= keep_old
        self.file, self._saved = replace(self.file, data=data), self.document

    def _step(self, source: list[Document], target: list[Document]) -> bool:
        if not source:
            return False
        target.append(self.document)
        self.document = source.pop()
        return True


@contextmanager
def locked_copy(address: str) -> Iterator[WorkingCopy]:
    """A copy for a quick change. Other commands wait for it, and then build on that change."""
    path = host_file(address)
    with locked(path) if path else nullcontext():
        yield WorkingCopy(address)


@contextmanager
def locked_copies(one: str, other: str) -> Iterator[tuple[WorkingCopy, WorkingCopy]]:
    """Copies of two teams. Every command takes the locks in one order, so none waits for ever."""
    with ExitStack() as stack:
        for path in sorted(path.resolve() for path in map(host_file, (one, other)) if path):
            stack.enter_context(locked(path))
        copies = WorkingCopy(one), WorkingCopy(other)
        if is_one_file(copies[0].file, copies[1].file):
            raise HeadcoachError(f"{one} and {other} are the same file")
        yield copies


def save_together(first: WorkingCopy, second: WorkingCopy) -> None:
    save_both(*((e.file, bytes_to_save(e.file, e.document.source)) for e in (first, second)))


def _lines(document: Document) -> Counter[tuple[str, ...]]:
    """What the lines say, whatever their order and alignment."""
    return Counter(tuple(line.split()) for line in document.source.text.splitlines())
