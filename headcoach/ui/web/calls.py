"""Every call that the page can make, with JSON in and JSON out.

The page keeps all the state, so each call depends on its arguments alone. The page's types are
generated from these functions' annotations.
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import asdict

from headcoach.text.advice import advice_worded
from headcoach.text.errors import HeadcoachError
from headcoach.ui.web import cards, disks, files, forms, games, imports, seasons, text
from headcoach.ui.web.wording import WORDING

_FUNCTIONS: list[Callable[..., object]] = [
    *(files.open_file, files.shipped, files.invention_styles, files.invent_team),
    *(files.are_versions, files.team_file, files.file_name_for),
    *(text.review, text.complete, text.describe, text.explain),
    *(text.fix, text.fix_safely, text.ignore, text.format_text),
    *(forms.edit, forms.roster, forms.formations, forms.bench, forms.club),
    *(disks.view_disk, disks.is_damaged, disks.team_on_disk),
    *(disks.disk_file, disks.files_of_disk),
    *(imports.import_sheets, seasons.season_files),
    *(games.play, games.odds, games.weathers, cards.card),
]
CALLS = {function.__name__: function for function in _FUNCTIONS}


def answers(name: str, arguments: str) -> Iterator[str]:
    """Each answer is `{"value": ...}` or `{"error": "..."}`. A long job gives several."""
    try:
        # The page leaves a generator unfinished, so no answer is given inside this block.
        with advice_worded(WORDING):
            result = CALLS[name](**json.loads(arguments))
        for value in result if isinstance(result, Iterator) else [result]:
            yield json.dumps({"value": value}, default=asdict)
    except HeadcoachError as error:
        yield json.dumps({"error": str(error)})
