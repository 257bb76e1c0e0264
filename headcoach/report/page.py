"""A game as a single, self-contained web page."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

import jinja2

from headcoach.engine.terms import LAST_PERIOD, PERIOD_SECONDS
from headcoach.report import boxscore
from headcoach.report.drive_chart import drive_chart
from headcoach.report.drives import drives, elapsed
from headcoach.report.game import Game
from headcoach.report.player_tables import injured, player_tables
from headcoach.report.scoring import scoring_summary
from headcoach.report.win_probability import home_wins
from headcoach.team.colors import WHITE, Color, contrast, readable_on, to_hex
from headcoach.team.model import Team

MARK = b"<!doctype html>\n<!-- A game played by headcoach -->"

_READABLE_CONTRAST = 4.5
_VISIBLE_CONTRAST = 1.6
_GREY = (7, 7, 7)
_DARK_PAPER = (1, 1, 1)
_LEAST_DIFFERENCE = 7


@cache
def templates_in(folder: Path) -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def game_page(game: Game, home: Team, away: Team, links: Mapping[str, str] | None = None) -> str:
    """A page with `links` is part of a league's site, and does not show the seed."""
    length = max(LAST_PERIOD * PERIOD_SECONDS, elapsed(game.plays[-1]))
    points = (f"{100 * at / length:.1f},{100 - 100 * p:.1f}" for at, p in _chances(game, length))
    template = templates_in(Path(__file__).parent).get_template("game.html")
    every_drive = list(drives(game))
    return template.render(
        game=game,
        links=links,
        box=boxscore,
        sides={"away": game.away, "home": game.home},
        jerseys={"home": jersey_colors(home, "HJ", "HL"), "away": jersey_colors(away, "VJ", "VL")},
        inks=_inks(home, away, WHITE),
        dark_inks=_inks(home, away, _DARK_PAPER),
        scores=list(scoring_summary(game)),
        player_tables=player_tables,
        injured=injured,
        drives=every_drive,
        bars=list(drive_chart(every_drive)),
        chances=" ".join(points),
        periods=[100 * start / length for start in range(0, length, PERIOD_SECONDS)],
    )


def jersey_colors(team: Team, jersey_tag: str, letters_tag: str) -> tuple[str, str]:
    jersey, letters = team.colors[jersey_tag], team.colors[letters_tag]
    is_readable = contrast(jersey, letters) >= _READABLE_CONTRAST
    return to_hex(jersey), to_hex(letters if is_readable else readable_on(jersey))


def _inks(home: Team, away: Team, paper: Color) -> dict[str, str]:
    home_ink = _ink(home, None, paper)
    return {"home": to_hex(home_ink), "away": to_hex(_ink(away, home_ink, paper))}


def _ink(team: Team, other: Color | None, paper: Color) -> Color:
    """A team's colour for the charts, which must show on the paper and differ from `other`."""
    for color in (*team.colors.values(), _GREY):
        differs = other is None or _distance(color, other) >= _LEAST_DIFFERENCE
        if differs and contrast(color, paper) >= _VISIBLE_CONTRAST:
            return color
    return readable_on(paper)


def _distance(one: Color, other: Color) -> int:
    return sum(abs(a - b) for a, b in zip(one, other, strict=True))


def _chances(game: Game, length: int) -> Iterator[tuple[int, float]]:
    scores = [(0, 0), *(play.score for play in game.plays)]
    snaps = [(play, score) for play, score in zip(game.plays, scores, strict=False) if play.down]
    yield 0, 0.5
    yield from zip((elapsed(play) for play, _ in snaps), home_wins(snaps), strict=True)
    home, away = game.plays[-1].score
    yield length, 0.5 if home == away else 1 if home > away else 0
