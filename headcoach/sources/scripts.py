"""Plans and orders among the files. Their grammars load only when there is one to read."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from headcoach.text.errors import OpenError
from headcoach.text.files import read_at_most
from headcoach.text.limits import MAX_BYTES
from headcoach.text.shipped import shipped_folder
from headcoach.text.source import Source
from headcoach.text.wording import listed

if TYPE_CHECKING:
    from headcoach.text.script.model import Script


def script_in(source: Source) -> "Script | None":
    """The script in a file, if the file's name says that it is one."""
    if source.name.lower().endswith(".plan"):
        return parse_plan(source)
    return parse_orders(source) if source.name.lower().endswith(".orders") else None


def parse_orders(source: Source) -> "Script":
    from headcoach.orders.language import ORDERS
    from headcoach.orders.mail import body_of
    from headcoach.text.script.parser import parse_script

    return parse_script(ORDERS, body_of(source))


def parse_plan(source: Source) -> "Script":
    from headcoach.plan.language import PLAN
    from headcoach.text.script.parser import parse_script

    return parse_script(PLAN, source)


def shipped_plans() -> dict[str, Path]:
    return {path.stem: path for path in sorted(shipped_folder("plans").glob("*.plan"))}


def find_plan(address: str | os.PathLike[str]) -> "Script":
    """The plan in a file of any name, or the shipped plan of that name."""
    name, shipped = os.fspath(address), shipped_plans()
    if name.lower() in shipped and not Path(name).is_file():
        return parse_plan(Source.from_bytes(name, shipped[name.lower()].read_bytes()))
    if not os.path.lexists(name):
        raise OpenError(
            f"{name}: there is no such file, and the shipped plans are {listed(shipped)}"
        )
    return parse_plan(Source.from_bytes(name, read_at_most(Path(name), MAX_BYTES)))
