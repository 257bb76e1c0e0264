import os

import portalocker
import pytest

from tests.web.visitor import Visitor, build_page, chromium


@pytest.fixture(scope="session")
def built_page(tmp_path_factory):
    """The first of pytest's workers to come builds it for all of them."""
    folder = tmp_path_factory.getbasetemp()
    path = (folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / "headcoach.html"
    with portalocker.Lock(path.with_suffix(".lock"), timeout=900):
        return path if path.exists() else build_page(path)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def context(browser):
    """A browser with no network. Whatever a test does in it, the page must not ask for one."""
    context = browser.new_context(offline=True)
    faults, requests = [], []
    context.on("weberror", lambda event: faults.append(str(event.error)))
    context.on("console", lambda message: message.type == "error" and faults.append(message.text))
    context.on("request", lambda request: requests.append(request.url))
    yield context
    context.close()
    assert faults == []
    assert [url for url in requests if not url.startswith(("file:", "data:", "blob:"))] == []


@pytest.fixture
def visitor(context, built_page):
    return Visitor(context, built_page.as_uri())
