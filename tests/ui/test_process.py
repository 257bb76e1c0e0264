"""What only a real process shows."""

import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

import headcoach
from tests.support import HEADCOACH, process, swap, write

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["check", "rebels"], ["numpy", "amitools", "textual", "pygls"]),
        (["diff", "rebels", "comets"], ["numpy", "amitools", "textual", "pygls"]),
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


def test_a_closed_pipe_is_quiet():
    done = with_closed_pipe("show", "rebels")
    assert (done.returncode, done.stderr) == (0, b"")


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


@pytest.mark.slow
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


def with_closed_pipe(*arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        command = [*HEADCOACH, *arguments]
        return subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, check=False)


def test_a_closed_pipe_does_not_stop_a_season(run):
    run("league", "new", "L", "rebels", "comets")
    assert with_closed_pipe("league", "play", "L", "--all").returncode == 0
    assert "Champions" in run("league", "table", "L").stdout


@posix
@pytest.mark.parametrize("redirection", [">&-", ">/dev/full"], ids=["closed", "full"])
@pytest.mark.parametrize("command", ["--help", "show rebels", "export rebels -o -"])
def test_results_that_cannot_be_written_are_an_error(command, redirection):
    if "full" in redirection and not Path("/dev/full").exists():
        pytest.skip("needs /dev/full")
    line = f"{shlex.join(HEADCOACH)} {command} {redirection}"
    done = subprocess.run(line, shell=True, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith("error: cannot write to standard output: ")


@posix
@pytest.mark.parametrize("command", ["import - -o x.team <&-", "check - <&- 2>&-"])
def test_a_closed_input_reads_as_an_empty_one(command):
    line = f"{shlex.join(HEADCOACH)} {command}"
    done = subprocess.run(line, shell=True, capture_output=True, text=True, check=False)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)


INTERRUPTED_AT_AN_IMPORT = """
import signal, sys
from headcoach.__main__ import main

signal.signal(signal.SIGINT, signal.default_int_handler)
module = sys.argv.pop(1)

def interrupt(event, arguments):
    if event == "import" and arguments[0] == module:
        signal.raise_signal(signal.SIGINT)

sys.addaudithook(interrupt)
main()
"""


@pytest.mark.parametrize("module", ["click", "textx", "numpy.exceptions", "datetime"])
def test_ctrl_c_during_start_up_is_quiet(module):
    command = [sys.executable, "-c", INTERRUPTED_AT_AN_IMPORT, module, "play", "rebels", "comets"]
    done = subprocess.run(command, capture_output=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")


def workers_of(running):
    while running.poll() is None:
        children = psutil.Process(running.pid).children(recursive=True)
        if workers := [each for each in children if "--multiprocessing-fork" in each.cmdline()]:
            return workers
        time.sleep(0.01)
    return []


LONG_SIM = [*HEADCOACH, "sim", "rebels", "comets", "-n", "9000000", "--jobs", "2", "--csv", "g.csv"]


@posix
def test_a_killed_worker_ends_the_command_with_a_message():
    with subprocess.Popen(LONG_SIM, stderr=subprocess.PIPE) as running:
        workers_of(running)[0].kill()
        _, messages = running.communicate(timeout=120)
    assert (running.returncode, list(Path().iterdir())) == (1, [])
    assert messages.startswith(b"error: a worker process ended")


@posix
def test_ctrl_c_is_quiet_while_the_workers_start():
    with subprocess.Popen(
        LONG_SIM,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as running:
        workers_of(running)
        time.sleep(0.1)
        os.killpg(running.pid, signal.SIGINT)
        _, messages = running.communicate(timeout=60)
    assert (running.returncode, messages) == (130, b"")


@pytest.mark.parametrize(
    "arguments",
    [
        "{}",
        "--{}",
        "show rebels {}",
        "disk {}",
        "check x --ignore {}",
        "sim a b -n {}",
        "explain {}",
    ],
)
def test_a_usage_error_spells_out_escape_codes(run, arguments):
    result = run(*arguments.format("\x1b]0;x\x07").split(), status=2, color=True)
    assert "\x1b" not in result.output
    assert "\\x1b" in result.output.lower()


def test_a_star_is_a_wildcard_only_in_a_path(run):
    write("Mine.team"), write("Other.team")
    run("disk", "pack", "Mine.team", "-o", "t.adf")
    assert process("set", "Mine.team", "NA", "M*").returncode == 0
    assert headcoach.load("Mine.team").name == "M*"
    assert b"t.adf:*: there is no such file" in process("disk", "rm", "t.adf", "*").stderr
    # Elsewhere, it is the shell that expands it.
    assert (b"Checked 2 files" in process("check", "*.team").stdout) == (os.name == "nt")


def test_github_annotations_have_slashes_and_utf_8_on_every_system():
    write("league/Łódź.team", swap(".ND 43", ".ND 44"))
    cp1252 = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = process("check", "league", "--format", "github", env=cp1252)
    assert done.stdout.decode().startswith("::error file=league/Łódź.team,line=3,")
