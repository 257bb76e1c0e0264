"""Which players have a page, and what is on it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from unicodedata import normalize

from headcoach.league.model.clubs import LeaguePlayer
from headcoach.league.model.league import League
from headcoach.league.model.season import REGULAR_SEASON, Spell
from headcoach.league.statistics.leaders import SeasonLine
from headcoach.league.statistics.stat_lines import is_player
from headcoach.report.stat_tables import TABLES, StatTable
from headcoach.report.statistics import total
from headcoach.team.name_parts import name_parts


class Profile(NamedTuple):
    """A player as the league last knew him."""

    id: int
    name: str
    position: str
    season: int
    """The last season in which he was in the league."""
    club: str | None
    player: LeaguePlayer | None

    @property
    def surname(self) -> str:
        """As it is filed: in capitals, with any accent after its letter."""
        return normalize("NFKD", name_parts(self.name).surname or self.name).upper()


class CareerRow(NamedTuple):
    season: int
    team: str
    competition: str
    games: int
    stats: dict[str, int]


class CareerTable(NamedTuple):
    table: StatTable
    rows: list[CareerRow]
    total: Spell | None


def profiles_after(league: League, earlier: dict[int, Profile]) -> dict[int, Profile]:
    """Everyone who has played or is on a roster, in this season or at the end of an earlier one."""
    profiles, season = dict(earlier), league.season
    for player_id, line in season.lines.items():
        if is_player(player_id):
            profiles[player_id] = Profile(
                player_id, line.name, line.position, season.number, None, None
            )
    clubs = {player.id: key for key, club in league.clubs.items() for player in club.players}
    for it in league.everyone().values():
        if it.id in clubs or it.id in profiles:
            club = clubs.get(it.id)
            profiles[it.id] = Profile(it.id, it.name, it.position, season.number, club, it)
    return profiles


def career_rows(seasons: Iterable[SeasonLine]) -> list[CareerRow]:
    return [
        CareerRow(season, spell.team, spell.competition, spell.games, spell.stats)
        for season, _, line in seasons
        for spell in line.spells
    ]


def career_sections(rows: Sequence[CareerRow]) -> Iterator[tuple[str, list[CareerTable]]]:
    """The regular season's tables, and then those of all other games."""
    regular = [row for row in rows if row.competition == REGULAR_SEASON]
    others = [row for row in rows if row.competition != REGULAR_SEASON]
    for title, its_rows in ((REGULAR_SEASON, regular), ("Playoffs and cups", others)):
        if its_rows:
            yield title, _tables(its_rows)


def _tables(rows: list[CareerRow]) -> list[CareerTable]:
    """His main job comes first. A lineman has no statistics, so he gets a table of games alone."""
    stats = total(row.stats for row in rows)
    career = Spell(team="", competition="", games=sum(row.games for row in rows), stats=stats)
    tables = [table for table in TABLES if table.includes(stats)]
    tables.sort(key=lambda table: -sum(stats.get(key, 0) for key in table.needs_one_of))
    return [
        CareerTable(table, rows, career if len(rows) > 1 else None)
        for table in tables or [StatTable("Games", (), (), ())]
    ]
