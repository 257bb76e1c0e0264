"""The team language, as the front ends see it."""

from collections.abc import Collection
from typing import Self

from headcoach.team.amiga_form import amiga_form
from headcoach.team.checks import all_faults
from headcoach.team.document import Document, Kind
from headcoach.team.syntax.parser import parse
from headcoach.text.findings import Fault
from headcoach.text.language import Assistant, ParsedFile, describe_to_textx
from headcoach.text.latin1 import fits_latin1
from headcoach.text.source import Source


class TeamFile(ParsedFile):
    def __init__(self, document: Document, amiga: bool = False) -> None:
        """With `amiga`, every difference from the Amiga form is a fault."""
        self.document, self.source, self.amiga = document, document.source, amiga

    @classmethod
    def parse(cls, source: Source, *, amiga: bool = False) -> Self:
        return cls(parse(source), amiga)

    def all_faults(self) -> list[Fault]:
        return all_faults(self.document, amiga=self.amiga)

    def fix(self, ignore: Collection[str] = ()) -> Source:
        source = super().fix(ignore)
        if self.document.of_kind(Kind.KICKER):
            source = TeamFile.parse(source)._with_kickers_moved(ignore)
        if not self.amiga:
            return source
        fixed = TeamFile.parse(source, amiga=True)
        if fixed._amiga_form_loses_something(ignore):
            return source
        return Source.from_bytes(source.name, amiga_form(fixed.document, exact=True).data)

    def format(self) -> Source:
        from headcoach.team.formatting import formatted  # `check` has no use for these

        return formatted(self.document)

    def with_defaults(self, *, written: bool) -> Self:
        from headcoach.team.formatting import collapsed, expanded

        return type(self)(
            expanded(self.document) if written else collapsed(self.document), self.amiga
        )

    def assistant(self) -> Assistant:
        from headcoach.team.assistant import TeamAssistant

        return TeamAssistant(self.document)

    def _with_kickers_moved(self, ignore: Collection[str]) -> Source:
        from headcoach.team.editing.listed_kickers import jerseys_marked, with_kickers_moved

        jerseys = jerseys_marked(self.document, self.faults(ignore))
        return with_kickers_moved(self.document, jerseys).source

    def _amiga_form_loses_something(self, ignore: Collection[str]) -> bool:
        """It respells what is not Latin-1, and would undo oddities that the user has silenced."""
        silenced = set(self.all_faults()) - set(self.faults(ignore))
        undone = any(each.has_safe_fix or each.rule.code.startswith("HC6") for each in silenced)
        return undone or not self.document.lines or not fits_latin1(self.source.text)


team_language = describe_to_textx(
    "team", "A team file of the Amiga game Head Coach", TeamFile.parse
)
