"""Where the grammars, teams and recipes that ship with headcoach are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


def shipped_folder(name: str) -> Path:
    """A wheel carries the folder inside the package; a checkout has it at the top."""
    packaged = _PACKAGE / "data" / name
    return packaged if packaged.is_dir() else _PACKAGE.parent / name
