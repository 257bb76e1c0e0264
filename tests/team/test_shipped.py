import headcoach
from headcoach.sources.addresses import shipped_teams
from headcoach.team.model import starters_rank
from tests.support import CHECKOUT

TEAMS = [headcoach.load(name) for name in shipped_teams() if name != "template"]


def test_every_shipped_team_is_faultless_and_formatted(run):
    assert "9 files: no findings" in run("check", "--strict", "--amiga", CHECKOUT / "teams").stdout
    run("fmt", "--check", CHECKOUT / "teams")


def test_the_eight_teams_differ_in_character():
    assert len({team.name for team in TEAMS}) == 8
    assert {team.defense for team in TEAMS} == {34, 43}
    assert {(team.field.roof, team.field.surface) for team in TEAMS} >= {("I", "A"), ("O", "N")}
    assert len({frozenset(man.derived for man in team.players) for team in TEAMS}) == 3
    ranks = [starters_rank(team, "LO") for team in TEAMS]
    assert max(ranks) - min(ranks) > 1


def test_the_runners_run_and_the_passers_pass():
    result = headcoach.simulate("anvils", "comets", 300, seed=1)
    assert result.home.totals["rushes"] > result.home.totals["passes"]
    assert result.away.totals["passes"] > result.away.totals["rushes"]
