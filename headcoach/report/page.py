"""A game as a single, self-contained web page."""

from collections.abc import Iterator

from headcoach.engine.terms import LAST_PERIOD, PERIOD_SECONDS
from headcoach.report import boxscore, page_rows
from headcoach.report.drive_chart import drive_chart
from headcoach.report.drives import drives, elapsed
from headcoach.report.game import Game
from headcoach.report.player_tables import injured, player_tables
from headcoach.report.scoring import scoring_summary
from headcoach.report.templates import templates_in
from headcoach.report.win_probability import home_wins
from headcoach.team.colors import WHITE, Color, contrast, readable_on, to_hex
from headcoach.team.model import Team
from headcoach.team.tags import Tag

MARK = b"<!doctype html>\n<!-- A game played by headcoach -->"

_READABLE_CONTRAST = 4.5
_VISIBLE_CONTRAST = 1.6
_GREY = (7, 7, 7)
_DARK_PAPER = (1, 1, 1)
_LEAST_DIFFERENCE = 7


def game_page(game: Game, home: Team, away: Team) -> str:
    return (
        templates_in()
        .get_template("game.html")
        .render(
            game_context(game, home, away),
            remark=f"Seed {game.seed}, game {game.game}, rules {game.rules}.",
            player_links={},
        )
    )


def game_context(
    game: Game, home: Team, away: Team, first_leg: tuple[int, int] | None = None
) -> dict[str, object]:
    """What `game_body.html` shows, but for its `remark` and its `player_links`.

    After a `first_leg`, in which these hosts scored the first figure, the chart is of the tie.
    """
    length = max(LAST_PERIOD * PERIOD_SECONDS, elapsed(game.plays[-1]))
    chances = _chances(game, length, first_leg or (0, 0))
    every_drive = list(drives(game))
    return {
        "game": game,
        "box": boxscore,
        "page_rows": page_rows,
        "sides": {"away": game.away, "home": game.home},
        "jerseys": {
            "home": jersey_colors(home, Tag.HOME_JERSEY, Tag.HOME_LETTERS),
            "away": jersey_colors(away, Tag.VISITOR_JERSEY, Tag.VISITOR_LETTERS),
        },
        "inks": _inks(home, away, WHITE),
        "dark_inks": _inks(home, away, _DARK_PAPER),
        "scores": list(scoring_summary(game)),
        "player_tables": player_tables,
        "injured": injured,
        "drives": every_drive,
        "bars": list(drive_chart(every_drive)),
        "is_second_leg": first_leg is not None,
        "chances": " ".join(f"{100 * at / length:.1f},{100 - 100 * p:.1f}" for at, p in chances),
        "periods": [100 * start / length for start in range(0, length, PERIOD_SECONDS)],
    }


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


def _chances(game: Game, length: int, head_start: tuple[int, int]) -> Iterator[tuple[int, float]]:
    scores = [head_start]
    scores += [(head_start[0] + p.score[0], head_start[1] + p.score[1]) for p in game.plays]
    snaps = [(play, score) for play, score in zip(game.plays, scores, strict=False) if play.down]
    chances = home_wins(snaps)
    yield 0, chances[0] if head_start[0] != head_start[1] else 0.5
    yield from zip((elapsed(play) for play, _ in snaps), chances, strict=True)
    home, away = scores[-1]
    yield length, 0.5 if home == away else 1 if home > away else 0
