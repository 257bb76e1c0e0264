import csv
import json
import re
from pathlib import Path

import msgspec
import pytest

import headcoach
from headcoach.league.settings import GroupSettings, Settings, settings_in, settings_text
from tests.league.leagues import FOUR, edit_settings, stored
from tests.support import swap, write


@pytest.fixture
def league(run):
    """Run a verb on a new league of four."""
    run("league", "new", "L", *FOUR, "--seed", 1)
    return lambda verb, *arguments, **options: run("league", verb, "L", *arguments, **options)


def test_the_defaults_play_a_round_robin_and_playoffs_to_a_champion(league):
    assert "Championship: " in league("play", "--all").stdout
    rows = json.loads(league("table", "--json").stdout)
    assert [(row["group"], row["rank"]) for row in rows] == [("League", n) for n in (1, 2, 3, 4)]
    assert {row["wins"] + row["losses"] + row["ties"] for row in rows} == {3}
    assert sum(row["points_for"] - row["points_against"] for row in rows) == 0
    assert {row["team"] for row in rows} == {"RIVER KINGS", "REBELS", "COMETS", "OTTERS"}
    assert "next-season" in league("play", status=1).stderr


@pytest.mark.slow
def test_the_same_seed_and_orders_give_the_same_season_however_it_is_played(league, run):
    run("league", "new", "M", *FOUR, "--seed", 1)
    run("league", "new", "N", *FOUR, "--seed", 2)
    for folder in "LM":
        write(f"{folder}/orders/x.txt", ".TEAM otters\n.WEEK 2\n.STYLE AIR\n")
    for _ in range(5):
        league("play")
    run("league", "play", "M", "--all")
    run("league", "play", "N", "--all")
    assert stored("L") == stored("M")
    assert stored("L").clubs["otters"].plan
    assert stored("L").season.matches != stored("N").season.matches


def test_undo_takes_back_one_step_and_its_orders_count_again(league):
    assert "nothing to take back" in league("undo", status=1).stderr
    league("play")
    before = stored()
    write("L/orders/x.orders", ".TEAM rebels\n.JERSEY 10 11\n")
    first = league("play").stdout
    assert "Took back: Season 1, week 2" in league("undo").stdout
    assert stored() == before
    assert ".WEEK 2" in Path("L/owners/rebels/report.txt").read_text()
    assert league("play").stdout == first
    assert stored().clubs["rebels"].wearing(11)


def test_a_week_waits_for_its_amiga_game_whose_starters_get_an_appearance(league):
    (match,) = (each for each in stored().season.in_week(2) if "rebels" in (each.home, each.away))
    other = ({match.home, match.away} - {"rebels"}).pop()
    league("amiga", "rebels", "--week", 2)
    assert "week 2 waits for `league record`" in league("play", "--all", status=1).stderr
    before = stored()
    assert before.season.week == 2
    third = next(key for key in before.clubs if key not in ("rebels", other))
    assert (
        "this week's game of REBELS is" in league("record", "rebels", 1, third, 0, status=1).stderr
    )
    league("record", other, 3, "Rebels", 77)
    league("disk", "-o", "w.adf")
    assert re.search(r"REBELS 77.*on an Amiga", league("play").stdout)
    lineups = headcoach.load("w.adf:rebels.team").lineups

    def games(league, player):
        return league.season.lines[player.id].games if player.id in league.season.lines else 0

    after = stored()
    appeared = {
        player.jersey
        for player in after.clubs["rebels"].members
        if games(after, player) > games(before, player)
    }
    assert appeared == {*lineups["LO"], *lineups["LD"]}


def test_a_playoff_on_an_amiga_needs_a_winner(league):
    for _ in range(3):
        league("play")
    match = stored().season.in_week(4)[0]
    assert "needs a winner" in league("record", match.home, 7, match.away, 7, status=1).stderr
    league("amiga", match.home)
    league("amiga", match.away, "--off")
    league("play")


