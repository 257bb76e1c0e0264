"""Reading a sheet's rows as players, with whatever it says about each."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from headcoach.team.sheets.cells import Row, number_in
from headcoach.team.sheets.columns import TEAM_LINE, Sheet, simplified
from headcoach.team.sheets.positions import KICKER, PUNTER, position_named, positions_covered_by
from headcoach.team.sheets.ratings import Ratings
from headcoach.text.errors import HeadcoachError
from headcoach.text.source import LINE_END
from headcoach.text.wording import counted, is_control, listed, shortened

_ACTIVE = ("", "act", "active", "a")
_TOTALS = re.compile(r"(team|opp|opponents?|grand|sub)?totals?|sum|average")


@dataclass(kw_only=True, eq=False)
class SheetPlayer:
    name: str
    jersey: int | None = None
    position: str | None = None
    rank: float | None = None
    abilities: dict[str, float] = field(default_factory=dict)
    comment: str = ""
    comments_above: list[str] = field(default_factory=list)
    may_be: tuple[str, ...] = ()
    """Other positions that the sheet's word could mean, as RB could mean a fullback."""
    is_active: bool = True
    starts: float = 0
    experience: float = 0
    kicking: tuple[int, int] | tuple[float] | None = None
    """A kicker's or a punter's figures, as his team line wants them."""

    def __str__(self) -> str:
        return f"{self.name} ({self.position})" if self.position else self.name


@dataclass(kw_only=True)
class SheetTeam:
    players: list[SheetPlayer]
    team_lines: list[str] = field(default_factory=list)
    """Lines of a team file, which our own exports carry."""
    team_name: str | None = None
    notes: list[str] = field(default_factory=list)


def read_team(sheet: Sheet, wanted: str | None, *, insist: bool) -> SheetTeam:
    """Read the team `wanted`. Without `insist`, a sheet of one team is read whatever its name."""
    rows = [row for row in sheet.rows if _is_a_player(sheet, row)]
    lines, comments = _team_lines(sheet, {row.number for row in rows})
    imported = SheetTeam(players=[], team_lines=lines)
    rows = _latest(sheet, _of_one_team(sheet, rows, wanted, insist, imported), imported.notes)
    if not rows:
        raise HeadcoachError(f"{sheet.name}: the sheet lists no players")
    ratings = Ratings(sheet, rows)
    imported.players = [_player(sheet, row, ratings, imported.notes) for row in rows]
    for row, player in zip(rows, imported.players, strict=True):
        player.comments_above = comments.get(row.number, [])
    imported.notes += _how_ranked(ratings, imported.players)
    return imported


def _team_lines(sheet: Sheet, player_rows: set[int]) -> tuple[list[str], dict[int, list[str]]]:
    """The team file's own lines, and separately the comments just above each player's row."""
    lines: list[str] = []
    comments: dict[int, list[str]] = {}
    waiting: list[str] = []
    for row in sheet.rows:
        line = LINE_END.sub(" ", sheet.text(row, TEAM_LINE).strip())
        if row.number in player_rows:
            comments[row.number], waiting = waiting, []
        if line.startswith("$"):
            waiting.append(line)
        elif line:
            lines, waiting = [*lines, *waiting, line], []
    return lines + waiting, comments


def _name(sheet: Sheet, row: Row) -> str:
    typed = sheet.text(row, "name")
    if typed.startswith("'") and (TEAM_LINE in sheet.columns or typed[1:2] in "=+-@"):
        return typed[1:]
    if not typed.strip():
        typed = f"{sheet.text(row, 'first_name')} {sheet.text(row, 'last_name')}"
    if TEAM_LINE not in sheet.columns:
        # Sports-reference marks honours with * and +, and appends its own key.
        typed = re.sub(r"(?<=[\w.])[*+]*(\\\w+)?\s*$", "", " ".join(typed.split()))
    return unicodedata.normalize("NFC", typed.strip())


def _is_a_player(sheet: Sheet, row: Row) -> bool:
    name = _name(sheet, row)
    has_position = bool(_position_text(sheet, row))
    is_footer = _TOTALS.fullmatch(simplified(name)) or sum(map(bool, row.cells)) == 1
    return bool(name or sheet.text(row, "name") == "'") and (has_position or not is_footer)


def _position_text(sheet: Sheet, row: Row) -> str:
    texts = [sheet.text(row, column).strip() for column in ("fine_position", "position")]
    return next(filter(position_named, texts), texts[1] or texts[0])


