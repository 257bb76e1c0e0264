"""A disk described in TOML: its name, its file system and its teams."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Annotated

from headcoach.disk.packing import DEFAULT_VOLUME, FILESYSTEMS
from headcoach.text.errors import HeadcoachError
from headcoach.text.shipped import shipped_folder
from headcoach.text.toml import Must, parse_toml, read_toml_text

_FILESYSTEM = Must('be "ofs" or "ffs"', pattern=rf"(?ai)\A({'|'.join(FILESYSTEMS)})\Z")
_Path = Annotated[str, Must("be a name or a path", pattern=r"\A[^\0]*\Z")]


@dataclass(frozen=True, kw_only=True)
class _RecipeFile:
    teams: tuple[_Path, ...] = ()
    volume: str = DEFAULT_VOLUME
    filesystem: Annotated[str, _FILESYSTEM] = "ofs"
    hd: bool = False
    drawer: str = ""
    flat: bool = False
    like: _Path = ""


@dataclass(frozen=True, kw_only=True)
class Recipe(_RecipeFile):
    folder: Path = Path()
    """Its paths are relative to this."""


def recipe_path(address: str) -> Path | None:
    """The recipe that an address names: a `.toml` file, or a shipped one such as `all-teams`."""
    path = Path(address)
    shipped = {each.stem: each for each in shipped_folder("adf").glob("*.toml")}
    if not path.exists() and (name := address.removesuffix(".toml")) in shipped:
        return shipped[name]
    return path if path.suffix.lower() == ".toml" else None


def read_recipe(path: Path) -> Recipe:
    recipe = Recipe(**asdict(parse_toml(path, read_toml_text(path), _RecipeFile)))
    if not recipe.teams:
        raise HeadcoachError(f'{path}: the recipe names no teams; add teams = ["NAME.team"]')
    return replace(recipe, filesystem=recipe.filesystem.lower(), folder=path.parent)
