import re
import shutil
from contextlib import chdir
from dataclasses import replace
from html import unescape
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from headcoach.league.model.season import REGULAR_SEASON, Spell
from headcoach.league.model.turn import PlayedMatch, Turn
from headcoach.league.record import database
from headcoach.league.settings import CupSettings
from headcoach.league.site import pages
from headcoach.league.site.ties import bracket
from headcoach.league.statistics.stat_lines import enter
from headcoach.ui.cli.main import command
from tests.league.leagues import FOUR, league_of, roll_out, stored
from tests.league.sites import files_of, layout_faults, one_of_each_kind, text_of, unreached_files
from tests.support import AVERAGE, needs, swap, write

SEED = 987654321987
SITE = Path("L/site")
ADDRESS = "ann@example.org"
CUP = '[[cups]]\nname = "<u>Cup"\ngroups = 2\nadvance = 1\nplate = true\n'
TWO_LEGS = CupSettings(name="Cup", legs=2, draw="seeded")


def league(*arguments):
    result = CliRunner().invoke(command, ["league", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A franchise with odd names, after the first week of its second season.

    Beside it are the owner's code, and the site as it was when the first season had ended.
    """
    with chdir(folder := tmp_path_factory.mktemp("played")):
        name = ".NA <script>alert(1)</script>WWWWWWWWWWWWWWWWWWWWWWWWWW $"
        odd = write("odd.team", swap(".NA ", name, "Archer", "<u>Archer"))
        league("new", "L", odd, *FOUR[1:], "--seed", SEED, "--weeks", 1, "--franchise")
        write("L/league.toml", Path("L/league.toml").read_text("utf-8") + CUP)
        owner = league("owner", "L", "rebels", "<u>Ann", "--email", ADDRESS)
        signature = re.search(r"\.TEAM \S+ (\S+)", owner)
        write("code", signature[1])
        write("L/orders/a.orders", f"{signature[0]}\n.STYLE PRESSURE\n.IF PERIOD = 2 THEN KEY QB\n")
        first = stored().season.in_week(1)[0]
        league("record", "L", first.home, 3, first.away, 2)
        league("play", "L", "--all")
        league("site", "L")
        shutil.copytree(SITE, "ended")
        league("next-season", "L")
        league("play", "L")
    return folder


@pytest.fixture
def copied(played):
    shutil.copytree(played / "L", "L")


def made_up_site(league_, games=()):
    """The site of a league that was played in memory."""
    database.create(Path("league.db"), Turn(league_, title="Made up", played=list(games)))
    with database.reading(Path("league.db")) as its_record:
        pages.write_site(league_, its_record, SITE)


def test_every_link_holds_before_and_after_a_rollover(played):
    assert unreached_files(played / "ended") == set()
    assert unreached_files(played / SITE) == set()
    before, after = files_of(played / "ended"), files_of(played / SITE)
    games = [name for name in before if "games/" in name]
    assert games
    assert all(after[name] == before[name] for name in games)
    assert {name for name in before if not name.startswith("players/")} <= after.keys()


def test_a_past_season_has_the_standings_and_rosters_of_its_time(played):
    for name in ("index.html", "teams/otters.html", "leaders.html"):
        notice, _, rest = text_of(played / SITE / "seasons/1" / name).partition("season . ")
        assert notice.startswith("This is season 1, as it ended.")
        assert rest == text_of(played / "ended" / name) != text_of(played / SITE / name)


def test_history_links_to_each_final_and_a_game_names_its_season_under_the_menu(played):
    with database.reading(played / "L/league.db") as its_record:
        knockouts = its_record.league(1).season.knockouts
    files = files_of(played / SITE)
    finals = re.findall('href="([^"]*)">The final<', files["history.html"])
    numbers = [each.rounds[-1].ties[0].matches[-1] + 1 for each in knockouts]
    assert finals == [f"seasons/1/games/{number}.html" for number in numbers] != []
    page = files[finals[0]]
    assert ", season 1</title>" in page
    assert '<a href="../schedule.html">Schedule</a>' in page.partition("</header>")[0]


def test_a_player_has_a_page_season_by_season_and_keeps_it_when_he_retires(played):
    with database.reading(played / "L/league.db") as its_record:
        first, now = its_record.league(1), its_record.league()
    retired = min(key for key in first.season.lines if key > 0 and key not in now.everyone())
    assert "retired after season 1" in text_of(played / SITE / f"players/{retired}.html")
    in_both = first.season.lines.keys() & now.season.lines
    in_both &= {it.id for it in first.clubs["otters"].members}
    veteran = min(it.id for it in now.clubs["otters"].members if it.id in in_both)
    text = text_of(played / SITE / f"players/{veteran}.html")
    assert re.search(r"Regular season .* Season 1 OTTERS 1 .* Season 2 OTTERS , <u>Cup 1 ", text)
    assert not (played / SITE / f"players/{now.market.prospects[0].id}.html").exists()


def test_nothing_private_reaches_the_site_or_another_owner_and_names_stay_text(played):
    private = re.compile(rf"{(played / 'code').read_text()}|PRESSURE|THEN KEY|{SEED}|{ADDRESS}")
    site, owners = files_of(played / SITE), files_of(played / "L/owners")
    site["manifest"] = (played / SITE / ".headcoach-site.json").read_text()
    assert [name for name, text in site.items() if private.search(text)] == []
    assert {Path(name).parent.name for name in owners if private.search(owners[name])} == {"rebels"}
    assert str(SEED) not in owners["rebels/report.txt"]
    html = "".join(text for name, text in site.items() if name.endswith(".html"))
    assert not re.search("<script|<u>", html)
    assert all(f"&lt;u&gt;{name}" in html for name in ("Ann", "Archer", "Cup"))


def test_the_sites_csv_is_what_export_writes(played):
    exported = league("export", played / "L", "--table", "punting", "--teams", "-o", "-")
    first, second = (
        (played / SITE / f"seasons/{number}/statistics/punting-teams.csv").read_text().splitlines()
        for number in (1, 2)
    )
    assert exported.splitlines() == first + second[1:]


def test_undo_across_a_rollover_gives_the_site_as_it_was(played, copied):
    mine = write(SITE / "players/mine.html", "mine")
    league("undo", "L")
    league("undo", "L")
    mine.unlink()
    assert files_of(SITE) == files_of(played / "ended")
    assert not (SITE / "seasons/2").exists()


def test_only_what_is_missing_or_outdated_is_made_again(copied, monkeypatch):
    whole = files_of(SITE)
    game = next(name for name in whole if name.startswith("seasons/2/games/"))
    untouched = ("seasons/1/brackets.html", game)
    for name in (*untouched, "brackets.html"):
        write(SITE / name, whole[name].replace("Standings", "STANDINGS").encode())
    shutil.rmtree(SITE / "seasons/1/games")
    write(SITE / "seasons/1/index.html", "")
    league("site", "L")
    assert "STANDINGS" in (SITE / "brackets.html.1.bak").read_text("utf-8")
    (SITE / "brackets.html.1.bak").unlink()
    assert {name for name, text in files_of(SITE).items() if whole.pop(name) != text} == {
        *untouched
    }
    assert whole == {}
    monkeypatch.setattr(pages, "_release", lambda: b"a later release")
    league("site", "L")
    edited = {name for name, text in files_of(SITE).items() if "STANDINGS" in text}
    assert edited == {f"{name}.1.bak" for name in untouched}


def test_showing_an_earlier_season_never_replaces_a_live_site(played, copied):
    shutil.copytree(SITE, "public")
    for options, folder in (((), SITE), (("-o", "public"), Path("public"))):
        said = league("site", "L", "--season", 1, *options)
        assert said.rstrip().endswith(str(folder / "seasons/1/index.html"))
        assert files_of(folder) == files_of(played / SITE)
    league("site", "L", "--season", 1, "-o", "first")
    assert files_of("first") == files_of(played / "ended")


def test_the_site_follows_each_step_and_touches_only_its_own_pages(run):
    run("league", "new", "L", *FOUR[:2])
    run("league", "site", "L")
    mine = write(SITE / "seasons/1/games/99.html", "mine")
    run("league", "play", "L")
    assert sorted(path.name for path in mine.parent.iterdir()) == ["1.html", "99.html"]
    run("league", "undo", "L")
    assert list(mine.parent.iterdir()) == [mine]
    write("public/index.html", "mine")
    assert "--force" in run("league", "site", "L", "-o", "public", status=1).stderr
    assert [path.name for path in Path("public").iterdir()] == ["index.html"]


def test_a_teams_page_opens_with_its_next_game_and_its_absentees():
    two = league_of(2)
    hurt, banned = two.clubs["t0"].members[:2]
    hurt.injured, banned.suspended = 2, 1
    made_up_site(two)
    opening = text_of(SITE / "teams/t0.html").partition(" Games ")[0]
    assert re.search("Next game T. at T. week 1 Absent", opening)
    assert f"{hurt.name} injured, out for the season" in opening
    assert f"{banned.name} suspended for 1 game" in opening
    assert "Everyone can play" in text_of(SITE / "teams/t1.html")


def test_an_absentee_misses_the_next_game_and_has_his_week_of_return():
    five = league_of(5)
    club = next(
        c for k, c in five.clubs.items() if all(k not in m.teams for m in five.season.in_week(1))
    )
    healing, hurt, banned = club.members[:3]
    healing.injured, hurt.injured, banned.suspended = 1, 3, 1
    made_up_site(five)
    opening = text_of(SITE / f"teams/{club.key}.html").partition(" Games ")[0]
    assert healing.name not in opening
    assert f"{hurt.name} injured, back in week 4" in opening
    assert f"{banned.name} suspended for 1 game, back in week 3" in opening


def test_a_roster_credits_a_player_only_with_what_he_did_for_that_club():
    two = league_of(2)
    player = two.clubs["t1"].members[0]
    for key, yards in (("t0", 900), ("t1", 77)):
        spell = Spell(team=key, competition=REGULAR_SEASON, games=1, stats={"pass_yards": yards})
        enter(two.season.lines, player.id, player.name, player.position, spell)
    made_up_site(two)
    assert f"{player.name} {player.position} 1 passing yards 77 " in text_of(SITE / "teams/t1.html")


def test_team_mates_of_one_name_each_have_their_own_link(run):
    twins = write("twins.team", swap("Colby,R", "Archer,T"))
    run("league", "new", "L", twins, "rebels", "--double", "--seed", 1)
    namesakes = [each for each in stored().clubs["river-kings"].members if each.name == "Archer,T"]
    run("league", "play", "L")
    write("L/orders/swap.orders", ".TEAM river-kings\n.JERSEY 9 35\n.JERSEY 35 9\n")
    run("league", "play", "L")
    run("league", "site", "L")
    for number, jerseys in ((1, (9, 35)), (2, (35, 9))):
        page = (SITE / f"seasons/1/games/{number}.html").read_text("utf-8")
        for player, jersey in zip(namesakes, jerseys, strict=True):
            assert f'players/{player.id}.html">T. Archer #{jersey}<' in page


@pytest.mark.parametrize(
    ("name", "shown"), [(ADDRESS, "an owner"), (f"Ann Lee <{ADDRESS}>", "Ann Lee")]
)
def test_an_address_in_an_owners_name_stays_off_the_site(name, shown):
    two = league_of(2)
    two.clubs["t0"].owner = name
    made_up_site(two)
    assert f"run by {shown}." in text_of(SITE / "teams/t0.html")
    assert not any("example.org" in text for text in files_of(SITE).values())


def test_the_draft_and_the_last_results_are_one_tap_from_the_top(played):
    for page, label in (("market", "The draft"), ("index", "Week 1's results")):
        text = (played / SITE / f"{page}.html").read_text("utf-8").partition("<h2")[0]
        assert re.search(f'<a href="#[^"]+">{label}</a>', unescape(text))


def test_a_second_leg_shows_the_aggregate_and_its_chart_ends_on_the_team_that_went_through(played):
    with database.reading(played / "L/league.db") as its_record:
        game = its_record.game(2, min(its_record.game_checksums(2)))
    home, away = game.home.score, game.away.score
    assert home != away
    four = league_of(4, cups=(TWO_LEGS,))
    tie = four.season.cups[0].knockout.rounds[0].ties[0]
    first, second = (four.season.matches[number] for number in tie.matches)
    second.score, second.head_start = (home, away), (0, 99) if home > away else (99, 0)
    first.score, tie.winner = second.head_start[::-1], second.teams[home > away]
    made_up_site(four, [PlayedMatch(second, game)])
    page = SITE / f"seasons/1/games/{second.number + 1}.html"
    outcome = f"{tie.winner.upper()} go through, {99 + min(home, away)}-{max(home, away)} on aggr"
    assert all(outcome in text_of(each) for each in (page, SITE / "brackets.html"))
    assert re.search(r'points="[^"]* (\S+)"', page.read_text("utf-8"))[1] == (
        "100.0,100.0" if home > away else "100.0,0.0"
    )
    assert re.search(r"Semi-final 1 T\d .* 4 T\d .* 2 T\d 3 T\d", text_of(SITE / "brackets.html"))


def test_a_bracket_runs_forward_with_each_tie_beside_the_one_that_it_leads_to():
    eight = league_of(8, cups=(replace(TWO_LEGS, draw="open", legs=1, replays=True),))
    roll_out(eight, Random(1))
    rounds = bracket(eight.season, eight.season.cups[0].knockout)
    assert [title for title, _ in rounds] == ["Quarter-final", "Semi-final", "Final"]
    for (_, earlier), (_, later) in pairwise(rounds):
        assert [it.tie.winner for it in earlier] == [key for it in later for key in it.tie.teams]
    ties = [shown for _, its_ties in rounds for shown in its_ties]
    assert any(len(shown.matches) == 2 for shown in ties)
    assert not any(shown.has_legs or shown.seed(shown.tie.winner) for shown in ties)


@needs("chromium")
@pytest.mark.slow
def test_pages_with_odd_names_fit_on_a_phone_from_any_folder(played):
    moved = shutil.copytree(played / SITE, "else where")
    assert layout_faults(one_of_each_kind(moved), whole_words=False) == {}


@needs("chromium")
@pytest.mark.slow
def test_long_names_and_a_long_careers_figures_fit_on_a_phone_without_a_broken_word():
    names = ("TAMPA BAY BUCCANEERS", "MASSACHUSETTS MINUTEMEN", "JACKSONVILLE", "SAN FRANCISCO")
    four = league_of([replace(AVERAGE, name=name) for name in names], cups=(TWO_LEGS,))
    roll_out(four, Random(1))
    for match in four.season.matches:
        match.score = (match.score[0] + 50, match.score[1] + 50)
    stats = {"passes": 8358, "completions": 4967, "pass_yards": 61361, "touchdown_passes": 420}
    stats |= {"interceptions": 252, "sacks": 270, "longest_pass": 85}
    key, club = next(iter(four.clubs.items()))
    spell = Spell(team=key, competition=REGULAR_SEASON, games=242, stats=stats)
    enter(four.season.lines, club.members[0].id, "Christopher Featherstone", "QB", spell)
    made_up_site(four)
    assert layout_faults(one_of_each_kind(SITE)) == {}
