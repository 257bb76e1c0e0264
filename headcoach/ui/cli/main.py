"""The `headcoach` command."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

import click
from click.exceptions import NoArgsIsHelpError

from headcoach import __version__
from headcoach.text.errors import HeadcoachError, open_error
from headcoach.text.notices import notices_sent_to
from headcoach.text.progress import progress_shown_by
from headcoach.text.wording import printable
from headcoach.ui.cli.errors import INTERRUPTED, ErrorReporter
from headcoach.ui.cli.lazy_group import LazyGroup, Verb
from headcoach.ui.cli.streams import forgiving_streams
from headcoach.ui.cli.terminal import print_err, with_progress

SECTIONS = {
    "Check a team": {
        "check": Verb("check", "Find every slip in teams, plans, orders and disk images."),
        "explain": Verb("explain", "Say what a finding's code means, with an example."),
        "fmt": Verb("fmt", "Align the columns of teams, plans and orders."),
        "show": Verb("show", "Print a team's roster, abilities, lineups and colours."),
    },
    "Look through a collection": {
        "teams": Verb("collection", "List the teams in folders and images, or the shipped ones."),
        "find": Verb("collection", "Look for a player in folders and images."),
        "diff": Verb("diff", "Say how two teams, folders or images differ."),
    },
    "Build a team": {
        "new": Verb("new", "Invent a whole team."),
        "edit": Verb("editors", "Edit a team on a full screen."),
        "set": Verb("set", "Change one line, lineup or player."),
        "lineups": Verb("set", "Print the lineups, or fill them with the best players."),
        "fetch": Verb("fetch", "Download a real season, and write its teams."),
        "import": Verb("import_", "Make a team or a whole league from spreadsheets."),
        "move": Verb("move", "Take a player to another team, or swap two."),
        "lsp": Verb("editors", "Run the language server for your text editor."),
    },
    "Take it to an Amiga": {
        "disk": Verb("disk", "Pack, sync, change and rescue floppy and hard-drive images."),
        "export": Verb("export", "Write teams for the Amiga, or as CSV or JSON."),
    },
    "Try it out": {
        "play": Verb("play", "Play one game, with commentary and a box score."),
        "sim": Verb("sim", "Play many games, and print the odds."),
        "compare": Verb("compare", "Say what an edit is worth, in wins."),
        "advise": Verb("advise", "Find the lineup swaps and weak slots that matter most."),
        "calibration": Verb("calibration", "Set the engine's figures beside real football's."),
    },
    "Be the head coach": {
        "coach": Verb("coach", "Call the plays yourself, on a full screen."),
        "scout": Verb("scout", "Report a team's strengths, weak slots and tendencies."),
        "plan": Verb("plan", "List, copy and search for game plans."),
    },
    "Run a league": {
        "league": Verb("league", "Play seasons with friends, with orders, a site and a disk.")
    },
}


class _Headcoach(LazyGroup):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _printable_usage_errors():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        reporter = ErrorReporter()
        try:
            with (
                _printable_usage_errors(),
                notices_sent_to(print_err),
                progress_shown_by(with_progress),
            ):
                super().invoke(ctx)
        except HeadcoachError as error:
            reporter.report(error)
        except KeyboardInterrupt:
            reporter.fail(INTERRUPTED)
        except OSError as error:
            reporter.report(open_error(error.filename or "the output", "use it", error))
        ctx.exit(reporter.status)


@contextmanager
def _printable_usage_errors() -> Iterator[None]:
    """click quotes some arguments as they are, with any escape codes in them."""
    try:
        yield
    except NoArgsIsHelpError:
        raise
    except click.UsageError as error:
        raise click.UsageError(printable(error.format_message()), error.ctx) from error


@click.group(
    "headcoach",
    cls=_Headcoach,
    package="headcoach.ui.cli",
    sections=SECTIONS,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message="headcoach %(version)s")
def command() -> None:
    """Check, play and pack team files for the Amiga game Head Coach.

    A TEAM is a path, - for standard input, IMAGE:PATH, or the name of a shipped team.

    \b
    Example:
      headcoach export template -o mine.team
      headcoach check mine.team
      headcoach play mine.team rebels
      headcoach disk pack mine.team rebels -o teams.adf
    """


def main() -> None:
    # A parse makes many small objects, and looking for garbage among them often is slow.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)  # nor is it worth looking on the way out
    with forgiving_streams():
        # On Windows click would expand a * in any argument. The options do that for paths alone.
        command(prog_name="headcoach", windows_expand_args=False)
