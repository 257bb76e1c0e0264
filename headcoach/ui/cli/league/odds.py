from dataclasses import asdict

import click

from headcoach.api.arguments import seed_or_any
from headcoach.league.folder import LeagueFolder
from headcoach.league.odds import MOST_SEASONS, Forecast
from headcoach.text.wording import counted
from headcoach.ui.cli import options
from headcoach.ui.cli.league.shared import folder_argument
from headcoach.ui.cli.terminal import print_json, print_lines, print_out, progress, table


@click.command("odds")
@folder_argument
@click.option(
    "-n",
    "--seasons",
    type=click.IntRange(1, MOST_SEASONS),
    default=1000,
    show_default=True,
    metavar="N",
    help="How many to play.",
)
@options.seed
@options.jobs
@options.as_json
def command(folder: LeagueFolder, seasons: int, seed: int | None, jobs: int, as_json: bool) -> None:
    """Give each team's chance of the playoffs, the title, promotion and relegation.

    The rest of the season is played at full strength, with today's lineups and plans.

    \b
    Example:
      headcoach league odds sunday
    """
    league = folder.league()
    forecast = Forecast(league, seed_or_any(seed), jobs)
    with progress(seasons * forecast.games_a_season()) as forecast.on_progress:
        found = forecast.chances(seasons)
    order = sorted(found, key=lambda key: found[key].sort_key, reverse=True)
    chances = {key: asdict(each) for key, each in found.items()}
    if as_json:
        teams = [{"team": league.clubs[key].name, "key": key, **chances[key]} for key in order]
        print_json(
            {"seasons": seasons, "games": forecast.games, "seed": forecast.seed, "teams": teams}
        )
        return
    shown = [name for name in chances[order[0]] if any(each[name] for each in chances.values())]
    rows = (
        [league.clubs[key].name, *(f"{chances[key][name]:.1%}" for name in shown)] for key in order
    )
    played = f"{counted(seasons, 'season')}, {counted(forecast.games, 'game')}"
    print_out(f"{played}, --seed {forecast.seed}")
    print_out()
    print_lines(table([["", *map(str.capitalize, shown)], *rows], "<>", header=True))
