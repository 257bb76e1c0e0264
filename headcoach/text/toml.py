"""Reading a TOML file into dataclasses, with messages that name the line and the setting.

msgspec decides what is valid. It and tomllib are imported late, since most commands read no TOML.
"""

import re
from dataclasses import MISSING, fields, is_dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from headcoach.text.errors import HeadcoachError
from headcoach.text.limits import MAX_BYTES
from headcoach.text.reading import read_at_most
from headcoach.text.source import LINE_END, Source
from headcoach.text.wording import listed, shortened

T = TypeVar("T")
KeyPath = tuple[str | int, ...]
"""The way to a setting, such as ("cups", 0, "name")."""

_TYPE_NAMES = {bool: "true or false", int: "a whole number", float: "a number", str: "quoted text"}
_UNDO_WORD_PROCESSOR = str.maketrans({"“": '"', "”": '"', "\xa0": " "})


class Must:
    """A limit in an `Annotated` field: the words after "it must", and arguments for `msgspec.Meta`.

    Unlike a `Meta`, it binds only the TOML file, and not a stored copy of the same dataclass.
    """

    def __init__(self, wording: str, **constraints: Any) -> None:
        self.wording, self.constraints = wording, constraints


class SettingError(Exception):
    """A setting is wrong. `with_file_and_line` makes it a message for the user."""

    def __init__(self, keys: KeyPath, message: str) -> None:
        super().__init__(keys, message)
        self.keys, self.message = keys, message

    def with_file_and_line(self, path: Path, text: str) -> HeadcoachError:
        lines, at = text.split("\n"), 0
        for key, following in zip(self.keys, (*self.keys[1:], None), strict=False):
            pattern = re.compile(rf"\s*\[*\s*{re.escape(str(key))}\s*[\]=]")
            found = [number for number in range(at, len(lines)) if pattern.match(lines[number])]
            if found and isinstance(key, str):
                at = found[
                    following if isinstance(following, int) and following < len(found) else 0
                ]
        name = ".".join(key for key in self.keys if isinstance(key, str))
        return HeadcoachError(f"{path}:{at + 1}: {shortened(name)}: {self.message}")


def read_toml_text(path: Path) -> str:
    data = read_at_most(path, MAX_BYTES)
    if len(data) > MAX_BYTES:
        raise HeadcoachError(f"{path}: the file is larger than {MAX_BYTES // 1024} KB")
    return LINE_END.sub("\n", Source.from_bytes(str(path), data).text)


def parse_toml(path: Path, text: str, kind: type[T]) -> T:
    import tomllib

    import msgspec

    try:
        try:
            table = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            table = tomllib.loads(text.translate(_UNDO_WORD_PROCESSOR))
        msgspec.convert(table, _strict(kind))
    except msgspec.ValidationError as error:
        raise _in_plain_words(str(error), kind, table).with_file_and_line(path, text) from None
    except tomllib.TOMLDecodeError as error:
        raise HeadcoachError(f"{path}: this is not valid TOML: {error}") from None
    except (RecursionError, ValueError):
        raise HeadcoachError(f"{path}: a value is nested too deeply, or too long") from None
    return msgspec.convert(table, kind)


def _strict(kind: Any) -> Any:
    """The same type for msgspec, but with its limits in force and unknown keys forbidden."""
    import msgspec

    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return Annotated[arguments[0], msgspec.Meta(**arguments[1].constraints)]
    if origin is tuple:
        return origin[_strict(arguments[0]), ...]
    if not is_dataclass(kind):
        return kind
    columns: list[Any] = []
    for each in fields(kind):
        is_required = each.default is each.default_factory is MISSING
        columns.append((each.name, _strict(each.type), msgspec.NODEFAULT if is_required else None))
    return msgspec.defstruct("Section", columns, kw_only=True, forbid_unknown_fields=True)


def _in_plain_words(message: str, kind: Any, value: Any) -> SettingError:
    """Follow the path at the end of msgspec's message, and say what belongs there."""
    steps = re.findall(r"\w+", message.rpartition(" - at `$")[2]) if " - at `$" in message else []
    keys: KeyPath = ()
    while True:
        if is_dataclass(kind) and isinstance(value, dict):
            known = get_type_hints(kind, include_extras=True)
            for key in (each for each in value if each not in known):
                close = listed(get_close_matches(key.lower(), known, 1) or known, "or")
                return SettingError((*keys, key), f"there is no such setting here; try {close}")
        if not steps:
            return SettingError(keys, _requirement(message, kind, value, keys[-1]))
        step = int(steps.pop(0)) if isinstance(value, list) else steps.pop(0)
        kind = get_args(kind)[0] if isinstance(step, int) else known[step]
        keys, value = (*keys, step), value[step]


def _requirement(message: str, kind: Any, value: object, key: str | int) -> str:
    origin, arguments = get_origin(kind), get_args(kind)
    subject = "each item" if isinstance(key, int) else "it"
    if missing := re.search(r"missing required field `(\w+)`", message):
        return f"it needs a {missing[1]}"
    if is_dataclass(kind):
        heading = "a heading in [[ and ]]" if isinstance(key, int) else f"[{key}]"
        return f"{subject} must be a section; write {heading} above its settings"
    if origin is tuple:
        how = f"under [[{key}]]" if is_dataclass(arguments[0]) else "in [ and ]"
        return f"it must be a list; write it {how}"
    if origin is Literal:
        return f"{shortened(repr(value))} is not {listed(arguments, 'or')}"
    if origin is Annotated and ", got `" not in message:  # the type is right
        return f"{subject} must {arguments[1].wording}"
    return f"{subject} must be {_TYPE_NAMES[arguments[0] if origin else kind]}"


def between(lowest: float, highest: float) -> Must:
    return Must(f"be from {lowest:,} to {highest:,}", ge=lowest, le=highest)
