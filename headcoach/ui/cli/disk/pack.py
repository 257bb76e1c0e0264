from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from headcoach.disk.drives import conventions_like
from headcoach.disk.names import valid_drawer
from headcoach.disk.packing import DEFAULT_VOLUME, FILESYSTEMS, build_disk
from headcoach.disk.placement import files_for_new_disk
from headcoach.disk.recipes import Recipe, read_recipe, recipe_path
from headcoach.disk.saving import save_new
from headcoach.sources.lookup import teams_to_pack
from headcoach.text.wording import counted
from headcoach.ui.cli import options
from headcoach.ui.cli.disk.shared import like_option, prepare_and_report, report_renamed
from headcoach.ui.cli.terminal import print_out


@click.command("pack")
@options.teams()
@options.output("IMAGE", "The image to write: .adf, or .adz to compress it.")
@click.option("--volume", metavar="NAME", help=f"The disk's name.  [default: {DEFAULT_VOLUME}]")
@click.option(
    "--fs",
    "filesystem",
    type=click.Choice(FILESYSTEMS, case_sensitive=False),
    help="The file system. Kickstart 1.x reads only OFS.  [default: ofs]",
)
@click.option("--hd", is_flag=True, default=None, help="A 1.76 MB disk, which needs an HD drive.")
@click.option("--dir", "drawer", metavar="DIR", help="A drawer to put the teams in.")
@click.option("--flat", is_flag=True, default=None, help="Make no drawers of the folders.")
@like_option
@options.unchecked
@options.force
def command(
    addresses: tuple[str, ...],
    output: Path,
    like: Path | None,
    unchecked: bool,
    force: bool,
    **settings: Any,
) -> None:
    """Check teams and write their Amiga form to a new image.

    In place of the teams, give one recipe: a .toml file, or all-teams for the shipped ones.
    The folders within a folder become drawers. A team with errors stops the pack, and nothing is
    written.

    \b
    Example:
      headcoach disk pack mine.team rebels -o teams.adf
      headcoach disk pack all-teams -o league.adf --volume League
      headcoach disk pack seasons/ -o seasons.adf --like headcoach1.adf
    """
    given = {name: value for name, value in settings.items() if value is not None}
    recipe = replace(_recipe(addresses), **given)
    like = like or (recipe.folder / recipe.like if recipe.like else None)
    teams = teams_to_pack(recipe.teams, recipe.folder)
    conventions = conventions_like(like) if like else None
    prepared = prepare_and_report(teams, unchecked=unchecked, conventions=conventions)
    files = files_for_new_disk(prepared, valid_drawer(recipe.drawer), flat=recipe.flat)
    image = build_disk(str(output), files, recipe.volume, recipe.filesystem, recipe.hd)
    save_new(output, image, force=force)
    report_renamed(prepared, files)
    print_out(f"Packed {counted(len(files), 'team')} into {output}: {image.volumes[0].description}")


def _recipe(addresses: tuple[str, ...]) -> Recipe:
    recipes = [path for address in addresses if (path := recipe_path(address))]
    if recipes and len(addresses) > 1:
        raise click.UsageError("a recipe names its own teams, so give it alone")
    return read_recipe(recipes[0]) if recipes else Recipe(teams=addresses)
