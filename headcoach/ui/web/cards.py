"""A team's card. Its templates need Jinja, which the page unpacks late, with the engine."""

from pathlib import PurePath

from headcoach.team.building import build_team
from headcoach.ui.web.values import Download, TeamText, as_download, document_of


def card(team: TeamText) -> Download:
    from headcoach.ui.card import card_page

    page = card_page(build_team(document_of(team)))
    return as_download(f"{PurePath(team['name']).stem}-card.html", page.encode())
