import os
from pathlib import Path

import pytest

from headcoach import HeadcoachError, OpenError
from headcoach.text.files import atomic_file, write_atomically, write_new
from headcoach.text.notices import notices_sent_to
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


def notices_of_writing(path, data):
    notices = []
    with notices_sent_to(notices.append):
        write_atomically(path, data)
    return notices


def test_what_is_replaced_is_kept_and_named_once():
    target = write("file", "one")
    assert notices_of_writing(target, b"one") == []
    assert notices_of_writing(target, b"two") == ["The old file is kept as file.1.bak"]
    write(target, "one")
    assert notices_of_writing(target, b"two") == ["The old file is kept as file.1.bak"]
    assert notices_of_writing(target, b"three") == ["The old file is kept as file.2.bak"]
    assert [path.read_text() for path in sorted(Path().iterdir())] == ["three", "one", "two"]


def test_without_a_front_end_the_backup_is_logged(caplog):
    write_atomically(write("file", "old"), b"new")
    assert caplog.messages == ["The old file is kept as file.1.bak"]


@posix
@pytest.mark.parametrize("mode", [0o600, 0o640, 0o666])
def test_a_backup_has_its_files_mode_and_owner(mode):
    target = write("file", "old")
    if os.geteuid() == 0:
        os.chown(target, 1234, 5678)
    target.chmod(mode)
    before = target.stat()
    write_atomically(target, b"new")
    for after in (target.stat(), Path("file.1.bak").stat()):
        assert (after.st_mode, after.st_uid, after.st_gid) == (
            before.st_mode,
            before.st_uid,
            before.st_gid,
        )


@posix
def test_a_share_that_refuses_modes_and_owners_is_written_to_and_exposes_nothing(monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(1, "Operation not permitted")

    (target := write("file", "old")).chmod(0o600)
    for name in ("chmod", "fchmod", "chown"):
        monkeypatch.setattr(os, name, refuse)
    write_atomically(target, b"new")
    files = {path.read_text(): path.stat().st_mode & 0o777 for path in Path().iterdir()}
    assert files == {"old": 0o600, "new": 0o600}


def test_hard_links_are_not_split_in_silence():
    Path("other").hardlink_to(target := write("file", "old"))
    assert "Under its 1 other name, the old file stays" in notices_of_writing(target, b"new")[0]
    assert Path("other").read_text() == "old"
