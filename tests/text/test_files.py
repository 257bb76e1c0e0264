import os
from pathlib import Path

import pytest

from headcoach import HeadcoachError, OpenError
from headcoach.text.files import atomic_file, write_atomically, write_new
from tests.support import write

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX links and modes")


@posix
def test_a_write_follows_a_link_and_keeps_the_mode():
    target = write("real/file", "old")
    target.chmod(0o640)
    Path("link").symlink_to(target)
    write_atomically(Path("link"), b"new")
    assert Path("link").is_symlink()
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (b"new", 0o640)


def test_a_read_only_file_is_refused():
    target = write("file", "old")
    target.chmod(0o444)
    with pytest.raises(HeadcoachError, match=r"file: .*read-only"):
        write_atomically(target, b"new")
    assert target.read_bytes() == b"old"


@posix
def test_a_pipe_is_not_replaced():
    os.mkfifo("pipe")
    with pytest.raises(HeadcoachError, match="not an ordinary file"):
        write_atomically(Path("pipe"), b"new")


def test_an_interrupted_write_leaves_the_old_file_and_nothing_else():
    target = write("file", "old")

    def interrupted():
        with atomic_file(target) as file:
            file.write(b"half")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert [(path.name, path.read_bytes()) for path in Path().iterdir()] == [("file", b"old")]


def test_a_missing_folder_is_named():
    with pytest.raises(OpenError, match=r"nowhere.file: cannot write"):
        write_atomically(Path("nowhere/file"), b"")


def test_new_output_replaces_a_different_file_only_by_force():
    target = write("file", "old")
    write_new(target, b"old", force=False)
    with pytest.raises(HeadcoachError, match="--force"):
        write_new(target, b"ol", force=False)
    write_new(target, b"new", force=True)
    assert target.read_bytes() == b"new"
