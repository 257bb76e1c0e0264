from pathlib import Path

import click

from headcoach.api.arguments import seed_or_any
from headcoach.engine import MAX_GAMES
from headcoach.engine.fixtures import Fixture
from headcoach.report import boxscore
from headcoach.report.drives import drives
from headcoach.report.game import Game, play_game
from headcoach.text.files import refuse_unless_marked, write_atomically
from headcoach.ui.cli import options
from headcoach.ui.cli.fixtures import planned_fixture
from headcoach.ui.cli.terminal import (
    heading,
    print_err,
    print_json,
    print_lines,
    print_out,
    styled,
    table,
    wrapped,
)


@click.command("play")
@options.team("home")
@options.team("away")
@options.seed
@click.option(
    "--game",
    type=click.IntRange(0, MAX_GAMES - 1),
    default=0,
    metavar="K",
    help="Play game K of those that sim plays with this seed.",
)
@options.neutral
@options.plans
@options.as_json
@click.option("--html", type=options.FILE, metavar="FILE", help="Write the game as a web page too.")
@options.force
def command(
    home: str,
    away: str,
    seed: int | None,
    game: int,
    neutral: bool,
    home_plan: str | None,
    away_plan: str | None,
    as_json: bool,
    html: Path | None,
    force: bool,
) -> None:
    """Play one game, with play-by-play and a box score.

    The engine is our own; the Amiga game has its own formulas.

    \b
    Example:
      headcoach play mine.team rebels --seed 7
      headcoach play mine.team rebels --html game.html
    """
    fixture = planned_fixture(home, away, home_plan, away_plan, neutral)
    played = play_game(fixture, seed_or_any(seed), game)
    if html:
        _write_page(html, boxscore.told_apart(played), fixture, force=force)
    if as_json:
        print_json(played.to_dict())
        return
    played = boxscore.told_apart(played)
    title = f"{played.away.name} {'against' if neutral else 'at'} {played.home.name}"
    print_out(styled(title, bold=True), f" ({played.weather})")
    _print_plays(played)
    _print_box_score(played)
    print_out()
    flags = f"--seed {played.seed}" + f" --game {game}" * bool(game) + " --neutral" * neutral
    print_out(f"Play it again with {flags}", " and the same plans" * bool(home_plan or away_plan))


def _write_page(path: Path, game: Game, fixture: Fixture, *, force: bool) -> None:
    from headcoach.report.page import MARK, game_page  # Jinja is slow to import

    page = game_page(game, fixture.home.team, fixture.away.team).encode()
    write_atomically(path, page, None if force else lambda: refuse_unless_marked(path, MARK))
    print_err(f"Wrote {path}")


def _print_plays(game: Game) -> None:
    period = 0
    for drive in drives(game):
        for each in drive.plays:
            if each.period != period:
                period = each.period
                heading(boxscore.period_name(period).upper())
            if each is drive.plays[0]:
                print_out()
                print_out(
                    styled(
                        f"{(game.home if drive.side == 'home' else game.away).name} ball", "cyan"
                    )
                )
            for order in each.orders:
                print_lines(wrapped(boxscore.order_line(game, order), " " * 8))
            prefix = f"{boxscore.minutes(each.clock):>6}  {boxscore.situation(each):<19} "
            print_lines(wrapped(each.text, prefix))
        score = drive.plays[-1].score
        news = f"  {boxscore.score_line(game, score)}" if score != drive.score_before else ""
        print_out(f"        {drive.summary}.", styled(news, "green", bold=True))


def _print_box_score(game: Game) -> None:
    sides = (game.away, game.home)
    heading("BOX SCORE")
    print_out()
    print_lines(table(boxscore.line_score(game), "<>", header=True))
    print_out()
    print_lines(table(boxscore.scoring_summary(game), "<<<>"))
    print_out()
    rows = boxscore.team_statistics([side.totals for side in sides])
    print_lines(table([["", *(side.name for side in sides)], *rows], "<>", header=True))
    for side in sides:
        heading(side.name)
        for title, lines in boxscore.leaders(side):
            print_lines(wrapped("; ".join(lines), f"{title:<15}"))
