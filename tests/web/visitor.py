"""Building the web page, and doing to it what a visitor does."""

import shutil
import subprocess
import sys
from base64 import b64encode
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support import CHECKOUT, QUIET

PATIENCE_MS = 60_000
"""Long enough for Python to start on a busy machine."""
SOUND = "No findings. The team is ready to play and to pack."

IN_THE_STORE = """stored => new Promise(done => {
    indexedDB.open("headcoach").onsuccess = ({ target }) => {
        const change = target.result.transaction("page", "readwrite");
        const store = change.objectStore("page");
        const request = stored ? store.put(stored, "work") : store.get("work");
        change.oncomplete = () => done(JSON.stringify(request.result ?? null));
    };
})"""
"""Gives what the page has stored, or stores something in its place."""
ROWS_IN_SIGHT = """[...document.querySelectorAll("td .name")].filter(box => {
    const { left, top, bottom } = box.getBoundingClientRect();
    return [top + 2, bottom - 2].every(y => document.elementFromPoint(left + 5, y) === box);
}).length"""
"""Counts the roster's rows that nothing hides."""
_FILES_IN_HAND = """files => {
    const held = new DataTransfer();
    for (const [name, data] of files)
        held.items.add(new File([Uint8Array.from(atob(data), byte => byte.charCodeAt(0))], name));
    return held;
}"""
_SLOW_DOWN = """ms => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...message) {
        setTimeout(() => send.apply(this, message), ms);
    };
}"""


def build_page(path):
    script = CHECKOUT / "editors" / "web" / "build.py"
    subprocess.run([sys.executable, script, "-o", path], check=True, stdout=subprocess.DEVNULL)
    return path


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


class Visitor:
    """Finds each control by its role and its label, as a screen reader does."""

    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.goto(address)
        self.findings = self.page.get_by_role("region", name="Findings")
        self.text = self.page.get_by_role("textbox", name="The team file")
        self.dialog = self.page.get_by_role("dialog")

    def control(self, role, name):
        return self.page.get_by_role(role, name=name, exact=True)

    def press(self, name):
        self.control("button", name).click()

    def follow(self, name):
        self.control("link", name).click()

    def choose_from(self, menu, name):
        self.page.locator("summary").get_by_text(menu, exact=True).click()
        self.press(name)

    def enter(self, label, value):
        box = self.page.get_by_role("textbox", name=label)
        box.fill(value)
        box.press("Enter")

    def sees(self, words):
        expect(self.page.get_by_text(words).first).to_be_visible()

    def slow_down(self, ms=200):
        """Until the next reload, every question takes that long to reach a worker."""
        self.page.evaluate(_SLOW_DOWN, ms)

    def reload(self):
        """Reload the page when it has stored its work, and say whether it warned first."""
        # A reading waits for the write before it, and that write starts the next.
        while self.page.evaluate(IN_THE_STORE) != self.page.evaluate(IN_THE_STORE):
            pass
        return self.reload_at_once()

    def reload_at_once(self):
        warnings = []
        listener = lambda dialog: (warnings.append(dialog.type), dialog.accept())  # noqa: E731
        self.page.on("dialog", listener)
        self.page.reload()
        self.page.remove_listener("dialog", listener)
        return warnings == ["beforeunload"]

    def has_stored(self, words):
        return any(words in self.page.evaluate(IN_THE_STORE) for _ in range(100))

    def open(self, *paths):
        with self.page.expect_file_chooser() as chooser:
            self.press("Open files…")
        chooser.value.set_files([Path(path).absolute() for path in paths])

    def drop(self, *paths):
        files = [(path.name, b64encode(path.read_bytes()).decode()) for path in paths]
        held = {"dataTransfer": self.page.evaluate_handle(_FILES_IN_HAND, files)}
        self.page.dispatch_event("main", "dragenter", held)
        self.sees("Drop the files to open them")
        self.page.dispatch_event("main", "drop", held)

    def download(self, button="Download", menu=None):
        with self.page.expect_download() as download:
            self.choose_from(menu, button) if menu else self.press(button)
        path = Path("downloads", download.value.suggested_filename)
        download.value.save_as(path.absolute())
        return path
