"""Players who go from one team to another, with all that their lines say."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from headcoach.team.building import build_player
from headcoach.team.document import Document
from headcoach.team.editing.edit import TeamEdit
from headcoach.team.editing.jerseys import Renumber, renumbering, worn_jerseys
from headcoach.team.editing.lookup import line_of
from headcoach.team.editing.notes import Owner
from headcoach.team.editing.players import RemovePlayer, place_for
from headcoach.team.editing.team_lines import SetLine, kicking_lines
from headcoach.team.editing.words import (
    checked_text,
    edit_error,
    line_after,
    line_removed,
    with_edits,
)
from headcoach.team.kicker_names import name_on
from headcoach.team.model import Player
from headcoach.team.positions import free_jerseys
from headcoach.team.slots import MOST_PLAYERS
from headcoach.team.syntax import shapes
from headcoach.team.writing import player_line
from headcoach.text.latin1 import transliterate


@dataclass(frozen=True)
class SignPlayer(TeamEdit):
    """Add a player with his abilities and his comment. If his jersey is taken, he gets another."""

    player: Player
    comment: str = ""
    in_place_of: int | None = None
    """A player who leaves. If the two have one position, the newcomer takes his slots."""

    def made_in(self, document: Document) -> Document:
        leaver, jersey = self.in_place_of, self.jersey_in(document)
        if leaver is None and len(document.players) >= MOST_PLAYERS:
            full = f"the roster is full, with {MOST_PLAYERS} players"
            raise edit_error(document, f"{full}; swap him for one of them")
        if leaver is None:
            return self._added(document, jersey)
        if self._inherits(document):
            line = line_of(document, leaver)
            added = line_after(document.source, line, self._line(document, jersey))
            both = with_edits(document, [*renumbering(document, {leaver: jersey}), added])
            return with_edits(both, [line_removed(both.source, both.roster[jersey][0])])
        # He wears a spare jersey while the other, whose jersey he may want, is still there.
        spare = _free_jersey(document, self.player.position)
        without = RemovePlayer(leaver).made_in(self._added(document, spare))
        return Renumber(spare, jersey).made_in(without)

    def jersey_in(self, document: Document) -> int:
        own, leaver = self.player.jersey, self.in_place_of
        if own == leaver and not kicking_lines(document, leaver):
            return own
        if own not in worn_jerseys(document):
            return own
        if leaver is not None and self._inherits(document):
            return leaver
        return _free_jersey(document, self.player.position)

    def asks_for(self, owner: Owner, field: str) -> bool:
        return isinstance(owner, int)

    def summary(self, before: Document, after: Document) -> Iterator[str]:
        if (jersey := self.jersey_in(before)) != self.player.jersey:
            yield f"Jersey {self.player.jersey} is taken, so {self.player.name} wears {jersey}."

    def _inherits(self, document: Document) -> bool:
        """A player who also kicks goes on kicking, so his slots cannot simply be handed on."""
        line = document.player(self.in_place_of)
        is_alike = line is not None and line.position == self.player.position
        return is_alike and not kicking_lines(document, self.in_place_of)

    def _added(self, document: Document, jersey: int) -> Document:
        if not document.players:
            raise edit_error(document, "it has no players yet, so there is no team to join")
        below = place_for(document, self.player.position)
        return with_edits(
            document, [line_after(document.source, below, self._line(document, jersey))]
        )

    def _line(self, document: Document, jersey: int) -> str:
        checked_text(document, shapes.NAME, self.player.name)
        comment = transliterate(self.comment) if document.source.is_eight_bit else self.comment
        return f"{player_line(replace(self.player, jersey=jersey))} {comment}".rstrip()


def signing(origin: Document, jersey: int, target: Document, leaver: int | None) -> list[TeamEdit]:
    """The edits that bring this player of `origin` to `target`, perhaps in place of `leaver`."""
    if jersey in origin.roster and (leaver is None or leaver in target.roster):
        if not (line := line_of(origin, jersey)).is_whole:
            raise edit_error(origin, f"line {line.number} has an error; mend it first")
        return [SignPlayer(build_player(line), line.comment.text if line.comment else "", leaver)]
    tags = kicking_lines(origin, jersey)
    if not tags and jersey not in origin.roster:
        line_of(origin, jersey)
    if leaver is not None and not kicking_lines(target, leaver):
        line_of(target, leaver)
    if jersey in origin.roster or leaver in target.roster or tags != kicking_lines(target, leaver):
        reason = "a kicker or a punter without a player line can only be swapped for another such"
        raise edit_error(origin, reason)
    is_free = jersey == leaver or jersey not in worn_jerseys(target)
    values = {"jersey": jersey if is_free else leaver or 0}
    lines = (origin.tagged[tag][0] for tag in tags)
    return [SetLine(line.tag, {**line.values, **values, "name": name_on(line)}) for line in lines]


def _free_jersey(document: Document, position: str) -> int:
    if not (free := free_jerseys(position, worn_jerseys(document))):
        raise edit_error(document, "no jersey is free")
    return free[0]
