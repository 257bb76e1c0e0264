"""How two versions of a team differ, in football terms."""

from collections.abc import Callable, Iterator, Mapping
from itertools import product
from operator import attrgetter

from headcoach.team.abilities import ABILITY_TITLES, derive, shifted
from headcoach.team.club_settings import PASSING
from headcoach.team.colors import COLORS
from headcoach.team.model import (
    Player,
    Team,
    extra_facts,
    jersey_and_name,
    roof_and_surface,
    starters_rank,
)
from headcoach.team.name_parts import name_parts
from headcoach.team.positions import POSITIONS
from headcoach.team.slots import LINEUPS, Slot, slots_of
from headcoach.team.tags import STARTING_LINEUPS


def differences(old: Team, new: Team, jerseys: Mapping[int, int] | None = None) -> list[str]:
    """A sentence for each difference. Comments, spacing and the order of lines do not count.

    `jerseys` maps the old jersey of each player who stayed to his new one, if the caller knows.
    """
    if jerseys is None:
        pairs = matched_players(old, new)
    else:
        wearers = {player.jersey: player for player in new.players}
        pairs = {was: wearers[now] for was, now in jerseys.items()}
    return [*_team_lines(old, new, pairs), *_roster(old, new, pairs), *_lineups(old, new, pairs)]


def slot_change(tag: str, slot: Slot, before: str | None, after: str | None) -> str:
    """Who had a slot and who has it. None means that the front has no such slot."""
    where = f"{LINEUPS[tag].capitalize()}, {slot.label}"
    if before is None:
        return f"{where}: a new slot for {after}"
    if after is None:
        return f"{where}: no longer a slot; it was {before}"
    return f"{where}: {before} -> {after}"


def matched_players(old: Team, new: Team, *, by_name_alone: bool = False) -> dict[int, Player]:
    """Each old jersey's player in the new team.

    He is found by name, or else by position and rank together with his jersey or his surname.
    """
    pairs: dict[int, Player] = {}
    keys: list[Callable[[Player], object]] = [attrgetter("name", "jersey"), attrgetter("name")]
    if not by_name_alone:
        keys += [attrgetter("jersey", "position", "rank"), _surname_position_and_rank]
    for key in keys:
        left = [each for each in old.players if each.jersey not in pairs]
        for was, now in product(left, new.players):
            if key(was) == key(now) and was.jersey not in pairs and now not in pairs.values():
                pairs[was.jersey] = now
    return pairs


def _surname_position_and_rank(player: Player) -> object:
    return name_parts(player.name).surname.casefold(), player.position, player.rank


def _is_same_player(pairs: dict[int, Player], old: Team, new: Team, was: int, now: int) -> bool:
    if was in pairs:
        return pairs[was].jersey == now
    if any(player.jersey == now for player in new.players):
        return was == now and jersey_and_name(old, was) == jersey_and_name(new, now)
    # A kicker without a player line goes by his jersey, so that a new name is reported only once.
    return was == now and all(player.jersey != was for player in old.players)


def _team_lines(old: Team, new: Team, pairs: dict[int, Player]) -> Iterator[str]:
    def facts(team: Team) -> dict[str, object]:
        return {
            "Name": team.name,
            "Home field": f"{team.field.name} ({roof_and_surface(team)})",
            "Climate": team.field.climate or "none",
            "Liking for the pass": PASSING.spelled(team.passing) or "none",
            "Defense": team.defense,
            **{COLORS[tag].capitalize(): "{} {} {}".format(*team.colors[tag]) for tag in COLORS},
            "Field goals": f"{team.kicker.good} of {team.kicker.attempts}",
            "Punting average": team.punter.average,
            "Kickoff return average": team.kick_returner.average,
            "Punt return average": team.punt_returner.average,
            **extra_facts(team),
        }

    for title, now in facts(new).items():
        if (was := facts(old).get(title)) != now:
            yield f"{title}: {was} -> {now}"
    for role in ("kicker", "punter", "kick_returner", "punt_returner"):
        before, after = getattr(old, role).jersey, getattr(new, role).jersey
        was, now = jersey_and_name(old, before), jersey_and_name(new, after)
        is_renamed = before not in pairs and was != now
        if is_renamed or not _is_same_player(pairs, old, new, before, after):
            yield f"{role.replace('_', ' ').capitalize()}: {was} -> {now}"


def _roster(old: Team, new: Team, pairs: dict[int, Player]) -> Iterator[str]:
    def described(player: Player) -> str:
        return f"{player.jersey} {player.name}, {POSITIONS[player.position]} ({player.rank})"

    yield from (f"Released {described(each)}" for each in old.players if each.jersey not in pairs)
    yield from (f"Signed {described(each)}" for each in new.players if each not in pairs.values())
    for player in old.players:
        if player.jersey in pairs and (changes := list(_changes(player, pairs[player.jersey]))):
            yield f"{player.jersey} {player.name}: {', '.join(changes)}"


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
    # A change that only follows from the new rank or position is not reported.
    values = was.abilities, shifted(was.abilities, *tables), now.abilities
    for title, before, expected, after in zip(ABILITY_TITLES, *values, strict=True):
        if after not in (before, expected):
            yield f"{title} {before} -> {after}"


def _lineups(old: Team, new: Team, pairs: dict[int, Player]) -> Iterator[str]:
    for tag in LINEUPS:
        was, now = (
            dict(zip(slots_of(tag, team.defense), team.lineups[tag], strict=True))
            for team in (old, new)
        )
        for slot in {**now, **was}:
            before = jersey_and_name(old, was[slot]) if slot in was else None
            after = jersey_and_name(new, now[slot]) if slot in now else None
            if not (before and after and _is_same_player(pairs, old, new, was[slot], now[slot])):
                yield slot_change(tag, slot, before, after)
    for tag in STARTING_LINEUPS:
        before, after = (f"{starters_rank(team, tag):.2f}" for team in (old, new))
        if before != after:
            yield f"The starting {LINEUPS[tag]}'s mean rank: {before} -> {after}"
