"""Leagues to test with, in memory and in a folder."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from string import ascii_lowercase
from types import SimpleNamespace

from headcoach.league.competitions.groups import deal_groups
from headcoach.league.competitions.knockouts import losers
from headcoach.league.competitions.season import advance, final_ranking, open_season
from headcoach.league.folder import LeagueFolder
from headcoach.league.founding import new_league
from headcoach.league.franchise.opening import open_if_switched_on
from headcoach.league.mail.inbox import Inbox, deliveries_in
from headcoach.league.model.clubs import Club
from headcoach.league.model.league import League
from headcoach.league.model.letters import InboxFile
from headcoach.league.model.season import Match, Season
from headcoach.league.model.turn import Turn
from headcoach.league.settings import Settings
from headcoach.league.week.phases import play_week
from tests.support import AVERAGE, swap, write

FOUR = ("template", "rebels", "comets", "otters")


def league_of(teams, seed=1, **settings):
    if isinstance(teams, int):
        teams = [replace(AVERAGE, name=f"T{number}") for number in range(teams)]
    league = new_league(teams, Settings(**settings), seed)
    open_if_switched_on(Turn(league))
    return league


def bare_league(teams, seed=1, **settings):
    """Clubs without players, for what never plays a game."""
    keys = [f"t{number}" for number in range(teams)]
    clubs = {key: Club.__new__(Club) for key in keys}
    for key, club in clubs.items():
        club.key = club.name = key
    season = Season(number=1, timetable=[], groups=[], lots=[])
    return League(
        seed=seed,
        settings=Settings(**settings),
        clubs=clubs,
        ranking=keys,
        season=season,
        next_id=1,
    )


def roll_out(league, dice):
    """Finish the season with random scores, many of them level."""
    season = league.season
    while not season.is_over:
        while due := [match for match in season.in_week(season.week) if not match.score]:
            for match in due:
                home, away = dice.randrange(3), dice.randrange(3)
                is_level = home + match.head_start[0] == away + match.head_start[1]
                match.score = home + (is_level and match.if_level == "play on"), away
            advance(league)
        season.week += 1


def matches_from(results):
    """`ab7-3` is a game that a wins at home."""
    return [
        Match(
            number=0,
            week=1,
            competition="",
            stage="",
            home=each[0],
            away=each[1],
            score=tuple(map(int, each[2:].split("-"))),
        )
        for each in results.split()
    ]


def season_of(size, seed=1, **settings):
    league = bare_league(size, seed, **settings)
    open_season(league, 1, deal_groups(league, league.ranking))
    roll_out(league, Random(seed))
    return league


def assert_whole(league):
    season = league.season
    assert all(match.score for match in season.matches)
    assert season.champion == final_ranking(league)[0]
    assert sorted(final_ranking(league)) == sorted(league.clubs)
    for week in range(1, len(season.timetable) + 1):
        games = [match for match in season.in_week(week) if "replay" not in match.stage]
        playing = [team for match in games for team in (match.home, match.away)]
        assert len(playing) == len(set(playing)) > 0
    for knockout in season.knockouts:
        assert sorted([*losers(knockout.rounds), knockout.winner]) == sorted(set(knockout.seeds))
        assert knockout.weeks == []
        final = season.matches[knockout.rounds[-1].ties[0].matches[0]]
        assert (final.stage, final.neutral) == ("Final", knockout.rules.neutral_final)


def week(league, **files):
    turn = Turn(
        league, inbox=[InboxFile(f"{name}.orders", text.encode()) for name, text in files.items()]
    )
    play_week(turn)
    return turn


def edit_settings(*pairs):
    write("L/league.toml", swap(*pairs, text=Path("L/league.toml").read_text()))


def stored(folder="L"):
    return LeagueFolder(Path(folder)).league()


def reason_of(row):
    clubs = {key: SimpleNamespace(name=key) for key in ascii_lowercase}
    return row.reason.text(clubs) if row.reason else ""


@cache
def _any_league():
    return league_of(2)


def letters_in(name, data):
    inbox = Inbox(Turn(_any_league()))
    return [each for it in deliveries_in(InboxFile(name, data)) for each in inbox.open(it)]
