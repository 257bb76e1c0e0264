"""What only a real process shows."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support import HEADCOACH, process, swap, write

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["check", "rebels"], ["numpy", "amitools", "textual", "pygls"]),
        (["disk", "pack", "rebels", "-o", "x.adf"], ["numpy", "textual", "pygls"]),
        (["--help"], ["numpy", "amitools", "textx"]),
    ],
)
def test_a_command_imports_only_what_it_needs(arguments, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "headcoach", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "click" in imports
    assert [name for name in unwanted if f" {name}\n" in imports] == []


def test_output_survives_a_terminal_that_is_not_utf_8():
    done = process(
        "show",
        write("x.team", swap("Baird", "Łukasz")),
        env=os.environ | {"PYTHONIOENCODING": "latin-1"},
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert rb"\u0141ukasz" in done.stdout


@posix
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*HEADCOACH, "show", "rebels"], stdout=writer, stderr=subprocess.PIPE, check=False
    )
    os.close(writer)
    assert done.stderr == b""


@posix
@pytest.mark.parametrize(("variables", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_is_for_a_terminal_that_wants_it(variables, coloured):
    screen, terminal = os.openpty()
    write("x.team", swap(".ND", ".nd"))
    subprocess.run(
        [*HEADCOACH, "check", "x.team"], stdout=terminal, env=os.environ | variables, check=True
    )
    assert (b"\x1b[" in os.read(screen, 9999)) == coloured
    assert b"\x1b[" not in process("check", "x.team").stdout


@posix
def test_ctrl_c_stops_the_workers_and_leaves_no_file():
    arguments = ["sim", "rebels", "comets", "-n", "9000000", "--jobs", "2", "--csv", "g.csv"]
    with subprocess.Popen(
        [*HEADCOACH, *arguments],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as running:
        while running.poll() is None and not any(each.stat().st_size for each in Path().iterdir()):
            time.sleep(0.05)
        os.killpg(running.pid, signal.SIGINT)
        # The pipe closes only when the workers, who share it, are gone.
        _, messages = running.communicate(timeout=60)
    assert (running.returncode, messages, list(Path().iterdir())) == (130, b"", [])


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("headcoach che", "plain,check"),
        ("headcoach disk pa", "plain,pack"),
        ("headcoach show reb", "plain,rebels"),
        ("headcoach explain HC30", "plain,HC301"),
    ],
)
def test_the_shell_completes_verbs_teams_and_codes(words, expected):
    asked = {
        "_HEADCOACH_COMPLETE": "bash_complete",
        "COMP_WORDS": words,
        "COMP_CWORD": str(words.count(" ")),
    }
    assert process(env=os.environ | asked, text=True).stdout.split()[0] == expected
