"""Import all that the page's calls can import, and compile it, so that no visitor waits for that.

This runs in Pyodide, with the page's parts in /parts, so a module that is not packed fails the
build. The other modules stay as source alone.
"""

import ast
import compileall
import importlib
import pkgutil
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path
from py_compile import PycInvalidationMode

PARTS = Path("/parts")
_ZIPPED = ("stdlib", "libraries")
"""These are imported from their archives, where a compiled module lies beside its source."""
_CALLS = "headcoach.ui.web"
_NEED_THE_ENGINE = ("calls", "cards", "games")


def import_all(names: Iterable[str], package: str = "headcoach") -> set[str]:
    """Import these modules, and all that the package's own import, even inside a function."""
    waiting, ours = list(names), set()
    while waiting:
        module = importlib.import_module(name := waiting.pop())
        if name.partition(".")[0] == package and name not in ours:
            ours.add(name)
            waiting += _imports_in(ast.parse(Path(str(module.__file__)).read_bytes()))
    return ours


def _imports_in(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.If(test=ast.Name(id="TYPE_CHECKING")):
            pass
        case ast.Import(names=names):
            yield from (each.name for each in names)
        case ast.ImportFrom(module=str(module), names=names):
            imported = [each.name for each in names]
            __import__(module, fromlist=imported)
            yield module
            yield from filter(sys.modules.__contains__, (f"{module}.{each}" for each in imported))
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _imports_in(child)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path += [str(PARTS / "libraries"), str(PARTS / "package")]
    modules = [each.name for each in pkgutil.iter_modules(importlib.import_module(_CALLS).__path__)]
    import_all(f"{_CALLS}.{name}" for name in modules if name not in _NEED_THE_ENGINE)
    sys.path.append(str(PARTS / "engine"))
    import_all(f"{_CALLS}.{name}" for name in _NEED_THE_ENGINE)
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
