import click


@click.command("lsp")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # VS Code may pass it
def command() -> None:
    """Run the language server on standard input and output. Your text editor starts this.

    \b
    Example:
      headcoach lsp
    """
    from headcoach.ui.lsp.server import server  # pygls is slow to import

    server.start_io()
