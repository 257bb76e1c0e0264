"""The settings that the templates of every page share."""

from functools import cache
from pathlib import Path

import jinja2


@cache
def templates_in(*folders: Path) -> jinja2.Environment:
    """The templates of these folders, and after them those of a game's page."""
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader([*folders, Path(__file__).parent]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # folding constants takes longer than it ever saves
    )
