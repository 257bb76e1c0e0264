from pathlib import Path

import click

from headcoach.disk import emulators
from headcoach.ui.cli import options
from headcoach.ui.cli.terminal import print_err, print_lines, print_out


@click.command("launch")
@options.files("images", "IMAGE|FOLDER...")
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
    type=click.Choice(emulators.MODELS, case_sensitive=False),
    metavar="MODEL",
    help=f"{', '.join(emulators.MODELS)}.  [default: A500, or A1200 with a hard drive]",
)
@click.option("--kickstart", type=options.FILE, metavar="ROM", help="Your Kickstart ROM file.")
@click.option(
    "--emulator",
    type=options.FILE,
    metavar="PROGRAM",
    help="The emulator to start.  [default: FS-UAE, where it is installed]",
)
@click.option("--config-only", is_flag=True, help="Write the configuration, and stop there.")
@options.output(
    "FILE",
    "The configuration; a .uae is for WinUAE and Amiberry.  [default: beside the image]",
    required=False,
)
@options.force
def command(
    images: tuple[Path, ...],
    games: tuple[Path, ...],
    model: str | None,
    kickstart: Path | None,
    emulator: Path | None,
    config_only: bool,
    output: Path | None,
    force: bool,
) -> None:
    """Start FS-UAE with these floppies, hard-drive images and folders. We ship no ROM and no game.

    What you save in the emulator goes into the image itself, where `disk sync` finds it.

    \b
    Example:
      headcoach disk launch teams.adf --game headcoach1.adf --kickstart kick13.rom
      headcoach disk launch workbench.hdf teams.adf
      headcoach disk launch teams.adf --game headcoach1.adf -o teams.uae
    """
    session = emulators.prepare(images, games, model, kickstart, config=output, force=force)
    print_lines(session.remarks, err=True)
    print_out(f"Wrote {session.config}")
    if emulators.is_uae(session.config) and not emulator:
        print_err("Open it with WinUAE or Amiberry, or give the program's path with --emulator.")
    elif not config_only:
        emulators.run(session.config, emulator)
