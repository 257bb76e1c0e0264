from pathlib import Path

import click

from headcoach.disk import fsuae
from headcoach.ui.cli import options
from headcoach.ui.cli.terminal import say, say_lines


@click.command("launch")
@click.argument("images", nargs=-1, required=True, type=options.FILE, metavar="IMAGE...")
@click.option(
    "--game",
    "games",
    multiple=True,
    type=options.FILE,
    metavar="IMAGE",
    help="A game disk of yours, of which a copy is run. May be repeated; the first is booted.",
)
@click.option(
    "--model",
    type=click.Choice(fsuae.MODELS, case_sensitive=False),
    default="A500",
    metavar="MODEL",
    help=f"{', '.join(fsuae.MODELS)}.  [default: A500]",
)
@click.option("--kickstart", type=options.FILE, metavar="ROM", help="Your Kickstart ROM file.")
@click.option("--config-only", is_flag=True, help="Write the configuration, and stop there.")
@options.output("FILE.fs-uae", "The configuration.  [default: beside the image]", required=False)
@options.force
def command(
    images: tuple[Path, ...],
    games: tuple[Path, ...],
    model: str,
    kickstart: Path | None,
    config_only: bool,
    output: Path | None,
    force: bool,
) -> None:
    """Start FS-UAE with these images in its drives. We ship no ROM and no game.

    What you save in the emulator goes into the image itself, where `disk extract` finds it.

    \b
    Example:
      headcoach disk launch teams.adf --game headcoach1.adf --kickstart kick13.rom
      headcoach disk launch teams.adf --config-only
    """
    session = fsuae.prepare(images, games, model, kickstart, config=output, force=force)
    say_lines(session.remarks, err=True)
    say(f"Wrote {session.config}")
    if not config_only:
        fsuae.run(session.config)
