"""A disk described in TOML: its name, its file system and its teams."""

from dataclasses import dataclass, replace
from pathlib import Path

from headcoach.disk.packing import DEFAULT_VOLUME, FILESYSTEMS
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import read_at_most
from headcoach.text.limits import MAX_BYTES
from headcoach.text.shipped import shipped_folder
from headcoach.text.source import Source
from headcoach.text.wording import listed

_KEYS = {
    "teams": (list, "a list of names in quotes"),
    "volume": (str, "text in quotes"),
    "filesystem": (str, '"ofs" or "ffs"'),
    "hd": (bool, "true or false"),
    "drawer": (str, "text in quotes"),
}


@dataclass(frozen=True, kw_only=True)
class Recipe:
    teams: tuple[str, ...] = ()
    volume: str = DEFAULT_VOLUME
    filesystem: str = "ofs"
    hd: bool = False
    drawer: str = ""
    folder: Path = Path()
    """What the paths of the teams start from."""


def recipe_path(address: str) -> Path | None:
    """The recipe that an address names: a `.toml` file, or a shipped one such as `all-teams`."""
    path = Path(address)
    shipped = {each.stem: each for each in shipped_folder("adf").glob("*.toml")}
    if not path.exists() and (name := address.removesuffix(".toml")) in shipped:
        return shipped[name]
    return path if path.suffix.lower() == ".toml" else None


def read_recipe(path: Path) -> Recipe:
    import tomllib  # most packs have no recipe

    data = read_at_most(path, MAX_BYTES)
    if len(data) > MAX_BYTES:
        raise HeadcoachError(f"{path}: the recipe is larger than {MAX_BYTES // 1024} KB")
    source = Source.from_bytes(str(path), data)
    try:
        table = tomllib.loads("\n".join(source[line] for line in source.lines))
    except (ValueError, RecursionError) as error:
        raise HeadcoachError(f"{path}: this is not valid TOML: {error}") from None
    for key, value in table.items():
        if key not in _KEYS:
            raise HeadcoachError(f"{path}: unknown key {key}; a recipe has {listed(_KEYS)}")
        if not _is_right(key, value):
            raise HeadcoachError(f"{path}: {key} must be {_KEYS[key][1]}")
    if not table.get("teams"):
        raise HeadcoachError(f'{path}: the recipe names no teams; add teams = ["NAME.team"]')
    recipe = Recipe(**table, folder=path.parent)
    return replace(recipe, teams=tuple(recipe.teams), filesystem=recipe.filesystem.lower())


def _is_right(key: str, value: object) -> bool:
    if key == "filesystem":
        return isinstance(value, str) and value.lower() in FILESYSTEMS
    if key == "teams" and isinstance(value, list):
        return all(isinstance(each, str) and "\0" not in each for each in value)
    return isinstance(value, _KEYS[key][0])
