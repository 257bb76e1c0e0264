"""Who is in each slot. A man's identity is his index in `Squad.men`, never his jersey."""

from dataclasses import dataclass, replace

from headcoach.engine.fixtures import Entrant
from headcoach.team.abilities import AVERAGE_RANK, LOWEST_RANK, Abilities, derive
from headcoach.team.fit import fit
from headcoach.team.model import Player, Team
from headcoach.team.slots import HOLDER, KICKER, LINEUP_SIZE, LINEUPS, PUNTER, Slot, slots_of

FIRST_SLOT = {tag: index * LINEUP_SIZE for index, tag in enumerate(LINEUPS)}
SLOT_COUNT = len(LINEUPS) * LINEUP_SIZE

_STAND_IN_POSITIONS = {KICKER: "K", PUNTER: "P", HOLDER: "QB"}


@dataclass(frozen=True)
class Squad:
    team: Team
    men: tuple[Player, ...]
    """The roster as fit as it is today, then a stand-in for each jersey that is off it."""
    slots: tuple[int, ...]
    """The man in every slot of the seven lineups, one lineup after another."""
    absent: frozenset[int]


def slot_number(lineup: str, code: str, defense: int = 43) -> int:
    return FIRST_SLOT[lineup] + [slot.code for slot in slots_of(lineup, defense)].index(code)


def muster(entrant: Entrant) -> Squad:
    team, fitness = entrant.team, dict(entrant.fitness)
    men = [_as_fit(player, fitness.get(player.jersey, 100)) for player in team.players]
    men += _stand_ins(team)
    identity = {man.jersey: index for index, man in enumerate(men)}
    absent = frozenset(identity[jersey] for jersey in entrant.absent if jersey in identity)
    squad = Squad(team, tuple(men), (), absent)
    slots: list[int] = []
    for tag in LINEUPS:
        slots += _filled(squad, tag, [identity[jersey] for jersey in _returner_last(team, tag)])
    return replace(squad, slots=tuple(slots))


def depth_chart(squad: Squad, lineup: str, slot: Slot) -> list[int]:
    """The roster's men who are present, best for this slot first."""
    present = (man for man in range(len(squad.team.players)) if man not in squad.absent)
    return sorted(present, key=lambda man: -fit(squad.men[man], lineup, slot))


def _as_fit(player: Player, percent: int) -> Player:
    if percent == 100:
        return player
    skills = {
        name: LOWEST_RANK + (value - LOWEST_RANK) * percent / 100
        for name, value in player.abilities._asdict().items()
        if not name.endswith("tendency")
    }
    return replace(player, abilities=player.abilities._replace(**skills))


def _stand_ins(team: Team) -> list[Player]:
    roster = {player.jersey for player in team.players}
    positions = {
        jersey: _STAND_IN_POSITIONS.get(slot, "WR")
        for tag in LINEUPS
        for slot, jersey in zip(slots_of(tag, team.defense), team.lineups[tag], strict=True)
        if jersey not in roster
    }
    abilities: Abilities = derive("QB", AVERAGE_RANK)
    return [
        Player(
            jersey=jersey,
            name=f"#{jersey}",
            position=position,
            rank=AVERAGE_RANK,
            abilities=abilities,
            derived=True,
        )
        for jersey, position in positions.items()
    ]


def _returner_last(team: Team, tag: str) -> list[int]:
    jerseys = list(team.lineups[tag])
    named = {"LR": team.kick_returner.jersey, "LQ": team.punt_returner.jersey}.get(tag)
    if named is not None and named in jerseys and jerseys[-1] != named:
        jerseys[jerseys.index(named)], jerseys[-1] = jerseys[-1], named
    return jerseys


def _filled(squad: Squad, tag: str, listed: list[int]) -> list[int]:
    """The lineup with a man from the bench for each absentee and each repeated man."""
    lineup = list(listed)
    slots = slots_of(tag, squad.team.defense)
    for index, man in enumerate(listed):
        # A repeated man keeps his first slot, unless he is also the one who kicks or returns.
        kept_at = LINEUP_SIZE - 1 if listed[-1] == man and tag not in ("LO", "LD") else None
        if man in squad.absent or index != (kept_at or listed.index(man)):
            bench = (each for each in depth_chart(squad, tag, slots[index]) if each not in lineup)
            lineup[index] = next(bench, man)
    return lineup