def _of_one_team(
    sheet: Sheet, rows: list[Row], wanted: str | None, insist: bool, imported: SheetTeam
) -> list[Row]:
    teams: dict[str, list[Row]] = {}
    for row in rows:
        teams.setdefault(simplified(sheet.text(row, "team")), []).append(row)
    teams = {key: its_rows for key, its_rows in teams.items() if key}
    titles = {key: " ".join(sheet.text(each[0], "team").split()) for key, each in teams.items()}
    if not teams:
        return rows
    if len(teams) == 1 and not insist:
        imported.team_name = next(iter(titles.values()))
        return rows
    asked = simplified(wanted or "")
    exact = [
        key
        for key, each in teams.items()
        if asked in (key, simplified(sheet.text(each[0], "team_code")))
    ]
    matches = (exact or [key for key in teams if asked in key]) if asked else []
    if len(matches) != 1:
        choices = listed(map(shortened, list(titles.values())[:40]), "or")
        raise HeadcoachError(f"{sheet.name}: choose a team with --team: {choices}")
    imported.team_name = name = titles[matches[0]]
    imported.notes.append(f"Took {name}, of {counted(len(teams), 'team')} in the sheet.")
    return teams[matches[0]]


def _latest(sheet: Sheet, rows: list[Row], notes: list[str]) -> list[Row]:
    """If a sheet has several seasons or weeks, keep each player's last row of the last season."""

    def when(row: Row, column: str) -> float:
        return number_in(sheet.text(row, column)) or 0

    season = max((when(row, "season") for row in rows), default=0)
    players: dict[tuple[str, ...], Row] = {}
    for row in rows:
        key: tuple[str, ...] = (_name(sheet, row), _position_text(sheet, row))
        if "week" not in sheet.columns:
            key += (sheet.text(row, "jersey"),)
        is_latest_week = when(row, "week") >= when(players.get(key, row), "week")
        if when(row, "season") in (0, season) and is_latest_week:
            players[key] = row
    if len(players) < len(rows):
        notes.append(f"Left out {counted(len(rows) - len(players), 'repeated or earlier row')}.")
    return list(players.values())


def _player(sheet: Sheet, row: Row, ratings: Ratings, notes: list[str]) -> SheetPlayer:
    if any(number_in(cell) is not None for cell in row.cells[len(sheet.titles) :]):
        raise sheet.error(row, "it has more cells than there are titles; is a comma not in quotes?")
    typed = _name(sheet, row)
    name = "".join(" " if is_control(each) else each for each in typed).replace('"', "'")
    if name != typed:
        notes.append(f"Wrote {name} without double quotes or control characters.")
    position_text = _position_text(sheet, row)
    position = position_named(position_text)
    if position is None and simplified(position_text) not in ("", "na", "null"):
        if TEAM_LINE in sheet.columns:
            raise sheet.error(row, f"{shortened(position_text)} is not a position")
        notes.append(f"Did not know the position {shortened(position_text)} in row {row.number}.")
    jersey = number_in(re.split(r"[-,/ ]+(?=[0-9]{2}$)", sheet.text(row, "jersey").strip())[0])
    is_jersey = jersey is not None and jersey.is_integer() and 0 <= jersey <= 99
    rank = ratings.rank(row)
    if not ratings.has_overall:
        rank = ratings.rank_from_statistics(row, position)
    comment = sheet.text(row, "comment").replace("\n", " ").strip()
    return SheetPlayer(
        name=name,
        jersey=int(jersey) if jersey is not None and is_jersey else None,
        position=position,
        may_be=positions_covered_by(position_text),
        rank=rank,
        abilities=ratings.abilities(row, position, rank),
        comment=comment if TEAM_LINE in sheet.columns else "",
        is_active=simplified(sheet.text(row, "status")) in _ACTIVE,
        starts=number_in(sheet.text(row, "starts")) or 0,
        experience=number_in(sheet.text(row, "experience")) or 0,
        kicking=_kicking(sheet, row, position, rank),
    )


def _kicking(
    sheet: Sheet, row: Row, position: str | None, rank: float | None
) -> tuple[int, int] | tuple[float] | None:
    def count(column: str) -> int:
        return int(sheet.number(row, column, whole=True) or 0)

    if position == KICKER and (attempts := count("field_goal_attempts")) > 0:
        return min(max(count("field_goals"), 0), attempts), attempts
    if position == PUNTER and count("punts") > 0 and count("punt_yards") > 0:
        return (round(count("punt_yards") / count("punts"), 1),)
    if rank is None or position not in (KICKER, PUNTER):
        return None
    if position == KICKER:
        return round(18 + 2 * (rank - 3)), 25
    return (round(41.1 + 2 * (rank - 3), 1),)


def _how_ranked(ratings: Ratings, players: Sequence[SheetPlayer]) -> Iterator[str]:
    ranked = counted(sum(player.rank is not None for player in players), "player")
    if ratings.top == 100:
        yield "Converted ratings from 0-99 to ranks: 75 is 3.0, and 12 points are one rank."
    elif ratings.top == 10:
        yield "Converted ratings from 1-10 to ranks from 1.0 to 5.0."
    elif not ratings.has_overall and any(player.rank is not None for player in players):
        yield f"Ranked {ranked} from the sheet's statistics."
    elif not ratings.has_overall:
        yield "Found no ratings, nor statistics enough to rank by."
    if ratings.skill_count:
        yield f"Set {ratings.skill_count} of the twelve abilities from the sheet's skill ratings."
