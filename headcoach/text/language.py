"""The interface that the team, plan and orders languages share. Front ends use only this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any, NamedTuple, Self

import textx

from headcoach.text.findings import Fault, Finding, errors_among, locate, unsilenced
from headcoach.text.shipped import shipped_folder
from headcoach.text.source import Edit, Source, Span


class Completions(NamedTuple):
    replaces: Span
    choices: Iterable[tuple[str, str]]
    """What to type, each with its meaning, the likeliest first."""


class Assistant(ABC):
    """What a text editor asks about a file. Places are offsets into its text."""

    @abstractmethod
    def complete(self, offset: int) -> Completions | None: ...

    @abstractmethod
    def describe(self, offset: int) -> tuple[Span, str] | None:
        """The word at this place, and plain text about it."""

    @abstractmethod
    def highlights(self) -> Iterable[tuple[Span, str]]:
        """Each word in order, with a kind such as `keyword` or `number`."""

    def labels(self) -> Iterable[tuple[int, str]]:
        """Names to show in front of values."""
        return ()

    def references(self, offset: int) -> list[Span]:
        """Every word that names the same player as the word at this place, that one included."""
        return []

    def definition(self, offset: int) -> Span | None:
        return None

    def rename(self, offset: int, new_name: str) -> list[Edit]:
        """Raises `HeadcoachError` for a name that will not do."""
        return []

    def repairs(self, faults: Collection[Fault]) -> Iterator[tuple[str, Fault, Source]]:
        """Fixes that are too large for `Fault.fix`, each as a title, its fault and the new text."""
        return iter(())


class ParsedFile(ABC):
    """A file in one of the languages. Making one parses the text, and never fails."""

    source: Source

    @abstractmethod
    def all_faults(self) -> list[Fault]:
        """In the order of the file, silenced or not."""

    @abstractmethod
    def format(self) -> Source:
        """The same words and comments, in columns."""

    @abstractmethod
    def assistant(self) -> Assistant: ...

    def faults(self, ignore: Collection[str] = ()) -> list[Fault]:
        """The faults that are not silenced. A fault is placed by its offsets in the text."""
        return unsilenced(self.source, self.all_faults(), ignore)

    def check(self, ignore: Collection[str] = ()) -> list[Finding]:
        """The same as `faults`, but each with its path, line and column."""
        return [locate(self.source, fault) for fault in self.faults(ignore)]

    def fix(self, ignore: Collection[str] = ()) -> Source:
        """With the fixes that cannot change what the file means."""
        safe = (fault for fault in self.faults(ignore) if fault.has_safe_fix)
        return self.source.edited(edit for fault in safe for edit in fault.fix)

    def with_defaults(self, *, written: bool) -> Self:
        """A copy in which every default value is spelled out, or else every one is omitted."""
        return self

    def unchecked(self) -> str | None:
        """What `check` could not look at, and why."""
        return None


def compile_grammar(name: str, **options: Any) -> Any:
    return textx.metamodel_from_file(str(shipped_folder("grammar") / f"{name}.tx"), **options)


def describe_to_textx(
    name: str, description: str, parse: Callable[[Source], ParsedFile], **options: Any
) -> Any:
    """A language as textX's own tools find it, so that `textx check` reports its first error."""

    def raise_first_error(model: Any, _metamodel: Any) -> None:
        source = Source.from_text(model._tx_filename or "", model._tx_parser.input)
        for error in errors_among(parse(source).check()):
            message = f"{error.code} {error.message}"
            raise textx.TextXSemanticError(message, error.line, error.column, filename=error.path)

    def metamodel(**_ignored: Any) -> Any:
        compiled = compile_grammar(name, **options)
        compiled.register_model_processor(raise_first_error)
        return compiled

    return textx.LanguageDesc(f"headcoach-{name}", f"*.{name}", description, metamodel)