def test_the_disk_has_this_weeks_orders_and_no_absent_player_in_a_lineup(league, run):
    for _ in range(3):
        league("play")
    write("L/orders/x.orders", ".TEAM rebels\n.ND 34\n")
    league("disk", "-o", "w.adf")
    run("check", "--strict", "w.adf")
    assert (headcoach.load("w.adf:rebels.team").defense, stored().clubs["rebels"].defense) == (
        34,
        43,
    )
    absent = [
        (key, player.jersey)
        for key, club in stored().clubs.items()
        for player in club.members
        if not player.can_play
    ]
    assert absent
    for key, jersey in absent:
        assert not any(
            jersey in each for each in headcoach.load(f"w.adf:{key}.team").lineups.values()
        )


def test_the_next_season_promotes_and_relegates_and_the_export_has_both(run):
    odd = write("odd.team", swap(".NA ", ".NA =1+1 $"))
    run("league", "new", "L", odd, *FOUR[1:], "--tiers", 2, "--seed", 1)
    assert "to go" in run("league", "next-season", "L", status=1).stderr
    run("league", "play", "L", "--all")
    rows = json.loads(run("league", "table", "L", "--json").stdout)
    assert "go up" in run("league", "next-season", "L").stderr
    top, _ = stored().season.groups
    assert sorted(top.teams) == sorted([rows[0]["key"], rows[2]["key"]])
    run("league", "play", "L")
    for _ in range(2):
        run("league", "export", "L", "-o", "r.csv")
    results = list(csv.DictReader(Path("r.csv").read_text().splitlines()))
    assert [row["season"] for row in results] == ["1", "1", "1", "2", "2"]
    assert "'=1+1" in {row[side] for row in results for side in ("home", "away")}


def test_odds_sum_up_and_know_what_is_settled(league, run):
    edit_settings("playoff_teams = 4", "playoff_teams = 2")
    odds = json.loads(league("odds", "-n", 200, "--seed", 1, "--json").stdout)
    assert (odds["games"], odds["teams"][-1]["key"]) == (200 * 7, "otters")
    assert sum(each["title"] for each in odds["teams"]) == pytest.approx(1)
    assert sum(each["playoffs"] for each in odds["teams"]) == pytest.approx(2)
    league("play", "--all")
    best, *_ = json.loads(league("odds", "-n", 5, "--json").stdout)["teams"]
    assert (best["key"], best["title"]) == (stored().season.champion, 1)
    run("league", "new", "T", *FOUR, "--tiers", 2)
    assert "Relegation" in run("league", "odds", "T", "-n", 20).stdout


@pytest.mark.slow
def test_odds_know_divisions_wild_cards_and_promotion_playoffs(run):
    teams = (*FOUR, "herons", "pilots", "anvils", "jackals")
    run("league", "new", "L", *teams, "--divisions", 2, "--tiers", 2, "--seed", 1)
    edit_settings("playoff_teams = 4", "playoff_teams = 3", "promoted = 2", "promoted = 0")
    edit_settings("promotion_playoff_teams = 0", "promotion_playoff_teams = 3")

    def odds():
        rows = json.loads(run("league", "odds", "L", "-n", 20, "--json").stdout)["teams"]
        names = ("division", "playoffs", "title", "promotion", "relegation")
        assert [sum(row[name] for row in rows) for name in names] == pytest.approx([4, 3, 1, 1, 1])
        return {row["key"]: row["promotion"] for row in rows}

    odds()
    for _ in range(4):
        run("league", "play", "L")
    (knockout,) = stored().season.promotion_playoffs
    assert {key for key, chance in odds().items() if chance} == set(
        knockout.rounds[1].ties[0].teams
    )


def test_a_league_says_when_its_teams_cannot_play_every_week(run):
    founded = run("league", "new", "L", *FOUR, "herons", "--conferences", 2, "--weeks", 3)
    assert "they play 2 to 3 games" in founded.stderr


