"""The commands that start the editor and the language server."""

import click

from headcoach.sources.saving import refuse_if_unsaveable
from headcoach.sources.working_copy import WorkingCopy
from headcoach.ui.cli import options
from headcoach.ui.cli.terminal import has_a_screen


@click.command("edit")
@options.team("file")
def edit_command(file: str) -> None:
    """Edit a team on a full screen, by keyboard or mouse.

    A file with errors opens too, and the lines that cannot be read are kept.

    \b
    Example:
      headcoach edit mine.team
      headcoach edit game.adf:Teams/BEARS
    """
    copy = WorkingCopy(file)
    refuse_if_unsaveable(copy.file)
    if not has_a_screen():
        raise click.UsageError("the editor needs a terminal; in a script, use `headcoach set`")
    from headcoach.ui.editor.app import Editor  # Textual is slow to import

    Editor(copy).run()


@click.command("lsp")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # VS Code may pass it
def lsp_command() -> None:
    """Run the language server on standard input and output. Your text editor starts this.

    \b
    Example:
      headcoach lsp
    """
    from headcoach.ui.lsp.server import server  # pygls is slow to import

    server.start_io()
