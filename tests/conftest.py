import gc
import os
import random
import secrets

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from headcoach.ui.cli.main import command

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A worker holds every test and library, so the usual rate of collection took a sixth of its time.
gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("SOURCE_DATE_EPOCH", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def repeatable_seeds(monkeypatch):
    """A command without --seed draws one, which must not decide whether a test passes."""
    draw = random.Random(0).randrange
    monkeypatch.setattr(random.SystemRandom, "randrange", draw)
    monkeypatch.setattr(secrets, "randbelow", draw)


@pytest.fixture
def run():
    """Run the command line, and insist on its exit status."""

    def invoke(*arguments, status=0, **options):
        result = CliRunner().invoke(
            command, list(map(str, arguments)), catch_exceptions=False, **options
        )
        assert result.exit_code == status, result.output
        return result

    return invoke


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every outside program, so a skip there is a test that did not run."""
    report = yield
    if report.skipped and os.environ.get("HEADCOACH_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"skipped: {report.longrepr[-1]}"
    return report
