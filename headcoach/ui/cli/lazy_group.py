"""A group of commands that imports only the one that is called."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

import click

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


class Verb(NamedTuple):
    module: str
    summary: str


class LazyGroup(click.Group):
    """`sections` lists the verbs under their headings in the help. Each is in `package`."""

    def __init__(
        self, *args: Any, package: str, sections: Mapping[str, Mapping[str, Verb]], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self._package, self._sections = package, sections
        self._verbs = {name: verb for each in sections.values() for name, verb in each.items()}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._verbs)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._verbs:
            return None
        module = import_module(f"{self._package}.{self._verbs[cmd_name].module}")
        commands = (each for each in vars(module).values() if isinstance(each, click.Command))
        return next(each for each in commands if each.name == cmd_name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        widest = max(map(len, self._verbs))
        for title, verbs in self._sections.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(widest), verbs[name].summary) for name in verbs])

    def shell_complete(self, ctx: click.Context, incomplete: str) -> "list[CompletionItem]":
        from click.shell_completion import CompletionItem

        names = (name for name in self._verbs if name.startswith(incomplete))
        items = [CompletionItem(name, help=self._verbs[name].summary) for name in names]
        return items + click.Command.shell_complete(self, ctx, incomplete)