def test_settings_count_at_once_before_a_season_and_wait_during_one(league):
    edit_settings("round_robins = 1", "round_robins = 2")
    assert "8 weeks" in league("schedule").stdout
    league("play")
    edit_settings("round_robins = 2", "round_robins = 3")
    assert "goes on as it was set" in league("play").stderr
    edit_settings("round_robins = 3", "round_robins = 1")
    assert "from the next season" in league("play", "--all").stderr
    league("next-season")
    assert "5 weeks" in league("schedule").stdout


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("weeks = 0", "weeks = -1", "season.weeks: it must be from 0 to 130"),
        ("weeks = 0", "weeks = true", "it must be a whole number"),
        ("weeks = 0", "week = 3", "no such setting here; try weeks"),
        ('"points_for"]', '"goals"]', "'goals' is not head_to_head"),
        ("cap = 5.0", "cap = 3.1", "REBELS (3."),
        ("cap = 5.0", "cap = nan", "it must be from 1 to 5"),
        ("# [[groups]]", '[[groups]]\nname = "E"\nteams = ["x"] # here', "there is no team x"),
        ("# [[cups]]", '[[cups]]\n[[cups]]\nname = "B"\ngroups = 3 # here', "at most 2 groups"),
        ("# [[cups]]", "[cups]", "write it under [[cups]]"),
        ("# [[groups]]", "[[groups]] # here", "groups: it needs a name"),
        ("wear = 4", f"wear = {10**30}", "condition.wear: it must be from 0 to 30"),
    ],
)
def test_a_wrong_setting_is_named_with_its_line(league, old, new, message):
    edit_settings(old, new)
    lines = Path("L/league.toml").read_text().split("\n")
    number = next(
        at
        for at, line in enumerate(lines, 1)
        if line.endswith(new.split("\n")[-1]) and line[0] != "#"
    )
    error = league("play", status=1).stderr
    assert f"league.toml:{number}: " in error
    assert message in error


def test_a_name_is_trimmed_and_a_whole_number_does_for_a_fraction():
    text = f'name = " {"x" * 60} "\ncap = 4\n[[groups]]\nname = "a\\tb"\nteams = [" rebels"]'
    group = GroupSettings(name="a\\tb", teams=("rebels",))
    assert settings_in(Path(), text) == Settings(name="x" * 60, cap=4.0, groups=(group,))


def test_the_limits_of_the_file_do_not_bind_a_stored_league():
    settings = Settings(name="x" * 99, cap=9.0)
    assert msgspec.json.decode(msgspec.json.encode(settings), type=Settings) == settings


def test_the_commented_file_holds_the_defaults_however_it_is_saved(league):
    text = settings_text(Settings())
    assert settings_in(Path(), text) == Settings()
    changed = swap('"League"', "“Liga Ñ”", text=text).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        write("L/league.toml", changed.encode(encoding))
        assert "Liga Ñ" in league("table").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["rebels"], "2 to 64 teams"),
        (["rebels", "copy.team"], "two teams are called REBELS"),
        ([*FOUR, "--conferences", 3], "fewer than two teams"),
        ([*FOUR, "--cap", 2], "worth more than the cap of 2.0"),
        ([*FOUR, "--name", " "], "1 to 60 characters"),
    ],
)
def test_a_league_that_cannot_be_is_refused_and_leaves_nothing(run, arguments, message):
    run("export", "rebels", "-o", "copy.team")
    assert message in run("league", "new", "X", *arguments, status=1).stderr
    assert not Path("X").exists()


def test_a_league_is_never_founded_over_another(league, run):
    assert "a league here already" in league("new", *FOUR, status=1).stderr
    assert "no league here" in run("league", "table", "nowhere", status=2).stderr


def test_new_names_leave_promotion_standing(run):
    run("league", "new", "L", *FOUR, "--tiers", 2, "--seed", 1)
    run("league", "play", "L", "--all")
    promoted = json.loads(run("league", "table", "L", "--json").stdout)[2]["key"]
    edit_settings('"League"', '"League 1991"')
    run("league", "next-season", "L")
    edit_settings('"Division 1"', '"Premier"')
    top, _ = stored().season.groups
    assert (top.name, promoted in top.teams) == ("Premier", True)


def test_new_settings_never_lose_an_amiga_score(league):
    match = stored().season.in_week(1)[0]
    league("record", match.home, 77, match.away, 0)
    edit_settings("# [[cups]]", "[[cups]]\nlegs = 2")
    assert "would do away with the Amiga game" in league("play", status=1).stderr
    edit_settings("[[cups]]\nlegs = 2", "", "wear = 4", "wear = 3")
    assert " 77 (on an Amiga)" in league("play").stdout


def test_a_cap_holds_the_kicking_figures_too(run):
    boots = write("x.team", swap("18 25", "99 99"))
    assert (
        ".FG percentage" in run("league", "new", "L", boots, "otters", "--cap", 4, status=1).stderr
    )
