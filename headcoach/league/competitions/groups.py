"""Which team is in which division, conference and tier."""

from collections.abc import Sequence
from dataclasses import replace

from headcoach.league import FEWEST_TEAMS
from headcoach.league.model.league import League
from headcoach.league.model.season import Group
from headcoach.league.settings import GroupSettings, Settings
from headcoach.text.errors import HeadcoachError
from headcoach.text.toml import SettingError


def regrouped(league: League, groups: Sequence[Group], before: Settings) -> list[Group]:
    """The groups under the league's new settings.

    No team moves if the groups only got new names, or now also name teams that are in them.
    """
    _as_named(league, _wanted(league.settings))  # refuses unknown teams, and repeated names
    wanted = sorted(_wanted(league.settings), key=lambda group: group.tier)
    had = sorted(_wanted(before), key=lambda group: group.tier)

    def stays(new: GroupSettings, old: GroupSettings, group: Group) -> bool:
        added = (league.club_called(typed).key for typed in new.teams if typed not in old.teams)
        return new.tier == old.tier and {*old.teams} <= {*new.teams} and {*added} <= {*group.teams}

    if len(wanted) == len(had) and all(map(stays, wanted, had, groups)):
        return [
            replace(group, name=new.name, conference=new.conference)
            for new, group in zip(wanted, groups, strict=True)
        ]
    tier_of = {team: group.tier for group in groups for team in group.teams}
    return deal_groups(league, sorted(league.ranking, key=tier_of.__getitem__))


def deal_groups(league: League, best_first: Sequence[str]) -> list[Group]:
    """Deal the teams into even groups. Better teams go to higher tiers, and are spread out."""
    groups = _as_named(league, _wanted(league.settings))
    named = {team for group in groups for team in group.teams}
    free = [team for team in best_first if team not in named]
    places = [len(group.teams) for group in groups]
    for _ in free:
        places[places.index(min(places))] += 1
    for tier in tiers_of(groups):
        takers = [
            (turn, -index if turn % 2 else index, index)
            for index, group in enumerate(groups)
            if group.tier == tier
            for turn in range(places[index] - len(group.teams))
        ]
        for _, _, index in sorted(takers):
            groups[index].teams.append(free.pop(0))
    for index, group in enumerate(groups):
        if len(group.teams) < FEWEST_TEAMS:
            message = f"{group.name} would have fewer than two teams of the {len(league.clubs)}"
            raise SettingError(("groups", index), message)
    return sorted(groups, key=lambda group: group.tier)


def tiers_of(groups: Sequence[Group]) -> dict[int, list[Group]]:
    numbers = sorted({group.tier for group in groups})
    return {tier: [group for group in groups if group.tier == tier] for tier in numbers}


def teams_in(groups: Sequence[Group]) -> list[str]:
    return [team for group in groups for team in group.teams]


def conferences_of(tier: Sequence[Group]) -> dict[str, list[Group]]:
    """The divisions of each conference. A conference without divisions is its own only group."""
    conferences: dict[str, list[Group]] = {}
    for group in tier:
        conferences.setdefault(group.conference or group.name, []).append(group)
    return conferences


def top_tier(groups: Sequence[Group]) -> list[Group]:
    return next(iter(tiers_of(groups).values()))


def _wanted(settings: Settings) -> Sequence[GroupSettings]:
    return settings.groups or [GroupSettings(name=settings.name)]


def _as_named(league: League, wanted: Sequence[GroupSettings]) -> list[Group]:
    groups: list[Group] = []
    for index, group in enumerate(wanted):
        if group.name in (each.name for each in groups):
            raise SettingError(("groups", index, "name"), f"two groups are called {group.name}")
        groups.append(Group(group.name, [], group.tier, group.conference))
        for typed in group.teams:
            try:
                key = league.club_called(typed).key
            except HeadcoachError as error:
                message = f"{error}. A new club must `league join` before it is named here"
                raise SettingError(("groups", index, "teams"), message) from None
            if key in teams_in(groups):
                raise SettingError(("groups", index, "teams"), f"{typed} is named twice")
            groups[-1].teams.append(key)
    _check_conferences(groups)
    return groups


def _check_conferences(groups: Sequence[Group]) -> None:
    """A slip in a conference's name would make one more conference, with playoffs of its own."""
    for index, group in enumerate(groups):
        if not (name := group.conference):
            continue
        setting = "groups", index, "conference"
        others = [each for each in groups if each.tier == group.tier and each is not group]
        for other in others:
            if not other.conference and other.name == name:
                message = f"{name} is a group with teams of its own, so it cannot have divisions"
                raise SettingError(setting, message)
            if other.conference != name and other.conference.casefold() == name.casefold():
                raise SettingError(setting, f"{name} is also spelled {other.conference}")
        if all(other.conference != name for other in others):
            message = f"no other group of tier {group.tier} is in {name}"
            raise SettingError(setting, f"{message}; correct the name, or leave this setting out")
