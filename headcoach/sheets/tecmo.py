"""Reading a Tecmo Super Bowl roster, in the text form that TSBTool writes."""

import re
from statistics import fmean
from typing import NamedTuple

from headcoach.sheets.account import Account
from headcoach.sheets.model import SheetClub, SheetPlayer
from headcoach.sheets.positions import KICK_RETURNER, PUNT_RETURNER, listing_in
from headcoach.sheets.ratings import in_tenths
from headcoach.team.abilities import AVERAGE_RANK
from headcoach.text.errors import HeadcoachError
from headcoach.text.source import Source
from headcoach.text.wording import is_control, shortened

_TEAM = re.compile(r"^[ \t]*TEAM[ \t]*=[ \t]*([0-9A-Za-z]+)", re.MULTILINE)
_YEAR = re.compile(r"^[ \t]*YEAR[ \t]*=[ \t]*([12][0-9]{3})\b", re.MULTILINE)
_PLAYER = re.compile(
    r"(?P<slot>[A-Z]+[1-4]?) *,(?P<name>[^,=]+),(?: *(?i:face)=\w+ *,)? *#(?P<jersey>[0-9]{1,2}) *,"
    r"(?P<ratings>[0-9, ]+)(?:\[.*)?"
)
_RETURNER = re.compile(rf"({KICK_RETURNER}|{PUNT_RETURNER}) *, *(\w+)[, ]*")
_NOT_ABOUT_PLAYERS = re.compile(
    r"#|,*$|YEAR|WEEK|PLAYBOOK|COLORS|SET|TEAM_|RETURN_TEAM|[AN]FC|JUICE|Replace|(?i:schedule)"
    r"|\w+ +at +\w+"
)
_POINTS_A_RANK = 14
_HIGHEST_RATING = 100


class _Role(NamedTuple):
    ratings: str
    """The names of the ratings on his line, in order."""
    abilities: dict[str, tuple[str, float]]
    """For each main ability, the ratings that are averaged and an average starter's mean."""


_RUNNER, _DEFENDER = "RS RP MS HP BC REC", "RS RP MS HP PI QU"
_RUSHER = _Role(_DEFENDER, {"defend_run": ("MS HP", 46), "rush_passer": ("RP MS HP", 43)})
_DEEP_BACK = _Role(_DEFENDER, {"defend_pass": ("PI QU", 48), "speed": ("RS RP MS", 39)})
_BLOCKER = _Role("RS RP MS HP", {"pass_block": ("HP", 54), "run_block": ("MS HP HP", 47)})
_KICKER = _Role("RS RP MS HP KA AKB", {"kicking": ("KA", 50)})
_ROLES = {
    "QB": _Role(
        "RS RP MS HP PS PC PA APB", {"pass_strength": ("PS", 51), "pass_accuracy": ("PC PA", 52)}
    ),
    "HB": _Role(_RUNNER, {"speed": ("MS", 43), "run_strength": ("MS MS HP", 44)}),
    "WR": _Role(_RUNNER, {"catch": ("REC", 61), "speed": ("MS", 40)}),
    "TE": _Role(_RUNNER, {"catch": ("MS REC REC", 42), "run_block": ("HP", 50)}),
    **dict.fromkeys(("OT", "OG", "CR"), _BLOCKER),
    **dict.fromkeys(("DE", "DT", "NT"), _RUSHER),
    "LB": _Role(_DEFENDER, {"defend_run": ("RP MS HP", 42)}),
    **dict.fromkeys(("CB", "DB"), _DEEP_BACK),
    **dict.fromkeys(("K", "P"), _KICKER),
}


def is_tecmo(source: Source) -> bool:
    return _TEAM.search(source.text) is not None


def season_of(source: Source) -> int | None:
    return int(year[1]) if (year := _YEAR.search(source.text)) else None


def read_tecmo(source: Source, account: Account) -> list[SheetClub]:
    account.note(
        f"Read {source.name} as a Tecmo Super Bowl roster: used its positions, names, jerseys,"
        " ratings and returners. Did not use its faces, simulation data, playbooks, colours"
        " and schedule."
    )
    clubs: list[SheetClub] = []
    by_slot: dict[str, SheetPlayer] = {}
    has_one_back = False
    for number, span in enumerate(source.lines, 1):
        line, place = " ".join(source[span].split()), f"{source.name}: line {number}"
        if team := _TEAM.match(line):
            clubs.append(SheetClub(name=team[1].capitalize()))
            by_slot, has_one_back = {}, "1RB_" in line
        elif _NOT_ABOUT_PLAYERS.match(line):
            continue
        elif clubs and (returner := _RETURNER.fullmatch(line)) and returner[2] in by_slot:
            by_slot[returner[2]].duties[returner[1]] = 1
        elif clubs and (player := _PLAYER.fullmatch(line)):
            by_slot[player["slot"]] = _player(player, place, has_one_back)
            clubs[-1].players.append(by_slot[player["slot"]])
        else:
            form = "QB1, jim KELLY, Face=0x32, #12, 25, 69, ..."
            raise HeadcoachError(f"{place}: {shortened(line)} is not a player's line like {form}")
    return clubs


def _player(line: re.Match[str], place: str, has_one_back: bool) -> SheetPlayer:
    # The second back's slot may hold a third receiver, as the formation or his jersey shows.
    is_receiver = line["slot"] == "RB2" and (has_one_back or int(line["jersey"]) in range(80, 90))
    listing = listing_in("WR3" if is_receiver else line["slot"])
    if (role := _ROLES.get(listing.position or "")) is None:
        raise HeadcoachError(f"{place}: {line['slot']} is not a position")
    names, values = role.ratings.split(), list(map(float, re.findall("[0-9]+", line["ratings"])))
    if len(values) != len(names) or max(values) > _HIGHEST_RATING:
        raise HeadcoachError(
            f"{place}: a {line['slot']} of the first Tecmo Super Bowl has {len(names)} ratings up"
            f" to 100: {role.ratings}. Rosters of its sequels cannot be read"
        )
    ratings = dict(zip(names, values, strict=True))
    abilities = {
        ability: in_tenths(
            AVERAGE_RANK + (fmean(map(ratings.__getitem__, parts.split())) - usual) / _POINTS_A_RANK
        )
        for ability, (parts, usual) in role.abilities.items()
    }
    return SheetPlayer(
        name=_name(line["name"]),
        place=place,
        jersey=int(line["jersey"]),
        position=listing.position,
        may_be=listing.may_be if listing.position == "HB" else (),
        slots=listing.slots,
        depth=(listing.depth or 1) + (2 if listing.position == "DB" and listing.depth else 0),
        duties=dict.fromkeys(listing.duties, 1),
        rank=in_tenths(fmean(abilities.values())),
        abilities=abilities if len(abilities) > 1 else {},
    )


def _name(typed: str) -> str:
    """Tecmo writes `al MCBAIRD`, `al O.BAIRD`, and `qb BILLS` for a player it could not name."""
    plain = "".join(each for each in typed if not is_control(each)).replace('"', "'").strip()
    name = re.sub(r"\bMc[a-z]", lambda mc: f"Mc{mc[0][2].upper()}", plain.title())
    return re.sub(r"^Qb\b", "QB", re.sub(r"(?<= O)\.(?=\w\w)", "'", name))
