"""What an import decided, for telling the user."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from headcoach.text.wording import counted, listed, some_of


class Note(NamedTuple):
    club: str
    """Empty for a note about the sheets as a whole."""
    text: str
    is_warning: bool


@dataclass(frozen=True)
class Account:
    club: str = ""
    entries: list[Note] = field(default_factory=list)
    left_out: dict[tuple[str, str], list[str]] = field(default_factory=lambda: defaultdict(list))
    """The places of the rows that were left out, by club and reason."""

    def about(self, club: str) -> Self:
        """The same account, for writing notes about one club."""
        return replace(self, club=club)

    def adopt(self, other_name: str) -> None:
        """Take over what was said about this club under another name."""
        if other_name in ("", self.club):
            return
        for index, note in enumerate(self.entries):
            if note.club == other_name:
                self.entries[index] = note._replace(club=self.club)
        for club, reason in [key for key in self.left_out if key[0] == other_name]:
            self.left_out[self.club, reason] += self.left_out.pop((club, reason))

    def note(self, text: str) -> None:
        self.entries.append(Note(self.club, text, is_warning=False))

    def warn(self, text: str) -> None:
        """Note something that the user should look at."""
        self.entries.append(Note(self.club, text, is_warning=True))

    def leave_out(self, place: str, reason: str) -> None:
        """`reason` follows the words "Left out 2 rows", as in "of an earlier season"."""
        self.left_out[self.club, reason].append(place)

    def lines(self, club: str = "", *, every_row: bool = True) -> list[str]:
        """All that was said about one club, or about the sheets as a whole."""
        notes = [note.text for note in self.entries if note.club == club]
        return [*dict.fromkeys(notes), *self._rows_left_out(club, every_row=every_row)]

    def sheet_notes(self) -> list[str]:
        """What was said about the sheets as a whole, briefly and without the warnings."""
        notes = (note.text for note in self.entries if not (note.club or note.is_warning))
        return [*dict.fromkeys(notes), *self._rows_left_out("", every_row=False)]

    def warnings(self) -> list[str]:
        """Each warning once, behind the names of the clubs that it is about."""
        clubs: dict[str, list[str]] = defaultdict(list)
        for note in self.entries:
            if note.is_warning:
                clubs[note.text].append(note.club)
        return [
            f"{some_of(list(dict.fromkeys(names)))}: {text}" if any(names) else text
            for text, names in clubs.items()
        ]

    def _rows_left_out(self, club: str, *, every_row: bool) -> Iterator[str]:
        for (its_club, reason), places in self.left_out.items():
            if its_club == club:
                where = listed(places) if every_row else some_of(places)
                yield f"Left out {counted(len(places), 'row')} {reason}: {where}."
