"""The package works away from the checkout. These need the package index: pytest -m install."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support import CHECKOUT, needs, swap, write

pytestmark = [pytest.mark.install, needs("git")]

MAIN_JOB = [
    "check --strict mine.team",
    "explain HC301",
    "new Cats -o cats.team",
    "export cats.team -o cats.csv",
    "import cats.csv --into mine.team",
    "play mine.team rebels --html game.html",
    "sim mine.team rebels -n 100",
    "disk pack mine.team rebels -o teams.adf",
    "disk pack all-teams -o all.adf",
    "disk launch teams.adf --config-only",
    "disk launch teams.adf -o teams.uae",
    "disk add teams.adf comets",
    "disk sync teams.adf collection",
    "move collection/comets.team 11 collection/rebels.team --swap 10",
    "find archer collection",
    "show mine.team --card card.html",
]


def call(*command, **options):
    subprocess.run(list(map(str, command)), check=True, **options)


@pytest.fixture
def repository():
    """The working tree as a repository of its own, so that uncommitted work is tested too."""
    ignored = shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__", "node_modules")
    copy = shutil.copytree(CHECKOUT, Path("repository").absolute(), ignore=ignored)
    call("git", "init", "-q", cwd=copy)
    call("git", "add", ".", cwd=copy)
    call(
        "git", "-c", "user.name=t", "-c", "user.email=t@example.com", "commit", "-qm", "t", cwd=copy
    )
    return copy


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_the_main_job_runs_from_a_clean_install(repository, route):
    if route == "wheel":
        # The wheel is built from the sdist, which proves that too.
        call(sys.executable, "-m", "build", "--outdir", "dist", repository)
        (package,) = Path("dist").glob("*.whl")
    else:
        package = f"git+{repository.as_uri()}"
    call(sys.executable, "-m", "venv", "clean")
    programs = Path("clean", "Scripts" if os.name == "nt" else "bin").absolute()
    call(programs / "python", "-m", "pip", "install", "--quiet", package)
    repository.rename("out-of-the-way")
    write("mine.team")
    for arguments in MAIN_JOB:
        call(programs / "headcoach", *arguments.split())
    assert Path("teams.adf").stat().st_size == 901_120


def test_the_pre_commit_hook_fails_a_bad_team(repository):
    write("league/bad.team", swap(".ND 43", ".ND 44"))
    write("league/teams/GIANTS", swap(".ND 43", ".ND 44"))
    write("league/README", "Our teams.\n")
    call("git", "init", "-q", cwd="league")
    call("git", "add", ".", cwd="league")
    hook = [sys.executable, "-m", "pre_commit", "try-repo", repository, "headcoach-check"]
    cache = {"PRE_COMMIT_HOME": str(Path("cache").absolute())}
    done = subprocess.run(
        hook, cwd="league", env=os.environ | cache, capture_output=True, text=True, check=False
    )
    assert done.returncode == 1
    assert "bad.team:3:5: error HC205" in done.stdout
    assert "GIANTS:3:5: error HC205" in done.stdout
    assert "README" not in done.stdout


@needs("npm")
def test_the_vs_code_extension_builds():
    folder = shutil.copytree(CHECKOUT / "editors" / "vscode", "extension")
    call(shutil.which("npm"), "install", "--no-audit", "--no-fund", "--ignore-scripts", cwd=folder)
    call(shutil.which("npm"), "run", "package", cwd=folder)
    with zipfile.ZipFile("extension/headcoach.vsix") as package:
        wanted = (
            "extension.js",
            "team.tmLanguage.json",
            "node_modules/vscode-languageclient/node.js",
        )
        assert {f"extension/{name}" for name in wanted} <= set(package.namelist())
        manifest = json.loads(package.read("extension/package.json"))
    assert manifest["capabilities"]["untrustedWorkspaces"]["supported"] is True
    assert manifest["contributes"]["configurationDefaults"]["[headcoach]"][
        "files.autoGuessEncoding"
    ]
