import random
import sys

from amitools.fs.ADFSVolume import ADFSVolume
from amitools.fs.blkdev.BlkDevFactory import BlkDevFactory
from amitools.fs.FSString import FSString

from tests.benchmarks.measuring import HEADCOACH, Result, cost
from tests.support import CHECKOUT, PLAIN

DRAWERS, FILES_A_DRAWER = 200, 100


def build(path):
    """A 500 MB drive that is nine tenths full, most of it in files small enough to be teams."""
    dice = random.Random(1)
    device = BlkDevFactory().create(path, options={"size": "500Mi"})
    volume = ADFSVolume(device)
    volume.create(FSString("Work"), is_ffs=True)
    for number in range(DRAWERS):
        drawer = volume.root_dir.create_dir(FSString(f"Drawer{number}"))
        for file in range(FILES_A_DRAWER):
            drawer.create_file(FSString(f"File{file}"), dice.randbytes(dice.randrange(45_000)))
    drawer.create_file(FSString("template.team"), PLAIN.encode())
    volume.close()
    device.close()


def measure(_options):
    # In a process of its own, since a child inherits its parent's peak of memory.
    script = "from tests.benchmarks.hard_drive import build; build('work.hdf')"
    cost([sys.executable, "-c", f"import sys; sys.path[:0] = [{str(CHECKOUT)!r}]; {script}"])
    adding = cost([HEADCOACH, "disk", "add", "work.hdf", "rebels"])
    detail = f"{DRAWERS * FILES_A_DRAWER:,} files; {adding.seconds:.1f} s with its backup"
    yield Result("disk add on a 500 MB hard drive, MB", adding.megabytes, detail, at_most=200)
