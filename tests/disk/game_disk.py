"""A stand-in for the game's disk, and for its editor. We have neither, so both are invented."""

import re

from tests.disk.images import amitools, contents, foreign_disk
from tests.support import PLAIN, swap, write


def own_team(name, prefix):
    """Its longest name has 16 characters, and its jerseys run from 3 to 99."""
    text = swap("RIVER KINGS", name, '"Van Kirk, B"', "Vanderhoevenss,B", "\n.PL", "\n.CO 1 2\n.PL")
    return re.sub(r"(?m)^([0-9]+ )(?!Vander)", rf"\1{prefix}", text).encode()


def game_disk(name="play.adf", **options):
    files = {
        "HeadCoach": bytes(range(256)) * 200,
        "template.team": PLAIN.encode(),
        "Data/BEARS": own_team("BEARS", "Mc"),
        "Data/LIONS": own_team("LIONS", "De"),
    }
    return foreign_disk(files, name=name, **options)


def on_disk(path, image="play.adf"):
    return contents(image)[path].decode("latin-1")


def as_an_editor_saves(text):
    """Without comments, padding or accents."""
    lines = (" ".join(line.partition("$")[0].split()) for line in text.split("\n"))
    return "".join(f"{line}\n" for line in lines if line).encode("ascii", "replace").decode()


def save_on_disk(path, text, image="play.adf"):
    """As a program does it, which makes the file anew and so loses its file comment."""
    old = ["delete", path, "+"] if path in contents(image) else []
    amitools("xdftool", image, *old, "write", write("saved", text.encode("latin-1")), path)


def edit_on_disk(path, *pairs, image="play.adf"):
    save_on_disk(path, swap(*pairs, text=as_an_editor_saves(on_disk(path, image))), image)
