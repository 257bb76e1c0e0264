"""How two versions of a team differ, in football terms."""

from collections.abc import Iterator

from headcoach.team.abilities import ABILITY_TITLES, derive, shifted
from headcoach.team.model import Player, Team
from headcoach.team.positions import POSITIONS
from headcoach.team.slots import LINEUPS, slots_of
from headcoach.team.summary import ground, starters_rank, who
from headcoach.team.syntax.shapes import COLORS


def differences(old: Team, new: Team) -> list[str]:
    """A sentence for each. Comments, spacing and the order of lines are no difference."""
    pairs = _same_men(old, new)
    return [*_team_lines(old, new, pairs), *_roster(old, new, pairs), *_lineups(old, new, pairs)]


def _same_men(old: Team, new: Team) -> dict[int, Player]:
    """By old jersey, the new player who is the same man: by his name, or else his place."""
    pairs: dict[int, Player] = {}
    for keys in (("name", "jersey"), ("name",), ("jersey", "position", "rank")):
        for man in old.players:
            free = (each for each in new.players if each not in pairs.values())
            same = (
                each
                for each in free
                if all(getattr(each, key) == getattr(man, key) for key in keys)
            )
            if man.jersey not in pairs and (match := next(same, None)):
                pairs[man.jersey] = match
    return pairs


def _is_same(pairs: dict[int, Player], old: Team, new: Team, was: int, now: int) -> bool:
    if was in pairs:
        return pairs[was].jersey == now
    return was == now and who(old, was) == who(new, now)


def _team_lines(old: Team, new: Team, pairs: dict[int, Player]) -> Iterator[str]:
    def facts(team: Team) -> dict[str, object]:
        return {
            "Name": team.name,
            "Home field": f"{team.field.name} ({ground(team)})",
            "Defense": team.defense,
            **{COLORS[tag].capitalize(): "{} {} {}".format(*team.colors[tag]) for tag in COLORS},
            "Field goals": f"{team.kicker.good} of {team.kicker.attempts}",
            "Punting average": team.punter.average,
            "Kickoff return average": team.kick_returner.average,
            "Punt return average": team.punt_returner.average,
        }

    for (title, was), now in zip(facts(old).items(), facts(new).values(), strict=True):
        if was != now:
            yield f"{title}: {was} -> {now}"
    for role in ("kicker", "punter", "kick_returner", "punt_returner"):
        before, after = getattr(old, role).jersey, getattr(new, role).jersey
        if not _is_same(pairs, old, new, before, after):
            yield f"{role.replace('_', ' ').capitalize()}: {who(old, before)} -> {who(new, after)}"


def _roster(old: Team, new: Team, pairs: dict[int, Player]) -> Iterator[str]:
    def described(man: Player) -> str:
        return f"{man.jersey} {man.name}, {POSITIONS[man.position]} ({man.rank})"

    yield from (f"Released {described(man)}" for man in old.players if man.jersey not in pairs)
    yield from (f"Signed {described(man)}" for man in new.players if man not in pairs.values())
    for man in old.players:
        if man.jersey in pairs and (changes := list(_changes(man, pairs[man.jersey]))):
            yield f"{man.jersey} {man.name}: {', '.join(changes)}"


def _changes(was: Player, now: Player) -> Iterator[str]:
    if was.name != now.name:
        yield f"is now called {now.name}"
    if was.jersey != now.jersey:
        yield f"now wears {now.jersey}"
    if was.position != now.position:
        yield f"moves from {POSITIONS[was.position]} to {POSITIONS[now.position]}"
    if was.rank != now.rank:
        yield f"rank {was.rank} -> {now.rank}"
    if was.derived != now.derived:
        yield "abilities now derived" if now.derived else "abilities now written out"
    tables = derive(was.position, was.rank), derive(now.position, now.rank)
    # What merely follows from the rank is no news.
    for title, before, expected, after in zip(
        ABILITY_TITLES, was.abilities, shifted(was.abilities, *tables), now.abilities, strict=True
    ):
        if after not in (before, expected):
            yield f"{title} {before} -> {after}"


def _lineups(old: Team, new: Team, pairs: dict[int, Player]) -> Iterator[str]:
    for tag, title in LINEUPS.items():
        was, now = (
            dict(zip(slots_of(tag, team.defense), team.lineups[tag], strict=True))
            for team in (old, new)
        )
        for slot in {**now, **was}:
            where = f"{title.capitalize()}, {slot.label}"
            if slot not in was:
                yield f"{where}: a new slot for {who(new, now[slot])}"
            elif slot not in now:
                yield f"{where}: no longer a slot; it was {who(old, was[slot])}"
            elif not _is_same(pairs, old, new, was[slot], now[slot]):
                yield f"{where}: {who(old, was[slot])} -> {who(new, now[slot])}"
    for tag in ("LO", "LD"):
        before, after = (f"{starters_rank(team, tag):.2f}" for team in (old, new))
        if before != after:
            yield f"The starting {LINEUPS[tag]}'s mean rank: {before} -> {after}"
