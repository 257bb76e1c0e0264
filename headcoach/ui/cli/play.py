import click

from headcoach.api.games import play
from headcoach.engine import MAX_GAMES
from headcoach.report import boxscore
from headcoach.report.game import Game
from headcoach.ui.cli import options
from headcoach.ui.cli.terminal import heading, say, say_json, say_lines, styled, table, wrapped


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
@options.as_json
def command(
    home: str, away: str, seed: int | None, game: int, neutral: bool, as_json: bool
) -> None:
    """Play one game, with play-by-play and a box score.

    The engine is our own; the Amiga game has its own formulas.

    \b
    Example:
      headcoach play mine.team rebels --seed 7
    """
    played = play(home, away, seed=seed, game=game, neutral=neutral)
    if as_json:
        say_json(played.to_dict())
        return
    say(
        styled(f"{played.away.name} {'against' if neutral else 'at'} {played.home.name}", bold=True)
    )
    _print_plays(played)
    _print_box_score(played)
    say()
    say(f"Play it again with --seed {played.seed}" + (f" --game {game}" if game else ""))


def _score(game: Game, score: tuple[int, int]) -> str:
    return f"{game.away.name} {score[1]}, {game.home.name} {score[0]}"


def _print_plays(game: Game) -> None:
    period, score = 0, (0, 0)
    for drive in boxscore.drives(game):
        if drive.period != period:
            period = drive.period
            heading(boxscore.period_name(period).upper())
        say()
        say(styled(f"{(game.home if drive.side == 'home' else game.away).name} ball", "cyan"))
        for each in drive.plays:
            prefix = f"{boxscore.minutes(each.clock):>6}  {boxscore.situation(each):<19} "
            say_lines(wrapped(each.text, prefix))
            if each.score != score:
                score = each.score
                say(" " * len(prefix), styled(_score(game, score), "green", bold=True))


def _print_box_score(game: Game) -> None:
    sides = (game.away, game.home)
    heading("BOX SCORE")
    say()
    say_lines(table(boxscore.line_score(game), "<>", header=True))
    say()
    rows = boxscore.team_statistics([side.totals for side in sides])
    say_lines(table([["", *(side.name for side in sides)], *rows], "<>", header=True))
    for side in sides:
        heading(side.name)
        for title, lines in boxscore.leaders(side):
            say_lines(wrapped("; ".join(lines), f"{title:<15}"))
