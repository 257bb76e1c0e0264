"""Compile the modules that the page imports, so that no visitor waits for that.

This runs in Pyodide, with the page's parts in /parts. The other modules stay as source alone.
"""

import compileall
import importlib
import sys
import sysconfig
from pathlib import Path
from py_compile import PycInvalidationMode

PARTS = Path("/parts")
_ZIPPED = ("stdlib", "libraries")
"""These are imported from their archives, where a compiled module lies beside its source."""
_IMPORTED = (
    *("headcoach.ui.web.calls", "headcoach.team.formatting", "headcoach.report.page"),
    *("headcoach.report.simulation", "charset_normalizer", "openpyxl", "tomllib"),
)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path += [str(PARTS / part) for part in ("libraries", "package", "engine")]
    for name in _IMPORTED:
        importlib.import_module(name)
    stdlib_zip = f"/lib/python{sysconfig.get_config_var('py_version_nodot')}.zip"
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    for path in (Path(file.replace(stdlib_zip, f"{PARTS}/stdlib")) for file in files):
        if path.suffix == ".py" and path.is_relative_to(PARTS):
            compileall.compile_file(
                path,
                quiet=1,
                legacy=path.relative_to(PARTS).parts[0] in _ZIPPED,
                invalidation_mode=PycInvalidationMode.UNCHECKED_HASH,
            )


if __name__ == "__main__":
    main()
