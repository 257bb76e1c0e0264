"""Invented sheets, and ways to look at the teams that they make."""

import csv
import io
from collections import Counter

from headcoach.team.slots import slots_of

OFFENSE = "QB QB HB HB FB WR WR WR TE T T G G C"
FRONT_43 = "DE DE DT DT LB LB LB"
BACKFIELD = "CB CB S S K P"
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth")


def roster(front=FRONT_43, more="", *, club="", **columns):
    """A row for each player, who is called after his position, as "Second QB" is.

    A column is one value for everybody, or values by name.
    """
    rows, counts = [], Counter()
    for jersey, position in enumerate(f"{OFFENSE} {front} {BACKFIELD} {more}".split(), 10):
        name = f"{_ORDINALS[counts[position]]} {position}"
        counts[position] += 1
        cells = {
            title: values.get(name, "") if isinstance(values, dict) else values
            for title, values in columns.items()
        }
        own = {"team": club} if club else {}
        rows.append({**own, "name": name, "position": position, "jersey": jersey, **cells})
    return rows


def as_csv(rows, separator=","):
    if rows and isinstance(rows[0], dict):
        rows = [rows[0].keys(), *(row.values() for row in rows)]
    output = io.StringIO()
    csv.writer(output, delimiter=separator).writerows(rows)
    return output.getvalue()


def retitled(rows, **titles):
    return [{titles.get(title, title): cell for title, cell in row.items()} for row in rows]


def by_name(team):
    return {player.name: player for player in team.players}


def starters(team):
    """The name in each slot. The defense's tackles are DLT and DRT."""
    names = {player.jersey: player.name for player in team.players}
    return {
        f"D{slot.code}" if tag == "LD" and slot.code in ("LT", "RT") else slot.code: names[jersey]
        for tag in ("LO", "LD")
        for slot, jersey in zip(slots_of(tag, team.defense), team.lineups[tag], strict=True)
    }
