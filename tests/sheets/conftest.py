import pytest

import headcoach
from tests.sheets.rosters import as_csv
from tests.support import write


@pytest.fixture
def imported(run):
    """Import one sheet, given as rows, text or bytes. Give the team and what was said."""

    def import_sheet(content, *options):
        content = as_csv(content) if isinstance(content, list) else content
        result = run("import", write("sheet", content), "-o", "out.team", "--force", *options)
        run("check", "out.team")
        return headcoach.load("out.team"), result.stderr

    return import_sheet
