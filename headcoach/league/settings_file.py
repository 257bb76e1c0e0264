"""Writing `league.toml`, and reading it with messages that name the line."""

import json
import re
import tomllib
from dataclasses import MISSING, fields, is_dataclass
from difflib import get_close_matches
from pathlib import Path
from string import Template
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from headcoach.league.settings import Settings
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import read_at_most
from headcoach.text.limits import MAX_BYTES
from headcoach.text.source import LINE_END, Source
from headcoach.text.wording import listed, printable, shortened

Where = tuple[str | int, ...]

_KINDS = {bool: "true or false", int: "a whole number", float: "a number", str: "a text in quotes"}
_LONGEST_TEXT = 60
_AS_TYPED = str.maketrans({"“": '"', "”": '"', "\xa0": " "})


class SettingError(Exception):
    """A setting is wrong. `settings_in` and `blamed` add the file and the line."""

    def __init__(self, where: Where, message: str) -> None:
        super().__init__(where, message)
        self.where, self.message = where, message


def settings_text(settings: Settings) -> str:
    """The commented file, with what `league new` can set."""

    def text(value: str) -> str:
        return json.dumps(printable(value), ensure_ascii=False)

    groups = (f"\n[[groups]]\nname = {text(g.name)}\ntier = {g.tier}\n" for g in settings.groups)
    numbers = Path(__file__).with_name("franchise.toml").read_text("ascii")
    template = Template(Path(__file__).with_name("league.toml").read_text("ascii"))
    return (
        template.substitute(
            vars(settings.season),
            name=text(settings.name),
            cap=settings.cap,
            franchise=str(settings.franchise.on).lower(),
            franchise_numbers=numbers if settings.franchise.on else "",
            groups="".join(groups),
            cups="".join(f"\n[[cups]]\nname = {text(cup.name)}\n" for cup in settings.cups),
        ).rstrip()
        + "\n"
    )


def settings_in(path: Path, text: str) -> Settings:
    try:
        settings: Settings = _value(Settings, _table(text), ())
    except tomllib.TOMLDecodeError as error:
        raise HeadcoachError(f"{path}: this is not TOML: {error}") from None
    except (RecursionError, ValueError):
        raise HeadcoachError(f"{path}: a value is nested too deeply, or too long") from None
    except SettingError as error:
        raise blamed(path, text, error) from None
    return settings


def read_text(path: Path) -> str:
    data = read_at_most(path, MAX_BYTES)
    if len(data) > MAX_BYTES:
        raise HeadcoachError(f"{path}: the file is larger than {MAX_BYTES // 1024} KB")
    return LINE_END.sub("\n", Source.from_bytes(str(path), data).text)


def blamed(path: Path, text: str, error: SettingError) -> HeadcoachError:
    lines, at = text.split("\n"), 0
    for part, following in zip(error.where, (*error.where[1:], None), strict=False):
        pattern = re.compile(rf"\s*\[*\s*{re.escape(str(part))}\s*[\]=]")
        found = [number for number in range(at, len(lines)) if pattern.match(lines[number])]
        if found and isinstance(part, str):
            is_listed = isinstance(following, int) and following < len(found)
            at = found[following if is_listed and isinstance(following, int) else 0]
    name = ".".join(part for part in error.where if isinstance(part, str))
    return HeadcoachError(f"{path}:{at + 1}: {shortened(name)}: {error.message}")


def _table(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(text.translate(_AS_TYPED))  # what a word processor made of it


def _value(kind: Any, value: object, where: Where) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if is_dataclass(kind):
        return _section(kind, value, where)
    if origin is tuple:
        if not isinstance(value, list):
            how = f"under [[{where[-1]}]]" if is_dataclass(arguments[0]) else "in [ and ]"
            raise SettingError(where, f"this is a list; write it {how}")
        return tuple(_value(arguments[0], each, (*where, at)) for at, each in enumerate(value))
    if origin is Literal:
        if value not in arguments:
            raise SettingError(where, f"{shortened(repr(value))} is not {listed(arguments, 'or')}")
        return value
    if origin is Annotated:
        kind, lowest, highest = arguments
        if not lowest <= (number := _value(kind, value, where)) <= highest:
            raise SettingError(where, f"it must be from {lowest:,} to {highest:,}")
        return number
    return _plain(kind, value, where)


def _plain(kind: type, value: object, where: Where) -> object:
    if type(value) is not kind and not (kind is float and type(value) is int):
        raise SettingError(where, f"it must be {_KINDS[kind]}")
    if isinstance(value, str) and not 0 < len(value.strip()) <= _LONGEST_TEXT:
        raise SettingError(where, f"it must have 1 to {_LONGEST_TEXT} characters")
    return printable(value.strip()) if isinstance(value, str) else value


def _section(kind: Any, table: object, where: Where) -> Any:
    if not isinstance(table, dict):
        raise SettingError(where, f"this is a section; write [{where[-1]}] above its settings")
    kinds = get_type_hints(kind, include_extras=True)
    for key in table.keys() - kinds.keys():
        known = get_close_matches(key.lower(), kinds, 1) or kinds
        raise SettingError(
            (*where, key), f"there is no such setting here; try {listed(known, 'or')}"
        )
    for each in fields(kind):
        if each.name not in table and each.default is each.default_factory is MISSING:
            raise SettingError(where, f"it needs a {each.name}")
    return kind(**{key: _value(kinds[key], value, (*where, key)) for key, value in table.items()})
