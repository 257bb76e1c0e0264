import click

from headcoach.sources.catalogue import catalogue
from headcoach.ui.cli import options
from headcoach.ui.cli.terminal import heading, print_lines, print_out, styled, table, wrapped


@click.command("explain")
@click.argument("code", required=False, shell_complete=options.complete_code)
def command(code: str | None) -> None:
    """Say what a finding's code means, with an example. Without a code, list them all.

    \b
    Example:
      headcoach explain HC301
    """
    entries = catalogue()
    if code is None:
        rows = ([each.rule.code, each.rule.severity, each.title] for each in entries.values())
        print_lines(table(rows, "<"))
        return
    entry = entries.get("HC" + code.upper().removeprefix("HC"))
    if entry is None:
        raise click.UsageError(f"there is no code {code!r}; `headcoach explain` lists them")
    print_out(styled(f"{entry.rule.code} {entry.title}", bold=True), f" ({entry.standing})")
    print_out()
    print_lines(wrapped(entry.explanation))
    for title, lines in entry.examples():
        heading(f"{title}:")
        print_lines(f"    {line}" for line in lines)
