"""Keeping a league's private files out of a folder that is published."""

from pathlib import Path

from headcoach.league.folder import LeagueFolder
from headcoach.league.mail.messages import is_draft
from headcoach.league.site.publishing import MANIFEST
from headcoach.text.errors import HeadcoachError


def refuse_as_a_site(target: Path, league: LeagueFolder) -> None:
    place = target.resolve()
    for private in (league.record.path, league.owners, league.inbox):
        if private.resolve().is_relative_to(place) or place.is_relative_to(private.resolve()):
            raise _would_publish(target, private)
    for draft in filter(is_draft, target.rglob("*.eml")):
        raise _would_publish(target, draft)


def refuse_for_drafts(target: Path, league: LeagueFolder) -> None:
    place = target.resolve()
    for folder in (place, *place.parents):
        if folder == league.site.resolve() or (folder / MANIFEST).exists():
            raise HeadcoachError(
                f"{target}: the messages have the owners' codes, and would be in the site {folder};"
                " name a folder outside it"
            )


def _would_publish(target: Path, private: Path) -> HeadcoachError:
    return HeadcoachError(
        f"{target}: a site there would share its folder with {private}, which has the owners'"
        " codes; name a folder of its own"
    )
