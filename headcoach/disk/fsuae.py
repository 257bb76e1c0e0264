"""A configuration for FS-UAE under which nothing of the user's is lost or hidden."""

import os
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from string import Template
from typing import NamedTuple

from headcoach.disk import seal
from headcoach.disk.dump import HD_BYTES, is_compressed, read_image_file, unpack
from headcoach.disk.editing import Image
from headcoach.disk.extraction import host_name
from headcoach.text.errors import HeadcoachError, open_error
from headcoach.text.files import is_writable, read_at_most, refuse_to_replace, write_atomically
from headcoach.text.prose import is_control
from headcoach.text.shipped import shipped_folder

MODELS = ("A500", "A500+", "A600", "A1000", "A1200", "A3000", "A4000/040")

_DRIVES = 4
_MOST_DISKS = 20
_MAX_GAME_BYTES = 8 * 1024 * 1024
_MAX_CONFIG_BYTES = 256 * 1024
_DIGEST_LINE = b"\n# Digest of the lines above: "
_MAC_PROGRAM = "/Applications/FS-UAE.app/Contents/MacOS/fs-uae"
_HOW_TO_INSTALL = (
    "FS-UAE is not installed, or not on the PATH. On Debian or Ubuntu: `sudo apt install fs-uae`;"
    " for macOS and Windows, see https://fs-uae.net/download. Then open {} with it"
)


class Session(NamedTuple):
    config: Path
    remarks: list[str]


class _Disk(NamedTuple):
    path: Path
    """What the emulator is given."""
    data: bytes
    copy_of: Path | None = None


def prepare(
    images: Sequence[Path],
    games: Sequence[Path],
    model: str,
    kickstart: Path | None,
    *,
    config: Path | None = None,
    force: bool = False,
) -> Session:
    """Write the configuration, and the copies and backups that it needs."""
    if len(images) + len(games) > _MOST_DISKS:
        raise HeadcoachError(f"FS-UAE takes at most {_MOST_DISKS} disks")
    config = config or images[0].with_name(f"{_stem(images[0])}.fs-uae")
    folder = config.with_name(f"{config.stem}-fs-uae")
    opened = [Image.open(path) for path in dict.fromkeys(images)]
    own = [_own_disk(image, folder, games) for image in opened]
    copies = [_game_disk(path, folder) for path in dict.fromkeys(games)]
    disks = list(dict.fromkeys([*copies[:1], *own, *copies[1:]]))
    if kickstart:
        read_at_most(kickstart, 0)
    text = _configuration(disks, model, kickstart, _fresh_state_folder(folder))
    if not force:
        refuse_to_replace(config, unless=_is_as_written, limit=_MAX_CONFIG_BYTES)
    remarks = [*_make_copies(disks, folder), *_back_up(opened, own)]
    if not games:
        remarks.append("No --game was given, and a disk of teams does not boot by itself.")
    write_atomically(config, text + _DIGEST_LINE + _digest(text) + b"\n")
    return Session(config, remarks)


def run(config: Path) -> None:
    program = shutil.which("fs-uae") or shutil.which(_MAC_PROGRAM)
    if program is None:
        raise HeadcoachError(_HOW_TO_INSTALL.format(config))
    if status := subprocess.call([program, config.absolute()]):
        raise HeadcoachError(f"FS-UAE ended with status {status}; its own messages say why")


def _stem(path: Path) -> str:
    return Path(path.stem).stem if path.suffix.lower() == ".gz" else path.stem


def _own_disk(image: Image, folder: Path, games: Sequence[Path]) -> _Disk:
    """The image itself, if the emulator can and may write to it."""
    is_game = any(game.exists() and game.samefile(image.path) for game in games)
    is_plain = not is_compressed(image.stored) and image.path.suffix.lower() == ".adf"
    if is_plain and is_writable(image.path) and not image.volume.damage and not is_game:
        return _Disk(image.path, image.stored)
    return _copy(image.path, image.volume.dump.data, ".adf", folder)


def _game_disk(path: Path, folder: Path) -> _Disk:
    data = read_at_most(path, _MAX_GAME_BYTES)
    if len(data) > _MAX_GAME_BYTES:
        raise HeadcoachError(f"{path}: the file is larger than 8 MB, so it is no floppy")
    if is_compressed(data):
        return _copy(path, unpack(str(path), read_image_file(path)).data, ".adf", folder)
    return _copy(path, data, path.suffix.lower(), folder)


def _copy(original: Path, data: bytes, suffix: str, folder: Path) -> _Disk:
    """Named for the original's contents, so a changed original never replaces what was saved."""
    name = host_name(f"{_stem(original)}-{_digest(data)[:8].decode()}{suffix}")
    return _Disk(folder / name, data, original)


def _make_copies(disks: Sequence[_Disk], folder: Path) -> Iterator[str]:
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise open_error(folder, "write", error) from error
    for path, data, original in disks:
        if original:
            if not path.exists():
                write_atomically(path, data)
            saves = (
                "what you save goes there"
                if path.suffix == ".adf"
                else "only FS-UAE can read what you save on it"
            )
            yield f"{original} runs as a copy, {path}; {saves}."


def _back_up(images: Sequence[Image], disks: Sequence[_Disk]) -> Iterator[str]:
    for image, disk in zip(images, disks, strict=True):
        if not (disk.copy_of or seal.is_as_packed(image.volume)):
            yield f"The emulator writes to {image.path}; as it is now, it is in {image.back_up()}"


def _fresh_state_folder(folder: Path) -> Path:
    choices = (folder / f"state-{number}" for number in count(1))
    return next(choice for choice in choices if not any(choice.glob("*.sdf")))


def _configuration(
    disks: Sequence[_Disk], model: str, kickstart: Path | None, state: Path
) -> bytes:
    drives = []
    for number, disk in enumerate(disks[:_DRIVES]):
        drives.append(f"floppy_drive_{number} = {_value(disk.path)}")
        if len(disk.data) >= HD_BYTES and disk.path.suffix.lower() == ".adf":
            drives.append(f"uae_floppy{number}type = 1")
    drives += [f"floppy_image_{number} = {_value(disk.path)}" for number, disk in enumerate(disks)]
    template = Template((shipped_folder("adf") / "template.fs-uae").read_text("ascii"))
    text = template.substitute(
        model=model,
        kickstart=f"kickstart_file = {_value(kickstart)}\n" if kickstart else "",
        drives="\n".join(drives),
        state_dir=_value(state),
    )
    return text.encode("utf-8")


def _value(path: Path) -> str:
    """The format has no quoting. A full path at least never starts with a variable's name."""
    text = os.path.abspath(path)  # noqa: PTH100 (resolving a link would lose the suffix)
    if any(map(is_control, text)) or text != text.strip():
        raise HeadcoachError(f"{path}: FS-UAE's configuration cannot hold this name; rename it")
    return text


def _digest(data: bytes) -> bytes:
    return seal.digest([data]).hex()[:16].encode()


def _is_as_written(config: bytes) -> bool:
    text, _, digest = config.rpartition(_DIGEST_LINE)
    return digest.strip() == _digest(text)
